"""The policy editor, the ontology and the digest."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from governance import digest
from governance.console.base import console_page, page
from governance.policy.actions import current_policy, proposers, set_policy
from governance.policy.api import AUTOMATIC_KINDS, PolicyInput
from governance.policy.models import Policy
from governance.world.actions import prescribe
from governance.world.queries import ontology
from governance.world.serializers import OntologyInput
from vault.agents.actions import agents
from vault.errors import Invalid
from vault.rest.inputs import validated
from vault.tenancy.actor import Actor

VERSIONS_SHOWN = 20


@console_page
def policy(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            _save(request, actor)
        except Invalid as refusal:
            error = refusal
        else:
            messages.success(request, "Saved.")
            return redirect("admin:policy", actor.vault.uuid)
    current = current_policy(actor)
    visible = proposers().filter(Q(pk__in=agents(actor)) | Q(sponsor=None), revoked_at=None).order_by("pk")
    shown = {
        "policy": current,
        "rules": [(agent, current.kinds_of(agent)) for agent in visible],
        "kinds": AUTOMATIC_KINDS,
        "versions": Policy.objects.select_related("author").order_by("-version")[:VERSIONS_SHOWN],
        "ontology": ontology(actor),
        "digest": digest.is_subscribed(actor),
    }
    return page(request, actor, "policy", error, **shown)


def _save(request: HttpRequest, actor: Actor) -> None:
    form = request.POST
    if form.get("form") == "digest":
        digest.subscribe(actor, "digest" in form)
    elif form.get("form") == "ontology":
        names = {
            key: [name for name in form.get(key, "").split(",") if name.strip()]
            for key in ("entity_types", "relation_types")
        }
        prescribe(actor, **validated(OntologyInput, names))
    else:
        rules = [
            {"agent": key.removeprefix("agent:"), "kinds": form.getlist(key)}
            for key in form
            if key.startswith("agent:")
        ]
        set_policy(actor, **validated(PolicyInput, {"auto_ratify": rules, "max_waiting": form.get("max_waiting")}))
