"""Lists that come a page at a time, each within a result's budget."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from mcpbridge import budget
from mcpbridge.registry import Partial, Result
from vault.rest.paging import page_of

LIMIT = 20
MOST = 200  # no more would fit


def page_output(item: type[serializers.Serializer[Any]]) -> type[serializers.Serializer[Any]]:
    class PageOutput(Partial):
        results = item(many=True)
        next = serializers.IntegerField(allow_null=True, help_text="Pass it as `cursor` for more.")

    return PageOutput


def page(
    rows: QuerySet[Any], shown: Callable[[Any], Result], limit: int = LIMIT, cursor: int | None = None, key: str = "id"
) -> Result:
    """Newest first."""
    found, following = page_of(rows, min(limit, MOST), cursor, f"-{key}")
    results = [budget.shortened(shown(row), budget.CUT) for row in found]
    fitting = max(sum(total <= budget.ROOM for total in accumulate(budget.size(each) + 1 for each in results)), 1)
    if fitting < len(results):
        following = getattr(found[fitting - 1], key)
    more = {} if following is None else {"truncated": True, "more": f"Call again with cursor={following} for more."}
    return {"results": results[:fitting], "next": following} | more
