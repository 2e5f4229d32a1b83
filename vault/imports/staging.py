"""Reads an upload into staged items, a little at a time. Nothing is stored until all of it has been read."""

import time
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from typing import Any

from vault import limits
from vault.db import bulk
from vault.errors import Invalid
from vault.imports import uploads
from vault.imports.cleaning import checked, storable, tidied
from vault.imports.files import Unreadable
from vault.imports.formats import READERS
from vault.imports.formats.base import Edge, Entry, Extra, Item, Skipped, as_written
from vault.imports.models import Import, Remark, StagedEdge, StagedExtra, StagedItem, Upload, UploadChunk
from vault.imports.records import Place
from vault.imports.takers import takers
from vault.screening import patterns
from vault.text import digest

STEP_SECONDS = 0.6
AT_ONCE = 1000
CHARS_AT_ONCE = 4_000_000


def read_some(job: Import, upload: Upload) -> bool:
    """Whether all has now been read."""
    stager, place = Stager(job, upload), Place(**upload.place)
    finished = _read_until(time.monotonic() + STEP_SECONDS, upload, place, stager)
    stager.save()
    upload.place = asdict(place)
    job.share_read = 1 if finished else (upload.bytes_read + place.offset) / max(1, upload.size)
    UploadChunk.objects.filter(job=job, number__range=(stager.first_chunk, upload.position)).delete()
    if finished:
        upload.context = {"wrapper": upload.context.get("wrapper")}
    return finished


def _read_until(deadline: float, upload: Upload, place: Place, stager: "Stager") -> bool:
    for file, last_chunk in uploads.kept(upload):
        try:
            for entries in stager.reader.read(file, place, upload.context):
                stager.add(entries)
                if place.offset and time.monotonic() > deadline:
                    return False
        except Unreadable as error:
            raise Invalid.field("file", f"{file.path}: {error}") from None
        upload.position, upload.bytes_read = last_chunk, upload.bytes_read + file.size
        vars(place).update(vars(Place()))
        if time.monotonic() > deadline:
            return False
    return True


class Stager:
    def __init__(self, job: Import, upload: Upload) -> None:
        self.job, self.upload, self.reader = job, upload, READERS[upload.reader]
        self.first_chunk = upload.position
        self._own: dict[str, Any] = {"vault_id": job.vault_id, "job_id": job.pk}
        self._items: list[StagedItem] = []
        self._edges: list[StagedEdge] = []
        self._extras: list[StagedExtra] = []
        self._remarks: list[Remark] = []
        self._chars = 0

    def add(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Skipped):
                self._remark(Remark.Kind.SKIPPED, entry.path, entry.reason)
            elif isinstance(entry, Edge):
                ends = {"source": self._key(entry.source), "target": self._key(entry.target)}
                label = storable(str(entry.label or "")).strip()[: limits.NAME_CHARS]
                if patterns.find(label, self.job.vault.unscreened):
                    self._remark(Remark.Kind.WARNING, entry.path, "A connection's label was left out by screening.")
                    label = ""
                self._edges.append(StagedEdge(**self._own, path=storable(entry.path), label=label, **ends))
            elif isinstance(entry, Extra):
                self._add_extra(entry)
            else:
                self._add_item(entry)
            waiting = len(self._items) + len(self._edges) + len(self._extras) + len(self._remarks)
            if waiting >= AT_ONCE or self._chars >= CHARS_AT_ONCE:
                self.save()

    def save(self) -> None:
        earlier = StagedItem.objects.filter(key__in=[item.key for item in self._items])
        staged = {item.key: item for item in earlier if item.job_id == self.job.pk}
        for item in self._items:
            if (first := staged.setdefault(item.key, item)) is not item:
                self._merge(first, item)
        new = [item for item in staged.values() if item.pk is None]
        self.job.total += len(new)
        if self.job.total > limits.IMPORT_ITEMS:
            raise Invalid.field("file", f"An import may have at most {limits.IMPORT_ITEMS} memories.")
        for rows in (new, self._edges, self._extras, self._remarks):
            bulk.insert(rows)
        self._items, self._edges, self._extras, self._remarks, self._chars = [], [], [], [], 0

    def _add_item(self, item: Item) -> None:
        key, warnings = self._key(item.key or item.path), list(item.warnings)
        try:
            fields = _as_json(checked(item.fields, warnings))
            earlier = [_as_json(checked(item.fields | changes, warnings)) for changes in item.earlier]
        except Invalid as error:
            self._remark(Remark.Kind.SKIPPED, item.path, error.detail, key)
            return
        for warning in warnings:
            self._remark(Remark.Kind.WARNING, item.path, warning, key)
        path, group, text = map(storable, (item.path, item.group[: limits.TITLE_CHARS], item.source))
        size = max(len(text), sum(len(each.get("content", "")) for each in (*earlier, fields)))
        staged = {"path": path, "group": group, "fields": fields, "text": text, "size": size, "place": item.place}
        self._items.append(StagedItem(**self._own, key=key, earlier=earlier, **staged))
        self._chars += size

    def _add_extra(self, extra: Extra) -> None:
        if extra.kind not in takers:
            self._remark(Remark.Kind.SKIPPED, extra.path, "Nothing here takes this kind of record.")
            return
        warnings = list(extra.warnings)
        fields = storable(as_written(_as_json(tidied(extra.fields, warnings))))
        # Its key has no project in it, so that importing into another does not add it again.
        known = {"kind": extra.kind, "key": digest(extra.kind, storable(extra.key)), "path": storable(extra.path)}
        memories = [self._key(name) for name in extra.memories]
        self._extras.append(
            StagedExtra(**self._own, **known, fields=fields, size=len(fields), memories=memories, warnings=warnings)
        )
        self._chars += len(fields)

    def _merge(self, first: StagedItem, again: StagedItem) -> None:
        fields = self.reader.merged(first.fields, again.fields)
        try:
            if fields is None:
                raise Invalid.field("id", "An earlier item has the same id or name, with other content.")
            if fields != first.fields:
                first.fields, first.text = _as_json(checked(fields, [])), f"{first.text}\n{again.text}"
                if first.pk:
                    first.save()
        except Invalid as error:
            self._remark(Remark.Kind.SKIPPED, again.path, error.detail, again.key)

    def _key(self, name: str) -> str:
        return self.upload.key(storable(name))

    def _remark(self, kind: str, path: str, reason: str, key: str = "") -> None:
        said = {"kind": kind, "path": storable(path), "reason": storable(reason)}
        self._remarks.append(Remark(**self._own, key=key or self._key(path), **said))


def _as_json(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value.isoformat() if isinstance(value, datetime) else value for name, value in fields.items()}
