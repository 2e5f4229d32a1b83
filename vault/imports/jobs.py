"""An import goes in short steps, each one transaction, so that it can stop anywhere and any process can go on."""

import time
from collections.abc import Callable
from uuid import UUID

from vault.db.scope import scope
from vault.errors import Forbidden, NotFound, Refusal
from vault.imports import connecting, filing, staging, storing, undoing
from vault.imports.models import Import, Stage, StagedExtra, StagedItem, Upload
from vault.log.models import Event
from vault.log.writer import Log, writing
from vault.tenancy.access import actor_for
from vault.tenancy.actor import Right
from vault.work.consumers import Consumer, Result

UPLOADED, CONFIRMED, UNDONE = "import.uploaded", "import.confirmed", "import.undone"
TURN_SECONDS = 0.3  # after which it starts no further step
CLEARED_AT_ONCE = 20_000


class ImportRunner(Consumer):
    name = "importer"
    derives = False
    actions = (UPLOADED, CONFIRMED, UNDONE)
    urgent = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        event, deadline = events[0], time.monotonic() + TURN_SECONDS
        while (job := step(vault_id, event.object)) and job.stage:
            if time.monotonic() > deadline:
                return Result(event.seq - 1)
        return Result(event.seq)

    def give_up(self, event: Event) -> None:
        fail(event.vault_id, event.object, "The server could not finish the import. Upload it again to go on.")


def run(job: Import, progress: Callable[[Import], object]) -> Import:
    """To its end, in this process."""
    while job.stage:
        if (found := step(job.vault_id, job.uuid)) is None:
            raise NotFound("import")
        found.is_own = job.is_own
        progress(job := found)
    return job


def step(vault_id: int, job_id: UUID) -> Import | None:
    jobs = Import.objects.filter(uuid=job_id)
    try:
        with scope(vault_id):
            job = jobs.first()
            if job is None or job.stage is None:
                return job
            actor = actor_for(job.undone_by or job.author)
            if actor is None:
                raise Forbidden("Whoever started it no longer has access.")
            actor.require(Right.WRITE)
            actor.require_project(job.project)
            stage = job.stage
            if stage in (Stage.READING, Stage.FINISHING):  # these leave the vault to its other writers
                return _step(None, jobs.select_for_update(no_key=True).first(), stage)
            with writing(actor) as log:
                return _step(log, jobs.select_for_update(no_key=True).first(), stage)
    except Refusal as error:
        return fail(vault_id, job_id, error.detail.removeprefix("file: "))


def fail(vault_id: int, job_id: UUID, error: str) -> Import | None:
    with scope(vault_id):
        job = Import.objects.filter(uuid=job_id).select_for_update(no_key=True).first()
        if job and job.stage:
            job.end(Import.Status.FAILED, error)
        return job


def _step(log: Log | None, job: Import | None, stage: str) -> Import | None:
    if job is None or job.stage != stage:  # another process got here first
        return job
    if log and stage == Stage.UNDOING:
        if undoing.undo_some(log, job):
            job.end(Import.Status.UNDONE)
        job.save()
        return job
    upload = Upload.objects.filter(job=job).first()
    if upload is None:
        raise Refusal("Its upload has gone. Upload it again.")
    if stage == Stage.FINISHING:
        _finish(job, upload)
        return job
    if log is None:
        following = staging.read_some(job, upload) and (Stage.COMPARING if job.dry_run else Stage.STORING)
    elif stage == Stage.CONNECTING:
        following = connecting.connect_some(log, job, upload) and Stage.FINISHING
    elif stage == Stage.FILING:
        following = filing.file_some(log, job, upload) and Stage.CONNECTING
    else:
        following = storing.store_some(log, job, upload) and _after_storing(job)
    if following:
        job.stage, upload.position = following, 0
    upload.save()
    job.save()
    return job


def _after_storing(job: Import) -> Stage:
    """Extras come before connections, which could earn a marker that the export is about to bring."""
    return Stage.FILING if StagedExtra.objects.filter(job=job).exists() else Stage.CONNECTING


def _finish(job: Import, upload: Upload) -> None:
    some = StagedItem.objects.filter(job=job).order_by("pk").values("pk")[:CLEARED_AT_ONCE]
    if job.dry_run:
        job.status, job.stage = Import.Status.DONE, None
        job.save()
    elif StagedItem.objects.filter(pk__in=some).delete()[0] < CLEARED_AT_ONCE:
        connecting.count_links(job, upload)
        job.end(Import.Status.DONE)
