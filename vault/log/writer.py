"""The frame of every write: one transaction, the vault's lock, and the events that say what happened."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from vault.db import bulk, direct
from vault.db.scope import scope
from vault.errors import NotFound
from vault.log.models import Event
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity
from vault.work import tasks

TEXT_ERASED = "text.erased"


class Attempt:
    keep = False


class Log:
    """The head of a locked vault's log. `now` is the action's time, later than that of any action before it."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.events: list[Event] = []
        self._passages_added = self._index_changes = self._removals = 0
        self._tidy_at: datetime | None = None
        locked = direct.rows(
            "SELECT revision, head, head_at, due_at FROM vault_vault WHERE id = %s FOR NO KEY UPDATE", actor.vault.pk
        )
        if not locked:
            raise NotFound("vault")
        [(self.revision, self._head, head_at, self._due_at)] = locked
        self.now = max(timezone.now(), head_at + timedelta(microseconds=1))

    def append(self, action: str, object_id: UUID, digest: str = "", *, by: Identity | None = None) -> int:
        self.revision += 1
        event = Event(
            vault_id=self.actor.vault.pk,
            seq=self.revision,
            at=self.now,
            actor=by or self.actor.identity,
            action=action,
            object=object_id,
            digest=digest,
        )
        self._head = event.hash = event.hash_after(self._head)
        self.events.append(event)
        return event.seq

    def erased(self, seq: int, object_id: UUID, remains: str = "") -> None:
        """Say that the text of an earlier event has gone. `remains` is the digest of what is left, if anything is."""
        self.append(TEXT_ERASED, object_id, f"{seq}:{remains}")

    def tidy_by(self, when: datetime | None) -> None:
        """Have every part's `tidy` called at this time."""
        if when:
            self._tidy_at = min(when, self._tidy_at or when)

    @contextmanager
    def attempt(self) -> Iterator["Attempt"]:
        """Steps that are taken back, events and all, unless the caller decides to keep them."""
        before, count, attempt = dict(vars(self)), len(self.events), Attempt()
        try:
            with transaction.atomic():
                yield attempt
                transaction.set_rollback(not attempt.keep)
        finally:
            if not attempt.keep:
                vars(self).update(before, events=self.events[:count])

    def changed_index(self, passages_added: int) -> None:
        self._passages_added += passages_added
        self._index_changes += passages_added != 0
        self._removals += passages_added < 0

    def save(self) -> None:
        if self._tidy_at:
            statement = "UPDATE vault_vault SET tidy_at = least(tidy_at, %s) WHERE id = %s"
            direct.rows(statement, self._tidy_at, self.actor.vault.pk)
        if not self.events and not self._index_changes:
            return
        bulk.insert(self.events)
        direct.rows(
            """
            UPDATE vault_vault SET revision = %s, head = %s, head_at = %s, due_at = %s,
                passage_count = passage_count + %s, index_version = index_version + %s,
                index_removals = index_removals + %s
            WHERE id = %s
            """,
            *(self.revision, self._head, self.now, self._due_at or self.now + tasks.LEASE),
            *(self._passages_added, self._index_changes, self._removals, self.actor.vault.pk),
        )
        # A vault that is due already has a message on its way, or a worker that will look again before it rests.
        if self._due_at is None:
            tasks.catch_up.enqueue(self.actor.vault.pk)


@contextmanager
def writing(actor: Actor) -> Iterator[Log]:
    """Not re-entrant: a step that several actions share takes the `Log`."""
    with scope(actor.vault.pk):
        log = Log(actor)
        yield log
        log.save()
