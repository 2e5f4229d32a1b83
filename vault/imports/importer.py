"""Turns what a format reads into memories, a batch at a time. Running it again takes up where it stopped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

from vault import limits
from vault.connections.models import Link
from vault.connections.syntax import links_in
from vault.db import bulk
from vault.db.scope import scope
from vault.errors import Conflict, Invalid, Refusal
from vault.imports import formats
from vault.imports.files import File
from vault.imports.formats.base import Item, Skipped
from vault.imports.models import Source
from vault.log.writer import Log, writing
from vault.memories import store
from vault.memories.actions import require_changeable
from vault.memories.models import Memory, Status
from vault.memories.serializers import MemoryInput
from vault.rest.inputs import validated
from vault.tenancy.actor import Actor, Right
from vault.text import digest, fold

# Other writers wait for the vault's lock while a batch is stored.
BATCH_ITEMS = 200
BATCH_CHARS = 1_000_000


@dataclass(frozen=True)
class Options:
    source: str
    project: str | None = None
    format: str | None = None
    dry_run: bool = False


@dataclass
class Report:
    total: int = 0
    processed: int = 0
    created: int = 0
    updated: int = 0
    unchanged: int = 0
    links: int = 0
    unresolved_links: int = 0
    replaced: list[str] = field(default_factory=list)
    skipped: list[dict[str, str]] = field(default_factory=list)
    warnings: list[dict[str, str]] = field(default_factory=list)


def plan(actor: Actor, files: Sequence[File], options: Options) -> Report:
    """Refuse what cannot be imported at all, and count the rest."""
    actor.require(Right.WRITE)
    actor.require_project(options.project)
    return Report(total=formats.choose(files, options.format).count(files))


class Importer:
    def __init__(self, actor: Actor, options: Options, run: UUID) -> None:
        self.actor, self.options, self.run = actor, options, run
        self.origin = fold(options.source).removesuffix(".zip") or "import"

    def import_files(self, files: Sequence[File], progress: Callable[[Report], None]) -> Report:
        self.report = plan(self.actor, files, self.options)
        self._wrapper, self._paths = files[0].wrapper, {file.path for file in files}
        for batch in self._batches(formats.choose(files, self.options.format).read(files)):
            with writing(self.actor) as log:
                self._store(log, batch)
            progress(self.report)
        with scope(self.actor.vault.pk):
            links = Link.objects.filter(source__origin=self.origin, source__author=self.actor.identity)
            self.report.unresolved_links = links.filter(target=None).count()
            self.report.links = links.count() - self.report.unresolved_links
        return self.report

    def _batches(self, entries: Iterator[Item | Skipped]) -> Iterator[dict[str, Item]]:
        batch: dict[str, Item] = {}
        size = 0
        for entry in entries:
            self.report.processed += 1
            if isinstance(entry, Skipped):
                self._skip(entry.path, entry.reason)
            elif (item := self._checked(entry)) is not None:
                if batch.setdefault(self._key(item.path), item) is not item:
                    self._skip(item.path, "Another file has the same name in another Unicode form.")
                size += len(item.source)
            if len(batch) >= BATCH_ITEMS or size >= BATCH_CHARS:
                yield batch
                batch, size = {}, 0
        yield batch

    def _key(self, path: str) -> str:
        return digest(self.actor.identity.uuid, self.origin, fold(self.options.project or ""), path)

    def _lost_its_folder(self, former: Source, item: Item) -> bool:
        """Whether an earlier ZIP held only this file's folder, which was then taken for a wrapper."""
        folder, _, rest = item.path.partition("/")
        return former.wrapper == folder != self._wrapper and rest not in self._paths

    def _checked(self, item: Item) -> Item | None:
        try:
            fields = validated(MemoryInput, item.fields | {"project": self.options.project})
        except Invalid as error:
            self._skip(item.path, error.detail)
            return None
        text, metadata = fields.get("content", ""), fields.get("metadata", {})
        could_have_too_many = item.source.count("[") > limits.LINKS_PER_MEMORY
        if could_have_too_many and len(links_in(text, metadata)) > limits.LINKS_PER_MEMORY:
            self._skip(item.path, f"More than {limits.LINKS_PER_MEMORY} different links.")
            return None
        self.report.warnings += [{"path": item.path, "reason": warning} for warning in item.warnings]
        return Item(item.path, fields, item.source)

    def _store(self, log: Log, batch: dict[str, Item]) -> None:
        former_keys = {key: self._key(item.path.partition("/")[2]) for key, item in batch.items()}
        sources = Source.objects.filter(key__in=[*batch, *former_keys.values()])
        known = {source.key: source for source in sources.select_related("memory").defer("text")}
        new: list[tuple[Source, Memory]] = []
        changed: list[tuple[Source, dict[str, Any]]] = []
        for key, item in batch.items():
            digests = {name: digest(value)[:16] for name, value in item.fields.items() if name != "project"}
            source = known.get(key)
            if source is None and (former := known.get(former_keys[key])) and self._lost_its_folder(former, item):
                source = former
            if source is None:
                source = Source(vault_id=self.actor.vault.pk, created_by=self.run, wrapper=self._wrapper)
                new.append((source, store.draft(log, item.fields, self.origin)))
            elif source.digests == digests:
                # What this very import stored before it was interrupted counts as it did then.
                self.report.created += source.created_by == self.run
                self.report.updated += source.created_by != self.run == source.updated_by
                self.report.unchanged += self.run not in (source.created_by, source.updated_by)
            elif self._may_update(item, source.memory):
                fields = {name: item.fields[name] for name in digests if digests[name] != source.digests.get(name)}
                changed.append((source, {"title": source.memory.title} | fields))
            source.key, source.text, source.digests, source.updated_by = key, item.source, digests, self.run
        self.report.created += len(new)
        self.report.updated += len(changed)
        self.report.replaced += [source.memory.source_ref or "" for source, _ in changed]
        if self.options.dry_run:
            return
        store.create(log, [memory for _, memory in new])
        for source, memory in new:
            source.memory = memory
        bulk.insert([source for source, _ in new])
        store.revise(log, [(source.memory, fields) for source, fields in changed])
        for source, _ in changed:
            source.save()

    def _may_update(self, item: Item, memory: Memory) -> bool:
        try:
            self.actor.require_project(memory.project)
            require_changeable(self.actor, memory)
            if memory.present_status == Status.TRASHED:
                raise Conflict("Its memory is in the trash. Restore it, then import again.")
        except Refusal as error:
            self._skip(item.path, error.detail)
            return False
        return True

    def _skip(self, path: str, reason: str) -> None:
        self.report.skipped.append({"path": path, "reason": reason})
