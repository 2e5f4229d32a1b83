"""Canon by subject, why the vault believes each record, and proposing a claim."""

from collections import defaultdict
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models import F, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from frontend import markdown
from frontend.passages import source_of
from frontend.views.base import page
from governance.canon.models import RecordQuerySet
from governance.canon.queries import list_canon
from governance.canon.serializers import CanonListInput
from governance.canon.why import why
from governance.claims.models import Kind
from governance.proposals import gates
from governance.proposals.models import Status
from governance.proposals.propose import propose
from governance.proposals.serializers import ProposalInput
from governance.world.queries import list_entities
from vault import limits
from vault.errors import Conflict, Forbidden, Invalid
from vault.memories.models import Memory
from vault.memories.queries import get_memory
from vault.pages import form_data, vault_page
from vault.rest import fields
from vault.rest.inputs import from_strings, validated
from vault.rest.paging import DEFAULT_LIMIT
from vault.tenancy.actor import Actor, Right

SHORT_MEMORY = 500
SUBJECTS_OFFERED = 200


class BrowseInput(CanonListInput):
    as_of = fields.Time(end_of_day=True)
    valid_at = fields.Time(end_of_day=True)
    query = fields.Label(required=False)


@vault_page
def canon(request: HttpRequest, actor: Actor) -> HttpResponse:
    try:
        given = from_strings(BrowseInput, request.GET)
    except Invalid as error:
        return page(request, actor, "canon/list.html", error)
    limit, cursor, query = given.pop("limit", DEFAULT_LIMIT), given.pop("cursor", None), given.pop("query", None)
    found = list_canon(actor, **given)
    if query:
        found = found.filter(claim__slot__entity__in=list_entities(actor, query=query).values("pk"))
    records, subjects = list(_alphabetical(found, cursor)[: limit + 1]), defaultdict(list)
    for record in records[:limit]:
        subjects[record.about].append(record)
    following = records[limit].pk if len(records) > limit else None
    return page(request, actor, "canon/list.html", subjects=list(subjects.values()), cursor=following, given=given)


def _alphabetical(records: RecordQuerySet, first: int | None) -> Any:
    named: Any = records.annotate(name=F("claim__slot__name__subject")).filter(name__isnull=False)
    if first is not None and (name := named.filter(pk=first).values_list("name", flat=True).first()) is not None:
        named = named.filter(Q(name__gt=name) | Q(pk__gte=first), name__gte=name)
    return named.order_by("name", "pk")


@vault_page
def explain(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = why(actor, id)
    checks = [(gate, gates.explain(gate)) for gate in found.decision.gates]
    return page(request, actor, "canon/why.html", why=found, gates=checks)


@vault_page
def propose_from(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    memory, values, error = get_memory(actor, id), form_data(request), None
    actor.require(Right.PROPOSE)
    if "quote" not in values:
        values = _first_draft(memory, values.get("selected", ""))
    else:
        try:
            return _propose(request, actor, memory, values)
        except (Invalid, Conflict, Forbidden) as refusal:
            error = refusal
    subjects = list_entities(actor).order_by("-pk")[:SUBJECTS_OFFERED]
    offers = {"kinds": Kind.values, "subjects": subjects}
    return page(request, actor, "canon/propose.html", error, memory=memory, values=values, **offers)


def _first_draft(memory: Memory, selected: str) -> dict[str, str]:
    if selected := selected.strip()[: limits.QUOTE_CHARS]:
        quote = source_of(selected, memory.content) or selected
    else:
        quote = (memory.content.strip() or memory.title) if len(memory.content) <= SHORT_MEMORY else ""
    statement = " ".join(selected.split()) or markdown.as_text(quote)
    return {"quote": quote, "statement": statement, "project": memory.project or "", "revision": str(memory.revision)}


def _propose(request: HttpRequest, actor: Actor, memory: Memory, values: dict[str, str]) -> HttpResponse:
    claim = {name: value for name, value in values.items() if value and name not in ("quote", "revision")}
    quote = values["quote"].strip()
    evidence = {
        "memory": memory.uuid,
        "quote": source_of(quote, memory.content) or quote,
        "revision": values.get("revision"),
    }
    proposal, is_new = propose(actor, validated(ProposalInput, claim | {"evidence": [evidence]}))
    if proposal.status == Status.REJECTED:
        reasons = " ".join(gates.explain(gate) for gate in proposal.gates if not gate["passed"])
        raise Conflict(f"The claim was rejected. {reasons or 'A curator has turned it down before.'}")
    messages.success(request, "Proposed. It waits for a curator." if is_new else "That claim has been made already.")
    return redirect("memory", actor.vault.uuid, memory.uuid)
