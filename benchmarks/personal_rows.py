"""Fills a vault, inside `starkeep shell`. It goes the importer's way, since sending has a rate limit."""

import time
from datetime import UTC, datetime, timedelta
from itertools import batched
from uuid import UUID, uuid4

from benchmarks.features import Notes
from vault.accounts.tokens import authenticate
from vault.compost.importing import store_lessons
from vault.journal.importing import store_entries
from vault.log.writer import writing
from vault.mail.importing import store_letters, store_posts
from vault.tenancy.access import enter


def fill(token, vault, size):
    notes, first, start = Notes(), datetime(2020, 1, 1, tzinfo=UTC), time.perf_counter()
    makers = {
        store_entries: lambda n: {"summary": notes.text(8), "felt": notes.text(60), "mood": f"mood {n % 9}"},
        store_lessons: lambda n: {"type": "soil", "lesson": notes.text(12)},
        store_letters: lambda n: {"box": "inbox", "party": "Someone", "body": notes.text(60), "read": n % 9 > 0},
        store_posts: lambda n: {"body": notes.text(30), "private": False},
    }
    for store, make in makers.items():
        for some in batched(range(size), 500, strict=False):
            records = {str(n): make(n) | {"created_at": first + timedelta(hours=n)} for n in some}
            with enter(authenticate(f"Bearer {token}"), UUID(vault)) as actor, writing(actor) as log:
                assert all(outcome is True for outcome in store(log, uuid4(), records).values())
    print(1000 * (time.perf_counter() - start))
