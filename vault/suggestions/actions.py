"""A person's review of suggestions. Several are decided together, or none."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q

from vault.connections.actions import connect
from vault.connections.lineage import last_keeper
from vault.connections.models import Basis, Connection
from vault.errors import Conflict, Invalid, NotFound
from vault.log.writer import Log, writing
from vault.memories.models import Memory
from vault.memories.queries import get_memory
from vault.suggestions.merging import merge, never_again, require_person
from vault.suggestions.models import Kind, Suggestion, SuggestionQuerySet
from vault.tenancy.actor import Actor, Right

ACCEPTED, DISMISSED = "suggestion.accepted", "suggestion.dismissed"
DEFAULT_LABEL = "related"


@dataclass(frozen=True)
class Accepted:
    id: UUID
    connection: Connection | None = None
    kept: UUID | None = None


def list_suggestions(actor: Actor, kind: str | None = None, memory: UUID | None = None) -> SuggestionQuerySet:
    require_person(actor, Right.READ)
    found = Suggestion.objects.readable_by(actor).select_related("source", "target")
    if memory:
        end = get_memory(actor, memory)
        found = found.filter(Q(source=end) | Q(target=end))
    return (found.filter(kind=kind) if kind else found).defer("source__content", "target__content")


def accept_suggestion(actor: Actor, id: UUID, label: str | None = None, keep: UUID | None = None) -> Accepted:
    """Connect the pair or, if they are duplicates, merge them into `keep`."""
    with writing(actor) as log:
        [suggestion] = _waiting(actor, [id])
        if label and suggestion.kind == Kind.DUPLICATE:
            raise Invalid.field("label", "Accepting a duplicate merges it, which takes no label.")
        if keep and suggestion.kind != Kind.DUPLICATE:
            raise Invalid.field("keep", "Only a duplicate is merged.")
        if keep not in (None, suggestion.source.uuid, suggestion.target.uuid):
            raise Invalid.field("keep", "Give one of the suggestion's two memories.")
        return _accept(log, suggestion, label, keep)


def accept_suggestions(actor: Actor, ids: Sequence[UUID]) -> list[Accepted]:
    with writing(actor) as log:
        # Connections first, so that the merges carry them along.
        waiting = sorted(_waiting(actor, ids), key=lambda each: each.kind == Kind.DUPLICATE)
        accepted = {each.uuid: _accept(log, each) for each in waiting}
        return [accepted[id] for id in dict.fromkeys(ids)]


def dismiss_suggestions(actor: Actor, ids: Sequence[UUID]) -> None:
    with writing(actor) as log:
        for suggestion in _waiting(actor, ids):
            never_again(suggestion.source, suggestion.target)
            log.append(DISMISSED, suggestion.uuid)


def _waiting(actor: Actor, ids: Sequence[UUID]) -> list[Suggestion]:
    require_person(actor, Right.WRITE)
    found = list(list_suggestions(actor).filter(uuid__in=ids).order_by("pk"))
    if missing := set(ids) - {each.uuid for each in found}:
        raise NotFound(f"waiting suggestion: {min(missing)}")
    return found


def _accept(log: Log, suggestion: Suggestion, label: str | None = None, keep: UUID | None = None) -> Accepted:
    log.append(ACCEPTED, suggestion.uuid)
    Suggestion.objects.filter(pk=suggestion.pk).delete()
    if suggestion.kind == Kind.CONNECTION:
        label = label or suggestion.label or DEFAULT_LABEL
        connection, _ = connect(log, suggestion.source, suggestion.target, label, Basis.SUGGESTED)
        return Accepted(suggestion.uuid, connection=connection)
    if suggestion.differs and not keep:
        raise Conflict(
            f"The memories of suggestion {suggestion.uuid} differ. Accept it alone, and say which to keep.",
            code="choose_which_to_keep",
        )
    # In a batch, either may just have been merged into a third.
    ends = Memory.objects.filter(pk__in=[last_keeper(suggestion.source_id), last_keeper(suggestion.target_id)])
    kept, *others = sorted(ends, key=lambda memory: (memory.uuid != keep, memory.pk))
    for gone in others:
        merge(log, kept, gone)
    return Accepted(suggestion.uuid, kept=kept.uuid)
