"""One step of one consumer in one vault, and what follows when it fails."""

import logging
import traceback
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from vault.db.scope import scope
from vault.log.models import Event
from vault.tenancy.models import Vault
from vault.work.consumers import ATTEMPTS, Consumer, NotNow, Result
from vault.work.models import Cursor, SetAside

# How long work may go unattended before the sweep takes its message for lost.
LEASE = timedelta(seconds=5)
DEATHS = 3
WORKER_DIED = "WorkerDied"
FIRST_WAIT, LONGEST_WAIT = timedelta(seconds=1), timedelta(minutes=2)

logger = logging.getLogger(__name__)


class Step:
    """Only the holder of the claim takes one, so a step that began and did not end has lost its worker."""

    def __init__(self, cursor: Cursor, consumer: Consumer, revision: int) -> None:
        if consumer.follows:
            leader = Cursor.objects.filter(vault=cursor.vault_id, consumer=consumer.follows, position__lt=revision)
            revision = max(cursor.position, min(leader.values_list("position", flat=True), default=revision))
        self.cursor, self.consumer, self.revision = cursor, consumer, revision
        self.row = Cursor.objects.filter(pk=cursor.pk)
        with scope(cursor.vault_id):
            self.retry = SetAside.objects.filter(consumer=consumer.name, retrying=True).order_by("seq").first()
            if self.retry:
                self.events = [Event.objects.get(seq=self.retry.seq)]
            else:
                waiting = Event.objects.filter(seq__range=(cursor.position + 1, revision), action__in=consumer.actions)
                self.events = list(waiting.order_by("seq")[: 1 if cursor.position < cursor.suspect else consumer.batch])

    def take(self) -> bool:
        """False if the consumer has to wait before its next."""
        cursor, events = self.cursor, self.events
        if not events:
            return self._finish(Result(self.revision))
        if cursor.deaths >= DEATHS:
            logger.error("%s lost its worker %d times %s", self.consumer.name, cursor.deaths, self._place)
            return self._set_aside(WORKER_DIED)
        # Counted beforehand, and taken back if the step ends.
        self.row.update(deaths=cursor.deaths + 1, suspect=max(cursor.suspect, events[-1].seq))
        try:
            return self._finish(self.consumer.prepare(cursor.vault_id, events))
        except NotNow as reason:
            return self._wait(reason.until, suspect=cursor.suspect)
        except Exception as error:
            return self.row.exists() and self._failed(error)  # unless the vault has been deleted

    @property
    def _place(self) -> str:
        return f"at event {self.events[0].seq} of vault {self.cursor.vault_id}"

    def _failed(self, error: Exception) -> bool:
        cause, where = type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s failed %s with %s\n%s", self.consumer.name, self._place, cause, where)
        if len(self.events) > 1:
            self._end()
            return True
        if self.cursor.failures + 1 < ATTEMPTS:
            return self._wait(None, failures=self.cursor.failures + 1)
        return self._set_aside(cause)

    def _set_aside(self, cause: str) -> bool:
        event = self.events[0]

        def store() -> None:
            SetAside.objects.create(vault_id=event.vault_id, consumer=self.consumer.name, seq=event.seq, error=cause)
            try:
                with transaction.atomic():
                    self.consumer.give_up(event)
            except Exception as error:
                logger.error("%s could not give up %s: %s", self.consumer.name, self._place, type(error).__name__)

        return self._finish(Result(event.seq, store))

    def _wait(self, until: datetime | None, **changes: Any) -> bool:
        pause = min(FIRST_WAIT * 2 ** min(self.cursor.waits, 20), LONGEST_WAIT)
        self._end(waits=self.cursor.waits + 1, rests_until=until, due_at=until or timezone.now() + pause, **changes)
        return False

    def _finish(self, result: Result) -> bool:
        cursor = self.cursor
        with scope(cursor.vault_id):
            Vault.objects.lock(cursor.vault_id)
            # If an action has moved the cursor meanwhile, the result is dropped.
            position = cursor.position if self.retry else result.through
            if self.row.filter(position=cursor.position).update(position=position):
                if self.retry and result.through >= self.retry.seq:
                    SetAside.objects.filter(pk=self.retry.pk).delete()
                if result.store:
                    result.store()
            lease = timezone.now() + LEASE if self.consumer.remote else None  # a local one has the vault's
            self._end(failures=0, waits=0, suspect=cursor.suspect, rests_until=None, due_at=lease)
        return True

    def _end(self, **changes: Any) -> None:
        self.row.update(steps=F("steps") + 1, deaths=0, **changes)
