"""Turns staged items into memories, a batch at a time. A dry run only compares them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import datetime
from itertools import accumulate, zip_longest
from typing import Any

from vault.db import bulk
from vault.errors import Conflict, Refusal
from vault.imports.models import Import, Outcome, Remark, Source, StagedExtra, StagedItem, Upload, name_digest
from vault.log.writer import Log
from vault.memories import store
from vault.memories.actions import require_changeable
from vault.memories.models import Memory, Status
from vault.stars.actions import Place, place_stars
from vault.text import digest, number

# Other writers wait for the vault's lock while a batch is stored.
BATCH_ITEMS = 500
BATCH_CHARS = 500_000


def store_some(log: Log, job: Import, upload: Upload) -> bool:
    """Whether there was nothing left."""
    if items := next_batch(StagedItem, upload):
        _Batch(log, job, upload).store(items)
        job.processed += len(items)
    return not items


def next_batch[Row: (StagedItem, StagedExtra)](model: type[Row], upload: Upload) -> list[Row]:
    """And moves the upload's position past it."""
    waiting = model.objects.filter(job=upload.job_id, pk__gt=upload.position).order_by("pk")
    sizes = list(waiting.values_list("pk", "size")[:BATCH_ITEMS])
    if not sizes:
        return []
    count = sum(total <= BATCH_CHARS for total in accumulate(size for _, size in sizes)) or 1
    upload.position = sizes[count - 1][0]
    return list(waiting.filter(pk__lte=upload.position))


def newest_sources(keys: Iterable[str]) -> dict[str, Source]:
    """With their memories, less the text. What an undo has put in the trash is forgotten."""
    sources = Source.objects.filter(key__in=list(keys)).select_related("memory").defer("text", "memory__content")
    newest = {source.key: source for source in sorted(sources, key=lambda source: source.pk)}
    return {key: s for key, s in newest.items() if not (s.undone and s.memory.status == Status.TRASHED)}


def _field_digest(value: Any) -> str:
    return f"{number(value) % 2**64:x}" if isinstance(value, str) else digest(value)[:16]


def _timed(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | ({"occurred_at": datetime.fromisoformat(at)} if (at := fields.get("occurred_at")) else {})


def _since(former: Source, versions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Those after the text that was imported last time."""
    known = [n for n, each in enumerate(versions) if _field_digest(each["content"]) == former.digests.get("content")]
    return [_timed(each) for each in versions[known[-1] + 1 :]] if known else []


class _Batch:
    def __init__(self, log: Log, job: Import, upload: Upload) -> None:
        self.log, self.job, self.upload = log, job, upload
        self.remarks: list[Remark] = []
        self.written: list[tuple[StagedItem, Source]] = []
        self.new: list[Memory] = []
        self.versions: dict[str, list[dict[str, Any]]] = {}  # by key: the changes to make, one revision each

    def store(self, items: list[StagedItem]) -> None:
        dropped, items = [item for item in items if item.dropped], [item for item in items if not item.dropped]
        Remark.objects.filter(job=self.job, key__in=[item.key for item in dropped]).delete()
        known, outcomes = self._known(items), defaultdict(list)
        for item in items:
            outcomes[self._compare(item, known.get(item.key))].append(item.pk)
        for outcome, ids in outcomes.items():
            if outcome != Outcome.SKIPPED:
                setattr(self.job, outcome, getattr(self.job, outcome) + len(ids))
            if self.job.dry_run:
                StagedItem.objects.filter(pk__in=ids).update(outcome=outcome)
        if not self.job.dry_run:
            self._write()
        for item, source in self.written:
            if source.memory.status == Status.QUARANTINED:
                self._remark(Remark.Kind.QUARANTINED, item, source.memory, "Screening holds it for a curator's review.")
        bulk.insert(self.remarks)

    def _known(self, items: list[StagedItem]) -> dict[str, Source]:
        """An item may have been known by its path; or by less of it, if its folder was all that a ZIP held."""
        known = newest_sources(item.key for item in items)
        claims: dict[str, tuple[StagedItem, str | None]] = {}
        for item in items:
            if item.key not in known and "#" not in item.path:
                folder, _, rest = item.path.partition("/")
                if (by_path := self.upload.key(item.path)) != item.key:
                    claims[by_path] = (item, None)
                if rest and (wrapper := name_digest(folder)) != self.upload.wrapper:
                    claims[self.upload.key(rest)] = (item, wrapper)
        for key, source in newest_sources(claims).items():
            item, wrapper_then = claims[key]
            if wrapper_then in (None, source.wrapper) and not StagedItem.objects.filter(job=self.job, key=key).exists():
                known[item.key] = source
                if not self.job.dry_run:
                    Source.objects.filter(key=key).update(key=item.key)
        if wrapper := self.upload.context.get("wrapper"):  # or by more of it, if its folder is all that this ZIP holds
            longer = {self.upload.key(f"{wrapper}/{item.path}"): item for item in items if item.key not in known}
            for key, source in newest_sources(longer).items():
                longer[key].key, known[key] = key, source
        return known

    def _compare(self, item: StagedItem, former: Source | None) -> str:
        fields, digests = _timed(item.fields), {name: _field_digest(value) for name, value in item.fields.items()}
        project = fields.pop("project", None)
        chosen = {"type": item.type} if item.type else {}
        source = Source(vault_id=item.vault_id, job_id=item.job_id, key=item.key, text=item.text, digests=digests)
        if former is None:
            source.wrapper = self.upload.wrapper
            placed = chosen | {"project": self.job.project or project}
            if not self.log.actor.reaches(placed["project"]):
                self._remark(Remark.Kind.SKIPPED, item, None, "You are limited to other projects.")
                return Outcome.SKIPPED
            first, *self.versions[item.key] = (each | placed for each in (*map(_timed, item.earlier), fields))
            source.memory = store.draft(self.log, first, self.upload.origin)
            self.new.append(source.memory)
            self.written.append((item, source))
            return Outcome.CREATED
        source.wrapper, source.memory = former.wrapper, former.memory
        changes = {name: value for name, value in fields.items() if digests[name] != former.digests.get(name)}
        changes |= chosen if item.type != source.memory.type else {}
        if not changes:
            # What this very import stored before it was interrupted counts as it did then.
            earlier = Outcome.CREATED if former.revision == former.written else Outcome.UPDATED
            return earlier if former.job_id == item.job_id else Outcome.UNCHANGED
        try:
            self._require_changeable(source.memory)
        except Refusal as error:
            self._remark(Remark.Kind.SKIPPED, item, source.memory, error.detail)
            return Outcome.SKIPPED
        # A title that the file gives stays as it is, though it may look derived.
        changes = {"title": source.memory.title} | changes if fields.get("title") else changes
        missed = [{name: each.get(name) for name in changes} for each in _since(former, item.earlier)]
        self.versions[item.key] = [*missed, changes]
        self.written.append((item, source))
        self._remark(Remark.Kind.REPLACED, item, source.memory, "The earlier text is kept as a revision.")
        return Outcome.UPDATED

    def _require_changeable(self, memory: Memory) -> None:
        self.log.actor.require_project(memory.project)
        require_changeable(self.log.actor, memory)
        if memory.present_status == Status.TRASHED:
            raise Conflict("Its memory is in the trash. Restore it, then import again.")

    def _write(self) -> None:
        store.create(self.log, self.new)
        changing = {source.memory.pk: steps for item, source in self.written if (steps := self.versions[item.key])}
        whole, counts = Memory.objects.in_bulk(changing), Counter(memory.pk for memory in self.new)
        for turn in zip_longest(*changing.values()):
            changes = [(whole[pk], step) for pk, step in zip(changing, turn, strict=True) if step]
            counts.update(memory.pk for memory in store.revise(self.log, changes))
        for _, source in self.written:
            source.memory = whole.get(source.memory.pk) or source.memory
            source.written = counts[source.memory_id]
            source.revision = source.memory.revision if source.written else None
        bulk.insert([source for _, source in self.written])
        self._place()

    def _place(self) -> None:
        """Only new stars, so that a later import moves none. Placing appends no event, so it can share our log."""
        new = [(item.place, source.memory.uuid) for item, source in self.written if source.revision == 1]
        if (places := [Place(memory, *place) for place, memory in new if place]) and self.log.actor.reads_memories:
            place_stars(self.log.actor, places)

    def _remark(self, kind: str, item: StagedItem, memory: Memory | None, reason: str) -> None:
        own = {"vault_id": item.vault_id, "job_id": item.job_id, "key": item.key, "path": item.path}
        self.remarks.append(Remark(**own, kind=kind, memory_id=memory.pk if memory else None, reason=reason))
