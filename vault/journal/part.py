from datetime import datetime

from django.db.models import Min, Q

from vault.archive.rules import Listing, Rules
from vault.erasure.extent import Extent
from vault.journal.actions import KEPT_FOR
from vault.journal.models import EntryType, FormerEntry, JournalEntry
from vault.journal.queries import shown_entries
from vault.journal.serializers import EntryOutput
from vault.log.writer import Log
from vault.parts import Receipt
from vault.personal import sealing
from vault.personal.part import AllRules, PersonalPart, readable, written_since
from vault.personal.striking import strike
from vault.tenancy.models import Identity
from vault.tenancy.selves import household

RULES: AllRules = {
    JournalEntry: Rules(
        Listing(EntryOutput, shown_entries, plain=True),
        taken_by=readable(JournalEntry),
        never={"A raw entry is shared.": Q(type=EntryType.RAW, shared=True)},
    )
}


class Journal(PersonalPart):
    kinds = {"journal_entries": JournalEntry}
    archived, not_archived = (JournalEntry,), (FormerEntry,)
    erased = (JournalEntry, FormerEntry)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        if extent.names:
            named = extent.named_in(*JournalEntry.WORDS)
            going = JournalEntry.objects.readable_by(log.actor).filter(named).values("uuid")
            was_readable = Q(owner__in=household(log.actor.identity)) | Q(shared=True)
            FormerEntry.objects.filter(named & was_readable | Q(entry__in=going)).delete()
            strike(FormerEntry.objects.all(), extent, JournalEntry.WORDS)
        return super().erase(log, extent)

    def forget(self, log: Log, member: Identity) -> None:
        FormerEntry.objects.filter(owner__in=household(member)).delete()
        super().forget(log, member)

    def tidy(self, log: Log) -> None:
        FormerEntry.objects.filter(replaced_at__lte=log.now - KEPT_FOR).delete()
        oldest = FormerEntry.objects.aggregate(at=Min("replaced_at"))["at"]
        log.tidy_by(oldest and oldest + KEPT_FOR)

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """As far as the actor can read, so a private entry is left to the sponsor. It never shares one."""
        entries = JournalEntry.objects.readable_by(log.actor)
        deleted = sealing.delete(log, written_since(entries, agent, since))
        FormerEntry.objects.filter(entry__in=deleted).delete()
        formers = FormerEntry.objects.filter(
            Q(owner__in=household(log.actor.identity)) | Q(entry__in=entries.values("uuid")),
            owner=agent,
            replaced_at__gte=since,
        )
        undone, reverted = list(formers.values_list("pk", flat=True)), []
        for former in formers.filter(created_at__lt=since).order_by("entry", "replaced_at").distinct("entry"):
            if entry := entries.filter(uuid=former.entry).first():
                vars(entry).update(former.writing(), shared=former.shared and entry.shared)
                sealing.change(log, entry)
            else:
                fields = former.writing() | {"shared": False, "created_at": former.created_at}
                sealing.add(log, JournalEntry(uuid=former.entry, owner=agent, **fields))
            reverted.append(former.entry)
        FormerEntry.objects.filter(pk__in=undone).delete()
        return {"entries_deleted": deleted, "entries_reverted": reverted}
