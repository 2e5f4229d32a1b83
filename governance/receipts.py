"""The ids in a receipt or in the log, as words that a person knows them by."""

from collections.abc import Collection
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, QuerySet, TextField, Value, When
from rest_framework.serializers import Serializer

from governance.canon.models import Record
from governance.claims.models import Claim
from governance.proposals.models import Proposal
from governance.world.models import Entity
from vault.attachments.models import Attachment
from vault.memories.models import Memory
from vault.parts import Receipt, parts
from vault.rest.inputs import shared
from vault.runtime.models import Thread
from vault.tenancy.actor import Actor

NAMED = 200
# The title of a held memory may be the very secret that it is held for.
SAFE_TITLE = Case(When(held_for=None, then="title"), default=Value("A memory in quarantine"), output_field=TextField())


class Name(NamedTuple):
    id: UUID
    text: str
    page: str | None  # the name of its page's route


class Line(NamedTuple):
    outcome: str
    meaning: str
    total: int
    names: list[Name]

    @property
    def unnamed(self) -> int:
        return self.total - len(self.names)


def names_of(actor: Actor, ids: Collection[UUID]) -> dict[UUID, Name]:
    """Only of what the actor may read."""
    sources: list[tuple[QuerySet[Any], str, str | None]] = [
        (Memory.objects.readable_by(actor).annotate(shown=SAFE_TITLE), "shown", "memory"),
        (Attachment.objects.readable_by(actor), "name", None),
        (Thread.objects.readable_by(actor), "name", None),
        (Claim.objects.readable_by(actor), "text__statement", None),
        (Proposal.objects.readable_by(actor), "claim__text__statement", None),
        (Record.objects.readable_by(actor), "claim__text__statement", "why"),
    ]
    if actor.projects is None:  # an entity's own name may have come from any project
        sources.append((Entity.objects.readable_by(actor), "name", None))
    others = {id: Name(id, text, None) for part in parts for id, text in part.names_of(actor, ids).items()}
    return others | {
        id: Name(id, text, page)
        for rows, field, page in sources
        for id, text in rows.filter(uuid__in=ids).values_list("uuid", field)
        if text
    }


def lines_of(actor: Actor, receipt: Receipt, shape: type[Serializer[Any]]) -> list[Line]:
    """In the order of `shape`, whose help texts say what each outcome means."""
    names = names_of(actor, [id for ids in receipt.values() for id in ids[:NAMED]])
    return [
        Line(
            outcome.replace("_", " "), str(field.help_text), len(ids), [names[id] for id in ids[:NAMED] if id in names]
        )
        for outcome, field in shared(shape).fields.items()
        if (ids := receipt.get(outcome))
    ]
