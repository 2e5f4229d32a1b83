from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from frontend.views.base import page
from frontend.views.forms import posted
from vault.errors import Conflict, Invalid
from vault.llm.actions import model_state, set_model
from vault.llm.api import ModelInput
from vault.pages import vault_page
from vault.tenancy.actor import Actor

RETRIED = "Starkeep tries again by itself."
PROBLEMS = {
    "budget_spent": "The day's budget ran out. Work goes on at midnight UTC, or when you raise the budget.",
    "timed_out": f"The model took too long to answer. {RETRIED}",
    "unreachable": f"The model could not be reached. {RETRIED}",
    "refused": "The model declined to read a text.",
    "truncated": "The model's reply was cut short, and was not used.",
    "invalid_reply": "The model's reply was malformed, and was not used.",
    "http_401": "The operator's key was not accepted. Ask them to check it.",
    "http_402": "The operator's account has a billing problem. Ask them to settle it.",
    "http_403": "The operator's key may not use this model. Ask them to check it.",
    "http_404": "The provider does not know this model. Ask the operator to check its name.",
    "http_429": f"The provider is limiting requests. {RETRIED}",
}


def in_words(problem: str) -> str:
    if problem in PROBLEMS:
        return PROBLEMS[problem]
    if problem.startswith("http_5"):
        return f"The provider is down or overloaded. {RETRIED}"
    return f"The provider did not accept a request ({problem})."


@vault_page
def language_model(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            set_model(actor, **posted(ModelInput, request))
            messages.success(request, "Saved.")
            return redirect("language-model", actor.vault.uuid)
        except (Invalid, Conflict) as refusal:
            error = refusal
    state = model_state(actor)
    return page(
        request,
        actor,
        "settings/model.html",
        error,
        state=state,
        host=urlsplit(settings.ANTHROPIC_BASE_URL).hostname,
        problem=next(((each.day, in_words(each.problem)) for each in state.usage if each.problem), None),
    )
