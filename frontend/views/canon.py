from uuid import UUID

from django.http import HttpRequest, HttpResponse

from frontend.views.base import page
from governance.canon.queries import list_canon
from governance.canon.serializers import CanonListInput
from governance.canon.why import why
from vault.pages import vault_page
from vault.rest.inputs import from_strings
from vault.rest.paging import DEFAULT_LIMIT, page_of
from vault.tenancy.actor import Actor


@vault_page
def canon(request: HttpRequest, actor: Actor) -> HttpResponse:
    given = from_strings(CanonListInput, request.GET)
    position = given.pop("limit", DEFAULT_LIMIT), given.pop("cursor", None)
    records, cursor = page_of(list_canon(actor, **given), *position)
    return page(request, actor, "canon/list.html", records=records, cursor=cursor)


@vault_page
def explain(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    return page(request, actor, "canon/why.html", why=why(actor, id))
