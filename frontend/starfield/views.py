"""The starfield's page, and the JSON that its script exchanges under the member's session."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_GET, require_http_methods
from rest_framework.exceptions import ParseError

from frontend import markdown
from frontend.starfield import sky
from frontend.starfield.inputs import EditInput, KinInput, PlacesInput, ReleaseInput, SearchInput
from frontend.views.base import page
from frontend.views.memories import addresses
from vault.connections.actions import create_connection, delete_connection, link_targets, list_connections
from vault.connections.api import ConnectionInput, ConnectionOutput
from vault.errors import Refusal, StaleRevision
from vault.markers.queries import sky_markers
from vault.memories.actions import update_memory
from vault.memories.models import Type, derived_title
from vault.memories.queries import get_memory, list_memories
from vault.memories.serializers import MemoryOutput
from vault.pages import caller_of, vault_page
from vault.rest.inputs import Input, from_strings, validated
from vault.rest.outputs import show
from vault.rest.parsers import JSONParser
from vault.rest.problems import problem
from vault.stars.actions import place_stars, release_stars
from vault.stars.kin import kin_of
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor

MATCHES = 1000
CONNECTIONS_SHOWN = 200

type View = Callable[..., HttpResponse]


@require_GET
@vault_page
def starfield(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require_reading_memories()
    context = {"types": Type.values, "sees_all": actor.projects is None, "markers": sky_markers(actor)}
    return page(request, actor, "starfield/starfield.html", None, **context)


def json_view(*methods: str) -> Callable[[Callable[..., Any]], View]:
    """As `vault_page`, but a refusal is a problem document."""

    def decorate(view: Callable[..., Any]) -> View:
        @require_http_methods(list(methods))
        @wraps(view)
        def inside(request: HttpRequest, vault: UUID, **kwargs: Any) -> HttpResponse:
            if not request.user.is_authenticated:
                return problem(403, "signed_out", "You are signed out. Reload the page to sign in.")
            try:
                with enter(caller_of(request), vault) as actor:
                    reply = view(request, actor, **kwargs) or {}
            except Refusal as error:
                return problem(error.status, error.code, error.detail, **error.extra)
            return JsonResponse(
                reply, json_dumps_params={"separators": (",", ":")}, headers={"Cache-Control": "private, no-store"}
            )

        return inside

    return decorate


def _body(request: HttpRequest, shape: type[Input]) -> dict[str, Any]:
    try:
        return validated(shape, JSONParser().parse(request))
    except ParseError as error:
        raise Refusal(str(error.detail)) from None


@json_view("GET")
def pulse(request: HttpRequest, actor: Actor) -> Any:
    return {"pulse": sky.pulse(actor)}


@gzip_page
@json_view("GET")
def changes(request: HttpRequest, actor: Actor) -> Any:
    return sky.changes(actor, request.GET.get("have", ""))


@json_view("GET")
def search(request: HttpRequest, actor: Actor) -> Any:
    found = list_memories(actor, **from_strings(SearchInput, request.GET))
    return {"ids": list(found.order_by("-id").values_list("uuid", flat=True)[:MATCHES])}


@json_view("POST")
def kin(request: HttpRequest, actor: Actor) -> Any:
    return vars(kin_of(actor, **_body(request, KinInput)))


@json_view("POST", "DELETE")
def positions(request: HttpRequest, actor: Actor) -> Any:
    if request.method == "POST":
        return {"stored": place_stars(actor, **_body(request, PlacesInput))}
    release_stars(actor, **from_strings(ReleaseInput, request.GET))
    return None


@json_view("GET", "PATCH")
def memory(request: HttpRequest, actor: Actor, id: UUID) -> Any:
    """An edit of an older revision is not stored, and gets the present one with `conflict` set."""
    conflict = False
    if request.method == "PATCH":
        given = _body(request, EditInput)
        try:
            update_memory(actor, id, given["changes"], given["revision"])
        except StaleRevision:
            conflict = True
    found = get_memory(actor, id)
    titled = bool(found.origin) or found.title != derived_title(found.content)
    connections = list_connections(actor, id).order_by("label", "pk")[:CONNECTIONS_SHOWN]
    return show(MemoryOutput, found) | {
        "conflict": conflict,
        "titled": titled,
        "html": markdown.render(
            found.content, addresses(actor, link_targets(actor, found)), found.title if titled else None
        ),
        "url": reverse("memory", args=[actor.vault.uuid, id]),
        "connections": [show(ConnectionOutput, each) for each in connections],
    }


@json_view("POST")
def connect(request: HttpRequest, actor: Actor) -> Any:
    return show(ConnectionOutput, create_connection(actor, **_body(request, ConnectionInput))[0])


@json_view("DELETE")
def disconnect(request: HttpRequest, actor: Actor, id: UUID) -> None:
    delete_connection(actor, id)
