"""Times mem0 on one case, in its own process and with no LLM. It runs under a Python that has mem0ai.

Standard input is `{memories, questions, writes}`, and standard output one line of JSON.
"""

import json
import os
import sys
import tempfile
import time
from statistics import mean, median


def open_store(folder):
    os.environ.update(MEM0_TELEMETRY="False", MEM0_DIR=folder, HF_HUB_DISABLE_TELEMETRY="1", DO_NOT_TRACK="1")
    from mem0 import Memory  # noqa: PLC0415 (it reads the variables on import)

    # mem0 insists on an LLM's settings, though with infer=False it never calls one.
    unused = {"api_key": "unused", "openai_base_url": "http://127.0.0.1:9"}
    store = Memory.from_config(
        {
            "embedder": {"provider": "huggingface", "config": {"model": "sentence-transformers/all-MiniLM-L6-v2"}},
            "vector_store": {
                "provider": "qdrant",
                "config": {"path": f"{folder}/qdrant", "on_disk": True, "embedding_model_dims": 384},
            },
            "llm": {"provider": "openai", "config": unused},
            "history_db_path": f"{folder}/history.db",
        }
    )
    if store.vector_store.keyword_search("anything") is None:
        sys.exit("mem0's keyword search is not set up, so this would not be its hybrid search.")
    return store


def seconds(action, *arguments):
    start = time.perf_counter()
    result = action(*arguments)
    return time.perf_counter() - start, result


def measure(store, memories, questions, writes):
    def write(memory, user="case"):
        store.add(memory["content"], user_id=user, metadata={"key": memory["external_id"]}, infer=False)

    def search(query):
        return [hit["metadata"]["key"] for hit in store.search(query, filters={"user_id": "case"}, top_k=10)["results"]]

    write(memories[0], "warm-up")
    search("warm-up")
    times = [seconds(write, memory)[0] for memory in memories]
    searches = [seconds(search, question["query"]) for question in questions]
    evidence = [set(question["evidence"]) for question in questions]
    return {
        "recall": mean(
            len(wanted & set(found)) / len(wanted) for wanted, (_, found) in zip(evidence, searches, strict=True)
        ),
        "search_ms": 1000 * median(taken for taken, _ in searches),
        "write_ms": 1000 * median(times[-writes:]),
        "bulk_per_second": (len(memories) - writes) / sum(times[:-writes]),
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        store = open_store(folder)
        print(json.dumps(measure(store, **json.load(sys.stdin))))
        store.vector_store.client.close()
