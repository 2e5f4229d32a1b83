"""Refits recall's weights, and reports recall@10 on questions that they have not seen.

    uv run python -m benchmarks.fit CHAT.json PROSE.json [--write]

Chat is held out a conversation at a time, and a set of one case a fifth of its questions at a time.
"""

import benchmarks.local  # noqa: F401  # isort: skip

import argparse
import json
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import batched

import numpy as np
from django.conf import settings
from django.test import override_settings

from benchmarks import cases as data
from projections.recall import scoring
from projections.recall.search import Search
from tests.people import Person
from vault.accounts.tokens import authenticate
from vault.memories.models import Memory
from vault.search.encoder import Encoder
from vault.search.terms import terms_of
from vault.tenancy.access import enter
from vault.tenancy.models import Vault

FOLDS = 5
RIDGE = 1e-4
# How often each set's questions count.
TRAINING = {
    "chat": 2,
    "chat, half threaded": 1,
    "chat, shuffled": 1,
    "chat, by keywords": 1,
    "prose": 4,
    "prose, by keywords": 2,
    "chat as long notes": 1,
    "prose as long notes": 1,
    "prose as long notes, by keywords": 1,
}


def data_sets(chat, prose):
    return {
        "chat": chat,
        "prose": prose,
        "chat, no name in the text": data.each_memory(chat, data.unnamed),
        "chat, no thread, speaker or time": data.each_memory(chat, data.bare),
        "chat, neither": data.each_memory(chat, lambda memory: data.bare(data.unnamed(memory))),
        "chat, half threaded": data.each_memory(chat, data.half_threaded),
        "chat, shuffled": data.shuffled(chat),
        "chat, by keywords": data.by_keywords(chat, 60),
        "prose, by keywords": data.by_keywords(prose, 300),
        "chat as long notes": data.as_long_notes(chat),
        "prose as long notes": data.as_long_notes(prose),
        "prose as long notes, by keywords": data.by_keywords(data.as_long_notes(prose), 300),
    }


@dataclass(frozen=True)
class Example:
    owner: Person
    question: dict
    fold: int
    scored: scoring.Scored | None
    relevant: list[int]  # the evidence's keys in the database


def way_of(way):
    return override_settings(STARKEEP_EMBEDDING_MODEL=settings.STARKEEP_EMBEDDING_MODEL if way == "model" else "off")


@cache
def loaded(memories):
    owner = Person.new()
    for batch in batched(json.loads(memories), 1000, strict=False):
        owner.write_all(*batch)
    owner.settle()
    return owner


def examples(cases, way):
    for number, case in enumerate(cases):
        owner = loaded(json.dumps(case["memories"]))
        caller = authenticate(f"Bearer {owner.token}")
        with way_of(way), enter(caller, Vault.objects.get(pk=owner.vault_key).uuid) as actor:
            keys = dict(Memory.objects.values_list("external_id", "pk"))
            found = []
            for place, question in enumerate(case["questions"]):
                search = Search(actor, question["query"])
                relevant = [keys.get(name, -1) for name in question["evidence"]]
                fold = (number if len(cases) > 1 else place) % FOLDS
                found.append(Example(owner, question, fold, search.scored(search.is_memory, data.K), relevant))
        yield from found


def fit(columns, training):
    """Minimise the softmax ranking loss by Newton's method."""
    features, gains = [], []
    for example in training:
        if (scored := example.scored) and (is_evidence := np.isin(scored.owners, example.relevant)).any():
            is_turn = scored.signals["turn"]
            features.append(
                [scored.signals[name] * (is_turn if kind == "turn" else ~is_turn) for kind, name in columns]
            )
            passages_of_owner = (scored.owners[:, None] == scored.owners).sum(1)
            gains.append(is_evidence / passages_of_owner / len(set(example.relevant)))
    x, gain = np.concatenate(features, axis=1, dtype=float).T, np.concatenate(gains)
    sizes = np.array([len(each) for each in gains])
    starts = sizes.cumsum() - sizes
    mass = np.add.reduceat(gain, starts)
    weights, ridge = np.zeros(len(columns)), RIDGE * len(gains) * np.eye(len(columns))
    for _ in range(30):
        p = np.exp(x @ weights)
        p *= np.repeat(mass / np.add.reduceat(p, starts), sizes)
        weighted = x * p[:, None]
        expected = np.add.reduceat(weighted, starts)
        hessian = weighted.T @ x - (expected.T / mass) @ expected + ridge
        step = np.linalg.solve(hessian, (p - gain) @ x + ridge @ weights)
        weights -= step / max(1, np.abs(step).max() / 4)
        if np.abs(step).max() < 0.01:
            break
    fitted = {"turn": {}, "note": {}}
    for (kind, name), weight in zip(columns, weights.round(2).tolist(), strict=True):
        fitted[kind][name] = weight
    return fitted


def fit_all(sets, *, held_out=None, without=None):
    """`weights.json` says which signals each score uses."""
    return {
        way: fit(
            [(kind, name) for kind, names in kinds.items() for name in names if name != without],
            [each for name, times in TRAINING.items() for each in sets[way][name] * times if each.fold != held_out],
        )
        for way, kinds in scoring.WEIGHTS.items()
    }


def offline(found, by_fold):
    ranked = (scoring.hits(each.scored, data.K, by_fold[each.fold]) if each.scored else [] for each in found)
    return np.mean([data.recall_of([h.owner for h in hits], e.relevant) for hits, e in zip(ranked, found, strict=True)])


def through_rest(found, by_fold, way):
    shipped, recalls = scoring.WEIGHTS, []
    with way_of(way):
        for each in found:
            scoring.WEIGHTS = by_fold[each.fold]
            memories = each.owner.recall(each.question["query"])["memories"]
            recalls.append(data.recall_of([memory["external_id"] for memory in memories], each.question["evidence"]))
    scoring.WEIGHTS = shipped
    return np.mean(recalls)


def plain_bm25(cases):
    """The baseline: BM25 over whole memories, with the same terms."""
    recalls = []
    for case in cases:
        counts = [Counter(terms_of(memory["content"])) for memory in case["memories"]]
        lengths = np.array([each.total() for each in counts])
        for question in case["questions"]:
            tf = np.array([[each[term] for each in counts] for term in set(terms_of(question["query"]))])
            df = (tf > 0).sum(1)
            scores = np.log(1 + (len(counts) - df + 0.5) / (df + 0.5)) @ (
                tf / (tf + 0.3 + 0.9 * lengths / lengths.mean())
            )
            best = [case["memories"][place]["external_id"] for place in np.argsort(-scores)[: data.K]]
            recalls.append(data.recall_of(best, question["evidence"]))
    return np.mean(recalls)


def report(shapes, sets):
    by_fold = [fit_all(sets, held_out=fold) for fold in range(FOLDS)]
    print("| set | default | embeddings off | plain BM25 |\n|---|---|---|---|")
    for name, cases in shapes.items():
        figures = [*(through_rest(sets[way][name], by_fold, way) for way in sets), plain_bm25(cases)]
        print(f"| {name} | {' | '.join(f'{figure:.3f}' for figure in figures)} |", flush=True)
    for asked, held in (("chat", "prose"), ("prose", "chat")):
        owner = sets["model"][held][0].owner
        results = np.mean([len(owner.found(each.question["query"])) for each in sets["model"][asked]])
        print(f"Results for a question of the {asked} in a vault of {held}: {results:.2f}")


def report_signals(sets):
    shown = [("model", "chat"), ("model", "prose"), ("model", "chat as long notes"), ("words", "chat")]
    print(f"| without | {' | '.join(name if way == 'model' else f'{name}, embeddings off' for way, name in shown)} |")
    names = dict.fromkeys(name for kinds in scoring.WEIGHTS.values() for names in kinds.values() for name in names)
    for signal in [None, *names]:
        by_fold = [fit_all(sets, held_out=fold, without=signal) for fold in range(FOLDS)]
        print(
            f"| {signal} | {' | '.join(f'{offline(sets[way][name], by_fold):.3f}' for way, name in shown)} |",
            flush=True,
        )


def prepared(chat, prose):
    Encoder.encode = cache(Encoder.encode)  # the sets share most of their texts, and nothing is timed here
    shapes = data_sets(data.load(chat), data.load(prose))
    return shapes, {
        way: {name: list(examples(cases, way)) for name, cases in shapes.items()} for way in scoring.WEIGHTS
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("chat", help="conversations, with thread, speaker and occurred_at")
    parser.add_argument("prose", help="memories with none of those")
    parser.add_argument("--write", action="store_true", help="fit on everything, and replace weights.json")
    parser.add_argument("--signals", action="store_true", help="also refit without each signal in turn")
    options = parser.parse_args()
    shapes, sets = prepared(options.chat, options.prose)
    report(shapes, sets)
    if options.write:
        scoring.WEIGHTS_FILE.write_text(json.dumps(fit_all(sets), indent=2) + "\n")
    if options.signals:
        report_signals(sets)


if __name__ == "__main__":
    main()
