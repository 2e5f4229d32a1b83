"""The log, the agents and what has gone wrong."""

from collections import Counter
from typing import Any
from uuid import UUID

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from rest_framework import serializers

from governance.canon.models import Flag, Record
from governance.console.base import console_page, filled_in, page
from governance.diagnostics.api import DiagnosticOutput, list_diagnostics
from governance.proposals.models import Proposal
from governance.receipts import lines_of
from vault.agents import actions
from vault.agents.serializers import RollbackInput, RollbackOutput
from vault.errors import Invalid
from vault.log.models import Event
from vault.log.verify import Verdict, verify
from vault.memories.models import Memory
from vault.pages import caller_of, is_confirmed
from vault.rest.inputs import Input, from_strings
from vault.rest.outputs import show
from vault.rest.paging import DEFAULT_LIMIT, PageInput, page_of
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor, Right
from vault.work.retry import list_set_aside, retry

# A longer log is verified when the curator asks.
VERIFIED_UNASKED = 2000


class RetryInput(Input):
    id = serializers.UUIDField(required=False)


def log(request: HttpRequest, vault: UUID) -> HttpResponse:
    """The check needs a transaction of its own, so it comes before the page's."""
    verdict = None
    if request.method == "POST" and caller_of(request).memberships().filter(vault__uuid=vault).exists():
        with enter(caller_of(request), vault) as actor:
            may_verify = actor.can(Right.CURATE) and actor.projects is None
        if may_verify:
            verdict = verify(actor.vault.pk)
    return _log(request, vault=vault, verdict=verdict)


@console_page
def _log(request: HttpRequest, actor: Actor, verdict: Verdict | None) -> HttpResponse:
    events = Event.objects.readable_by(actor).select_related("actor")
    found, cursor = page_of(events, DEFAULT_LIMIT, from_strings(PageInput, request.GET).get("cursor"), "-seq")
    checking = {"may_verify": actor.projects is None, "is_short": actor.vault.revision <= VERIFIED_UNASKED}
    return page(request, actor, "log", events=found, cursor=cursor, verdict=verdict, **checking)


@console_page
def agents(request: HttpRequest, actor: Actor) -> HttpResponse:
    found, cursor = page_of(actions.agents(actor), DEFAULT_LIMIT, from_strings(PageInput, request.GET).get("cursor"))
    figures = {agent.pk: Counter[str]() for agent in found}
    for author, count in (
        Memory.objects.readable_by(actor).filter(author__in=found).values_list("author").annotate(Count("pk"))
    ):
        figures[author]["written"] = count
    proposals = Proposal.objects.readable_by(actor).filter(claim__author__in=found)
    for author, status, count in proposals.values_list("claim__author", "status").annotate(Count("pk")):
        figures[author].update({"all": count, status: count})
    return page(request, actor, "agents", agents=[(agent, figures[agent.pk]) for agent in found], cursor=cursor)


@console_page
def rollback(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    agent, is_real = actions.get_agent(actor, id), is_confirmed(request, "since")
    try:
        since = filled_in(RollbackInput, request, "confirm", "previewed").get("since")
    except Invalid as error:
        return page(request, actor, "rollback", error, agent=agent)
    receipt = actions.roll_back(actor, id, since, dry_run=not is_real)
    rows = lines_of(actor, receipt, RollbackOutput)
    return page(request, actor, "rollback", agent=agent, rows=rows, is_real=is_real)


@console_page
def diagnostics(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        retry(actor, **filled_in(RetryInput, request))
        return redirect("admin:diagnostics", actor.vault.uuid)
    found, cursor = page_of(list_diagnostics(actor), DEFAULT_LIMIT, from_strings(PageInput, request.GET).get("cursor"))
    flagged = Record.objects.readable_by(actor).filter(pk__in=Flag.objects.raised().values("record"))
    shown: dict[str, Any] = {
        "diagnostics": [show(DiagnosticOutput, each) | {"at": each.at} for each in found],
        "flagged": flagged.select_related("claim__text", "decision__proposal").order_by("pk")[:DEFAULT_LIMIT],
        "set_aside": list_set_aside(actor).order_by("-pk")[:DEFAULT_LIMIT],
    }
    return page(request, actor, "diagnostics", cursor=cursor, **shown)
