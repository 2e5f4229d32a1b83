"""What a merge does to connections, and how it is undone. These steps run under the vault's lock."""

from typing import Any

from django.db.models import Q

from vault.connections.lineage import last_keeper
from vault.connections.linker import relink
from vault.connections.models import CREATED, DELETED, Basis, Connection, Merge, between, ends_within_projects
from vault.connections.titles import edges
from vault.log.writer import Log
from vault.memories.models import Memory

MERGED, UNMERGED = "memory.merged", "memory.unmerged"  # their object is the memory that is kept
INHERITED = ("tags", "pinned", "expires_at")


def copy_connections(log: Log, merge: Merge) -> None:
    """What leads to the memory by its name will find the keeper. All else is copied, whoever can read it."""
    gone, kept = merge.gone_id, merge.kept_id
    others = Connection.objects.filter(Q(source=gone) | Q(target=gone)).exclude(between(gone, kept))
    its_own = list(Connection.objects.filter(Q(source=kept) | Q(target=kept)))
    present = {(each.source_id, each.target_id, each.label, each.basis): each for each in its_own}
    labelled = {(each.source_id, each.target_id, each.label) for each in its_own if not each.removed}
    paired = {end for each in its_own if not each.removed for end in (each.source_id, each.target_id)}
    carried = others.standing().exclude(target=gone, author=None)
    for each in [*carried.order_by("pk"), *others.filter(basis=Basis.TITLE, removed=True)]:
        source, target = (kept if end == gone else end for end in (each.source_id, each.target_id))
        if (source, target, each.label) in labelled or (
            each.basis == Basis.TITLE and {source, target} - {kept} <= paired
        ):
            continue
        # The keeper's text does not say it, so a link that the other's text made becomes the person's own.
        basis = each.basis if each.author_id or each.removed else Basis.MANUAL
        copy = present.get((source, target, each.label, basis))
        if copy and each.removed:
            continue
        copy = copy or Connection(vault_id=each.vault_id, source_id=source, target_id=target, label=each.label)
        copy.basis, copy.removed, copy.merge = basis, each.removed, merge
        copy.author = None if each.removed else log.actor.identity
        copy.save()
        labelled.add((source, target, each.label))
    _announce(log, CREATED, merge)


def undo(log: Log, gone: Memory) -> list[tuple[Memory, dict[str, Any]]] | None:
    """For a memory that leaves the trash. Returns what is to be changed back in its keeper."""
    merge = Merge.objects.filter(gone=gone).select_related("kept").first()
    if merge is None:
        return None
    _announce(log, DELETED, merge)
    targets = set(Connection.objects.filter(merge=merge, basis=Basis.TITLE).values_list("target", flat=True))
    merge.delete()
    edges.redraw(gone.vault_id, targets)
    keeper = Memory.objects.get(pk=last_keeper(merge.kept_id))
    log.append(UNMERGED, keeper.uuid)
    relink([keeper])
    if merge.revision != merge.kept.revision:
        return None  # someone has edited it since, or the merge changed nothing
    before = merge.kept.revisions.filter(number=merge.kept.revision - 1).values(*INHERITED)
    return [(merge.kept, dict(fields)) for fields in before]


def _announce(log: Log, action: str, merge: Merge) -> None:
    # A limited actor can read its own events, and must not learn of connections to other projects.
    for copy in Connection.objects.filter(ends_within_projects(log.actor), merge=merge, removed=False).order_by("pk"):
        log.append(action, copy.uuid)
