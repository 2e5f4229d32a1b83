"""What can be done to an import. The options come from `OptionsInput`, and the changes from `ItemChanges`."""

from collections.abc import Sequence
from typing import IO, Any
from uuid import UUID

from django.db.models import Count, Q
from django.utils import timezone

from vault import limits
from vault.db.scope import scope
from vault.errors import Conflict, Invalid
from vault.imports import files, formats, jobs, uploads
from vault.imports.cleaning import clean
from vault.imports.connecting import UNRESOLVED
from vault.imports.files import File, Unreadable
from vault.imports.formats.base import Given
from vault.imports.models import WAITS, Import, Outcome, Remark, Stage, StagedItem, Upload, name_digest
from vault.imports.queries import get_import, get_preview
from vault.imports.staging import Stager
from vault.log.writer import writing
from vault.tenancy.actor import Actor, Right
from vault.text import digest, fold


def start_import(actor: Actor, name: str, upload: IO[bytes], **options: Any) -> Import:
    """A worker runs it."""
    actor.require(Right.WRITE)
    options.setdefault("source", files.clean_path(name))
    return receive(actor, files.from_stream(name, upload), **options)


def receive(
    actor: Actor,
    found: Sequence[File],
    source: str,
    project: str | None = None,
    format: str | None = None,
    dry_run: bool = False,
    by_command: bool = False,
) -> Import:
    """Refuse what cannot be imported at all, and keep the rest. The vault is locked only at the very end."""
    actor.require(Right.WRITE)
    actor.require_project(project)
    given = Given(found)
    reader = formats.choose(given, format)
    wanted, skipped = uploads.sorted_out(given, reader)
    try:
        wanted, context = reader.prepared(wanted), reader.survey(given)
    except Unreadable as error:
        raise Invalid.field("file", str(error)) from None
    folder = found[0].wrapper if found[0].wrapper != found[0].path else ""  # a ZIP of one file has none
    origin = name_digest(f"/{reader.name}" if reader.own_ids else fold(source).removesuffix(".zip"))
    with scope(actor.vault.pk):
        job = Import(vault=actor.vault, author=actor.identity, source=source, project=project, dry_run=dry_run)
        job.is_own = True
        upload = Upload(
            vault=actor.vault,
            reader=type(reader).__name__,
            origin=origin,
            namespace=digest(actor.identity.lineage, origin, fold(project or "")),
            wrapper=name_digest(found[0].wrapper),
            by_command=by_command,
            context=clean(context | {"wrapper": folder}, [], limits.METADATA_DEPTH),
        )
        if by_command and not dry_run:
            _take_over(job, upload)
        job.format, job.stage, job.expires_at = reader.name, Stage.READING, timezone.now() + WAITS
        job.save()
        upload.job = job
        stager = Stager(job, upload)
        stager.add(sorted([*skipped, *uploads.keep(upload, wanted, reader.largest)], key=lambda each: each.path))
        stager.save()
        upload.save()
        with writing(actor) as log:
            log.tidy_by(job.expires_at)
            if not by_command:
                log.append(jobs.UPLOADED, job.uuid)
    return job


def _take_over(job: Import, upload: Upload) -> None:
    """A command that was stopped and is run again stays one import, which one undo takes back."""
    stopped = Upload.objects.filter(by_command=True, namespace=upload.namespace, job__dry_run=False).values("job")
    earlier = Import.objects.filter(pk__in=stopped, source=job.source).select_for_update(no_key=True).first()
    if earlier:
        earlier.end(Import.Status.FAILED)
        Remark.objects.filter(job=earlier).exclude(kind__in=[Remark.Kind.REPLACED, Remark.Kind.QUARANTINED]).delete()
        job.pk, job.uuid, job.extras_made = earlier.pk, earlier.uuid, earlier.extras_made


def change_items(
    actor: Actor,
    import_id: UUID,
    items: list[int] | None = None,
    group: str | None = None,
    extras: list[str] | None = None,
    **changes: Any,
) -> Import:
    """Give a `type` to some items of a preview, or say whether they are `dropped`. With none named, to all items."""
    if not changes:
        raise Invalid.field("type", "Give a type, or dropped.")
    with writing(actor):
        job = get_preview(actor, import_id, lock=True)
        which = {name: value for name, value in (("pk__in", items), ("group", group)) if value is not None}
        if which or extras is None:
            StagedItem.objects.filter(job=job, **which).update(**changes)
        for kind in extras or ():
            if kind not in job.extras or "dropped" not in changes:
                raise Invalid.field("extras", f"Give dropped, and kinds from: {', '.join(job.extras) or 'none'}.")
            job.extras[kind]["dropped"] = changes["dropped"]
        recount(job)
        return job


def recount(preview: Import) -> None:
    items = StagedItem.objects.filter(job=preview)
    counts = dict(items.filter(dropped=False).values_list("outcome").annotate(Count("pk")))
    for outcome in (Outcome.CREATED, Outcome.UPDATED, Outcome.UNCHANGED):
        setattr(preview, outcome, counts.get(outcome, 0))
    preview.total = preview.processed = items.count()
    preview.dropped = preview.total - sum(counts.values())
    preview.save()


def confirm_import(actor: Actor, import_id: UUID) -> Import:
    """Go ahead with a dry run. Each item is compared again, with the vault as it is by then."""
    with writing(actor) as log:
        job = get_preview(actor, import_id, lock=True)
        actor.require(Right.WRITE)
        actor.require_project(job.project)
        from_comparing = Q(memory__isnull=False) | Q(kind=Remark.Kind.QUARANTINED) | Q(reason=UNRESOLVED)
        Remark.objects.filter(from_comparing | Q(private=True), job=job).delete()
        job.dry_run, job.status, job.stage = False, Import.Status.RUNNING, Stage.STORING
        job.processed = job.created = job.updated = job.unchanged = job.links = job.unresolved_links = 0
        job.extras = {kind: counts | {"created": 0, "unchanged": 0} for kind, counts in job.extras.items()}
        job.expires_at = log.now + WAITS
        job.save()
        log.tidy_by(job.expires_at)
        log.append(jobs.CONFIRMED, job.uuid)
        return job


def discard_import(actor: Actor, import_id: UUID) -> None:
    with writing(actor):
        job = get_import(actor, import_id, lock=True)
        if not job.dry_run:
            raise Conflict("Only a dry run can be discarded. Undo the import instead.", code="not_a_dry_run")
        job.delete()


def undo_import(actor: Actor, import_id: UUID) -> Import:
    """One that is still running stops first. A worker does the rest."""
    with writing(actor) as log:
        job = get_import(actor, import_id, lock=True)
        actor.require(Right.DELETE)
        actor.require_project(job.project)
        if job.dry_run:
            raise Conflict("A dry run has stored nothing to undo.", code="dry_run")
        if job.status != Import.Status.UNDONE and job.stage != Stage.UNDOING:
            job.end(Import.Status.RUNNING)
            job.stage, job.undone_by = Stage.UNDOING, actor.identity
            job.save()
            log.append(jobs.UNDONE, job.uuid)
        return job
