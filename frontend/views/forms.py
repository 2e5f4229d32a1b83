"""Reading what a page sends."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from rest_framework.serializers import ListField

from vault.rest.inputs import Input, shared, validated
from vault.rest.paging import PageInput, page_of

PAGE = 50


def posted(shape: type[Input], request: HttpRequest, **others: Any) -> dict[str, Any]:
    """The shape's fields that are filled in, its files and the `others`."""
    given = {
        name: request.POST.getlist(name) if isinstance(field, ListField) else request.POST[name]
        for name, field in shared(shape).fields.items()
        if any(request.POST.getlist(name))
    }
    return validated(shape, given | request.FILES.dict() | others)


def paged(
    request: HttpRequest, rows: QuerySet[Any], key: str = "-id", limit: int = PAGE
) -> tuple[list[Any], int | None]:
    """The page that the address asks for, and the cursor of the next."""
    return page_of(rows, limit, validated(PageInput, {"cursor": request.GET.get("cursor") or None}).get("cursor"), key)
