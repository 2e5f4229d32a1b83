"""Times title links and suggestions in vaults of invented notes: for the whole vault, and for one further write.

uv run python -m benchmarks.linking [--sizes 1000 10000 100000]

The vaults are one vault, which grows. Each figure for a whole vault is the sum of the work up to that size.
Embedding is not part of linking, and would take longer than all the rest, so the vectors are made up: each is near one
of a number of topics.
"""

import benchmarks.local  # noqa: F401  # isort: skip

import argparse
import time
from collections import Counter
from itertools import batched
from statistics import median

import numpy as np
import psutil
from django.conf import settings

from benchmarks.features import REPEATS, Notes
from tests.people import Person
from vault.accounts.tokens import authenticate
from vault.connections.models import Connection
from vault.connections.titles.consumer import TitleLinker
from vault.db import bulk, direct
from vault.db.scope import scope
from vault.memories.actions import create_memories
from vault.search.embedder import Embedder
from vault.search.models import Embedding, Passage
from vault.search.sketch import sign_bits
from vault.suggestions.models import Suggestion
from vault.suggestions.suggester import Suggester
from vault.tenancy.access import enter
from vault.tenancy.models import Vault
from vault.text import number
from vault.work.models import Cursor, SetAside
from vault.work.steps import Step

DIMENSIONS = 384
NOTES_PER_TOPIC = 5
NOISE = 1.0  # two notes of a topic then have a cosine of about 0.5, and some of them are suggested


def cpu_seconds():
    """Of this process and of the database's process that serves it, so that other work on the machine counts less."""
    [(backend,)] = direct.rows("SELECT pg_backend_pid()")
    return time.process_time() + sum(psutil.Process(backend).cpu_times()[:2])


class Growing:
    def __init__(self):
        self.owner, self.notes, self.random = Person.new(), Notes(), np.random.default_rng(0)
        self.key, self.titles = self.owner.vault_key, []

    def note(self):
        """It has a title of two to four words, and every other one mentions an earlier title."""
        random = self.notes.random
        mention = random.choice(self.titles) if len(self.titles) % 2 else ""
        self.titles.append(self.notes.text(random.randint(2, 4)))
        return {"title": self.titles[-1], "content": f"{self.notes.text(15)} {mention} {self.notes.text(15)}."}

    def write(self, count):
        for notes in batched((self.note() for _ in range(count)), 1000, strict=False):
            with enter(authenticate(f"Bearer {self.owner.token}"), self.owner.vault) as actor:
                before = actor.vault.revision
                create_memories(actor, notes)
                bulk.insert(
                    [self.embedding(pk) for pk in Passage.objects.filter(seq__gt=before).values_list("pk", flat=True)]
                )
        revision = Vault.objects.get(pk=self.key).revision
        Cursor.objects.update_or_create(vault_id=self.key, consumer=Embedder.name, defaults={"position": revision})
        return revision

    def embedding(self, passage):
        topic = np.random.default_rng(self.random.integers(len(self.titles) // NOTES_PER_TOPIC + 1))
        mean = topic.normal(size=DIMENSIONS) + NOISE * self.random.normal(size=DIMENSIONS)
        return Embedding(
            vault_id=self.key,
            passage_id=passage,
            model=number(settings.STARKEEP_EMBEDDING_MODEL),
            readability=1,
            signs=sign_bits(mean),
            mean=np.rint(mean * 127 / np.abs(mean).max()).astype(np.int8).tobytes(),
            stated=b"",
            asked=b"",
        )

    def cursor(self, consumer):
        return Cursor.objects.get_or_create(vault_id=self.key, consumer=consumer.name)[0]

    def link(self, count):
        """The CPU seconds that each consumer takes over this many further notes."""
        revision, seconds = self.write(count), {}
        for consumer in (TitleLinker(), Suggester()):
            start = cpu_seconds()
            while (cursor := self.cursor(consumer)).position < revision:
                assert Step(cursor, consumer, revision).take()
            seconds[consumer.name] = cpu_seconds() - start
        return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10_000, 100_000])
    vault, total = Growing(), Counter()
    print("| memories | title links | all, s | one more, ms | suggestions | all, s | one more, ms |")
    print("|--:" * 7 + "|")
    for size in sorted(parser.parse_args().sizes):
        total.update(vault.link(size - len(vault.titles)))
        with scope(vault.key):
            assert not SetAside.objects.exists()
            made = {"titles": Connection.objects.standing().count(), "suggester": Suggestion.objects.count()}
        further = [vault.link(1) for _ in range(REPEATS)]
        cells = (f"{made[n]:,} | {total[n]:.1f} | {1000 * median(each[n] for each in further):.0f}" for n in made)
        print(f"| {size:,} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
