from datetime import datetime

from django.db.models import Q

from vault.archive.rules import Listing, Rules
from vault.compost.actions import list_lessons
from vault.compost.models import Lesson
from vault.compost.serializers import LessonOutput
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.memories.models import Revision
from vault.parts import Receipt
from vault.personal import sealing
from vault.personal.part import AllRules, PersonalPart, readable, written_since
from vault.tenancy.models import Identity

RULES: AllRules = {Lesson: Rules(Listing(LessonOutput, list_lessons, plain=True), taken_by=readable(Lesson))}


class Compost(PersonalPart):
    kinds = {"lessons": Lesson}
    archived = erased = (Lesson,)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        """A lesson outlives the purge of its memory, but not its erasure."""
        if extent.purge:
            Lesson.objects.filter(memory__in=extent.memories).update(memory=None)
            return super().erase(log, extent)
        redacted = Q(memory__in=Revision.objects.filter(pk__in=extent.revisions).values("memory"))
        repeats = Q(Q(pk__in=[]), *(Q(text__contains=value) for value in extent.redacted), _connector=Q.OR)
        gone = sealing.delete(log, Lesson.objects.filter(Q(memory__in=extent.memories) | redacted & repeats))
        return {"lessons": gone + super().erase(log, extent)["lessons"]}

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """One whose memory has been purged is all that is left of it, but it is still the agent's word."""
        return {"lessons": sealing.delete(log, written_since(Lesson.objects.readable_by(log.actor), agent, since))}
