"""Makes the connections that an export lists, once all its memories exist. Links in text are the linker's."""

from django.db.models import Q

from vault.connections.models import CREATED, Basis, Connection, Link
from vault.db import bulk
from vault.imports.models import Import, ImportedConnection, Remark, StagedEdge, StagedItem, Upload
from vault.imports.storing import newest_sources
from vault.log.writer import Log
from vault.memories.models import Memory, Status

AT_ONCE = 1000
UNRESOLVED = "A connection to something that is not in the file, was dropped or is in the trash."

type Wanted = tuple[int, int, str]


def connect_some(log: Log, job: Import, upload: Upload) -> bool:
    """Whether there was nothing left."""
    edges = list(StagedEdge.objects.filter(job=job, pk__gt=upload.position).order_by("pk")[:AT_ONCE])
    if not edges:
        return True
    upload.position = edges[-1].pk
    keys = {key for edge in edges for key in (edge.source, edge.target)}
    ends = {key: memory.pk for key, memory in reachable(log, keys).items()}
    if job.dry_run:
        ends |= dict(StagedItem.objects.filter(job=job, key__in=keys).values_list("key", "pk"))
    loose = [edge for edge in edges if edge.source not in ends or edge.target not in ends]
    joined = [edge for edge in edges if edge.source in ends and edge.target in ends and edge.source != edge.target]
    wanted = list(dict.fromkeys((ends[edge.source], ends[edge.target], edge.label) for edge in joined))
    job.links, job.unresolved_links = job.links + len(wanted), job.unresolved_links + len(loose)
    own = {"vault_id": job.vault_id, "job_id": job.pk}
    bulk.insert([Remark(**own, key="", kind=Remark.Kind.SKIPPED, path=e.path, reason=UNRESOLVED) for e in loose])
    if not job.dry_run:
        bulk.insert([ImportedConnection(**own, connection_id=made.pk) for made in _connect(log, wanted)])
    return False


def reachable(log: Log, keys: set[str]) -> dict[str, Memory]:
    return {
        key: source.memory
        for key, source in newest_sources(keys).items()
        if source.memory.present_status != Status.TRASHED and log.actor.reaches(source.memory.project)
    }


def count_links(job: Import, upload: Upload) -> None:
    its_own = Q(source__author=job.author_id) | Q(source__author__uuid=job.author.lineage)
    links = Link.objects.filter(its_own, source__origin=upload.origin)
    unresolved = links.filter(target=None).count()
    job.links, job.unresolved_links = job.links + links.count() - unresolved, job.unresolved_links + unresolved


def _connect(log: Log, wanted: list[Wanted]) -> list[Connection]:
    author = log.actor.identity
    drafts = [
        Connection(vault_id=author.vault_id, source_id=a, target_id=b, label=label, basis=Basis.MANUAL, author=author)
        for a, b, label in wanted
    ]
    bulk.insert_unless_present(drafts)
    present = {(each.source_id, each.target_id, each.label) for each in drafts if each.pk is None}
    # One that an undo removed comes back. One that someone removed after it was imported does not.
    removed = Connection.objects.filter(source__in={a for a, _, _ in present}, basis=Basis.MANUAL, removed=True)
    again = {each.pk: each for each in removed if (each.source_id, each.target_id, each.label) in present}
    for pk in ImportedConnection.objects.filter(connection__in=list(again)).values_list("connection", flat=True):
        again.pop(pk, None)
    Connection.objects.filter(pk__in=list(again)).update(removed=False, author=author)
    made = [*(each for each in drafts if each.pk), *again.values()]
    for connection in made:
        log.append(CREATED, connection.uuid)
    return made
