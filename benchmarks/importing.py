"""Times imports of invented notes of about 2 kB, and of an invented ChatGPT export, and notes the peak memory.

uv run python -m benchmarks.importing [--sizes 10000 100000] [--chat-mb 500]

Every size is imported by command. The first is also uploaded to a server, which embeds meanwhile, and then undone.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import psutil

from benchmarks.features import Notes
from tests.live.server import Server, wait_for

SMALL_WORDS = "the of and a to in is that it for was with".split()  # noqa: SIM905


def prose(notes, size):
    """As in English, a little under half of the words carry no meaning of their own."""
    words = notes.text(size).split()
    return " ".join(f"{notes.random.choice(SMALL_WORDS)} {word}" if n % 4 else word for n, word in enumerate(words))


def write_notes(notes, folder, size):
    folder.mkdir()
    for n in range(size):
        links = " ".join(f"[[Note {notes.random.randrange(size)}]]" for _ in range(3))
        body = "\n\n".join(f"## {notes.text(3)}\n\n{prose(notes, 32)}, {prose(notes, 32)}." for _ in range(4))
        (folder / f"Note {n}.md").write_text(f"---\ntags: [t{n % 20}]\n---\n{body}\n\n{links} mark{n}\n")


def write_chats(notes, path, megabytes):
    """As in a real export, most of the bytes are not what was said: search results, tool calls and bookkeeping."""
    texts, results = [notes.text(n) for n in range(20, 320)], [{"snippet": notes.text(100)} for _ in range(2000)]
    archive = zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("conversations.json", "w", force_zip64=True) as file:
        written = count = 0
        while written < megabytes * 2**20:
            mapping = {}
            for n in range(20):
                message = {
                    "author": {"role": "assistant" if n % 2 else "user"},
                    "create_time": 1.7e9 + 100 * count + n,
                    "content": {"content_type": "text", "parts": [notes.random.choice(texts)]},
                    "metadata": {"search_results": notes.random.choices(results, k=n % 2 * 36)},
                }
                mapping[str(n)] = {"parent": str(n - 1), "message": message}
            talk = {"id": str(count), "title": notes.text(4), "mapping": mapping, "current_node": "19"}
            written += file.write((b"," if count else b"[") + json.dumps(talk).encode())
            count += 1
        file.write(b"]")


def by_command(server, what, owner, path):
    command = [sys.executable, "-m", "config", "import", str(path), "--vault", owner.vault]
    start = time.perf_counter()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=server.environment, cwd=server.folder, text=True, **pipes) as process:
        summary = process.stdout.read().splitlines()[-1].partition(".")[0]
        usage = os.wait4(process.pid, 0)[2]
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    row(what, time.perf_counter() - start, peak, f"{summary}; {usage.ru_utime + usage.ru_stime:.1f} s of CPU")


def by_worker(server, what, owner, start_job):
    peak, start = 0, time.perf_counter()
    path = f"imports/{start_job()['id']}"
    processes = [process for process in server.processes() if "postgres" not in process.name()]

    def report():
        nonlocal peak
        time.sleep(0.2)
        peak = max(
            peak, *(process.memory_info().rss / 2**20 for process in processes if psutil.pid_exists(process.pid))
        )
        return (job := owner.get(path).json())["status"] != "running" and job

    job = wait_for(report, 3600)
    assert job["status"] in ("done", "undone"), job
    row(what, time.perf_counter() - start, peak, f"{job['created']} created, {job['trashed']} trashed")
    return path


def row(what, seconds, megabytes, remark):
    print(f"| {what} | {seconds:.1f} | {megabytes:.0f} | {remark} |", flush=True)


def assert_findable(owner, size):
    assert owner.call("recall", query=f"mark{size - 1}")["memories"][0]["title"] == f"Note {size - 1}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="*", default=[10_000])
    parser.add_argument("--chat-mb", type=int, default=500)
    options, notes = parser.parse_args(), Notes()
    print("| import | seconds | largest process, MB | |\n|---|--:|--:|---|")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with Server(folder, STARKEEP_RATE_LIMIT="off", STARKEEP_EMBEDDING_MODEL="off") as server:
            first = server.account("importer@example.org")
            for size in options.sizes:
                write_notes(notes, folder / str(size), size)
                by_command(server, f"{size:,} notes, by command", owner := first.new_vault(), folder / str(size))
                assert_findable(owner, size)
                if size == options.sizes[0]:
                    by_command(server, "the same again", owner, folder / str(size))
            if options.chat_mb:
                write_chats(notes, folder / "chats.zip", options.chat_mb)
                by_command(server, f"ChatGPT, {options.chat_mb} MB", first.new_vault(), folder / "chats.zip")
        for size in options.sizes[:1]:
            (folder / "second").mkdir()
            archive = Path(shutil.make_archive(str(folder / "notes"), "zip", folder / str(size)))
            with Server(folder / "second", STARKEEP_RATE_LIMIT="off") as server, archive.open("rb") as file:
                upload(server, server.account("importer@example.org"), file, size)


def upload(server, owner, file, size):
    what = f"{size:,} notes, uploaded"
    path = by_worker(server, what, owner, lambda: owner.post("imports", files={"file": file}).json())
    assert_findable(owner, size)
    by_worker(server, "undoing that", owner, lambda: owner.call(f"{path}/undo"))


if __name__ == "__main__":
    main()
