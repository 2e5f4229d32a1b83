from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from frontend import finding
from frontend.sample.build import sample_vault
from frontend.views.base import page
from governance.canon.models import Record
from governance.contradictions.models import Contradiction
from governance.proposals.models import Proposal
from governance.proposals.models import Status as ProposalStatus
from vault.accounts.models import Account
from vault.errors import Conflict, Invalid
from vault.memories.actions import create_memory
from vault.memories.models import Status, Type
from vault.memories.queries import list_memories
from vault.memories.serializers import MemoryInput
from vault.pages import form_data, vault_page
from vault.rest.inputs import validated
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity

SHOWN = 6
WAITING_SHOWN = 4
MOST_COUNTED = 100


@vault_page
def overview(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            memory, is_new = create_memory(actor, validated(MemoryInput, form_data(request)))
        except (Invalid, Conflict) as refusal:
            error = refusal
        else:
            if memory.status == Status.QUARANTINED:
                return redirect("memory", actor.vault.uuid, memory.uuid)
            messages.success(request, "Remembered." if is_new else "You have written that already.")
            return redirect("overview", actor.vault.uuid)
    recent = list(finding.briefly(list_memories(actor)).order_by("-pk")[: 2 * SHOWN])
    since, writes = finding.last_visit(actor), finding.agents_writes(actor, SHOWN)
    steps = {
        "written": bool(recent),
        "connected": Identity.objects.filter(kind=Identity.Kind.AGENT).exists(),
        "ratified": Record.objects.readable_by(actor).exists(),
    }
    return page(
        request,
        actor,
        "home/overview.html",
        error,
        types=Type.values,
        recent=recent,
        others=[memory for memory in recent if memory.pk not in {each.memory_id for each in writes}][:SHOWN],
        since=since,
        writes=[(revision, since is None or revision.created_at > since) for revision in writes],
        steps=None if all(steps.values()) else steps,
        **_what_waits(actor),
    )


def _what_waits(actor: Actor) -> dict[str, Any]:
    proposals = Proposal.objects.readable_by(actor).filter(status=ProposalStatus.PROPOSED)
    return {
        "proposals": proposals.select_related("claim__text", "claim__author").order_by("-pk")[:WAITING_SHOWN],
        "disputes": Contradiction.objects.readable_by(actor).open()[:MOST_COUNTED].count(),
        "quarantined": list_memories(actor, status=Status.QUARANTINED)[:MOST_COUNTED].count(),
        "most_counted": MOST_COUNTED,
    }


@require_POST
@login_required
def sample(request: HttpRequest) -> HttpResponse:
    return redirect("overview", sample_vault(cast("Account", request.user)).uuid)
