"""Keyset paging: a cursor is the last row's key, so writes between pages shift nothing."""

from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from vault import limits
from vault.rest.inputs import Input

DEFAULT_LIMIT = 100


class PageInput(Input):
    limit = serializers.IntegerField(min_value=1, max_value=limits.PAGE, required=False)
    cursor = serializers.IntegerField(min_value=0, max_value=2**63 - 1, required=False, help_text="From `next`.")


def page_of(
    rows: QuerySet[Any], limit: int = DEFAULT_LIMIT, cursor: int | None = None, key: str = "-id"
) -> tuple[list[Any], int | None]:
    """One page in the order of `key`, and the cursor of the next."""
    column = key.removeprefix("-")
    if cursor is not None:
        rows = rows.filter(**{f"{column}__{'gt' if key == column else 'lt'}": cursor})
    found = list(rows.order_by(key)[: limit + 1])
    return found[:limit], getattr(found[limit - 1], column) if len(found) > limit else None
