"""An uploaded import, from the request that stores it to the worker that runs it."""

from dataclasses import asdict
from functools import partial
from tempfile import TemporaryFile
from typing import IO, Any

from vault.db.scope import scope
from vault.errors import Forbidden, Refusal
from vault.imports import files
from vault.imports.importer import Importer, Options, Report, plan
from vault.imports.models import Import, UploadChunk
from vault.log.models import Event
from vault.log.writer import writing
from vault.tenancy.access import actor_for
from vault.tenancy.actor import Actor
from vault.work.consumers import Consumer, Result
from vault.work.tasks import renew_lease

UPLOADED = "import.uploaded"
CHUNK_BYTES = 2**20


def start_import(actor: Actor, name: str, upload: IO[bytes], options: Options) -> Import:
    report = plan(actor, files.from_stream(name, upload), options)
    with writing(actor) as log:
        job = Import.objects.create(
            vault=actor.vault,
            author=actor.identity,
            file_name=files.clean_path(name),
            options=asdict(options),
            report=asdict(report),
        )
        upload.seek(0)
        for data in iter(partial(upload.read, CHUNK_BYTES), b""):
            UploadChunk.objects.create(vault=actor.vault, job=job, data=data)
        log.append(UPLOADED, job.uuid)
    return job


class ImportRunner(Consumer):
    name = "importer"
    actions = (UPLOADED,)

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        event = events[0]

        def progress(report: Report) -> None:
            counts: dict[str, Any] = vars(report) | {"replaced": [], "skipped": [], "warnings": []}
            with scope(vault_id):
                Import.objects.filter(uuid=event.object, status=Import.Status.RUNNING).update(report=counts)
            renew_lease(vault_id)

        with TemporaryFile() as upload:
            with scope(vault_id):
                job = Import.objects.get(uuid=event.object)
                actor = actor_for(job.author)
                chunks = UploadChunk.objects.filter(job=job).order_by("pk").values_list("data", flat=True)
                upload.writelines(chunks.iterator(chunk_size=1))
            try:
                if actor is None:
                    raise Forbidden("Whoever started the import no longer has access.")
                importer = Importer(actor, Options(**job.options), job.uuid)
                report = importer.import_files(files.from_stream(job.file_name, upload), progress)
            except Refusal as error:
                return Result(event.seq, partial(_end, event, Import.Status.FAILED, error=error.detail))
        return Result(event.seq, partial(_end, event, Import.Status.DONE, report=asdict(report)))

    def give_up(self, event: Event) -> None:
        _end(event, Import.Status.FAILED, error="The server could not finish the import. Upload it again to go on.")


def _end(event: Event, status: str, **outcome: Any) -> None:
    Import.objects.filter(uuid=event.object).update(status=status, **outcome)
    UploadChunk.objects.filter(job__uuid=event.object).delete()
