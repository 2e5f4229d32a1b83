"""Lists that come a page at a time, each within a result's budget."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet
from rest_framework import serializers

from mcpbridge import budget
from mcpbridge.registry import Result
from vault.rest.paging import page_of

LIMIT = 20


def page_output(item: type[serializers.Serializer[Any]]) -> type[serializers.Serializer[Any]]:
    class PageOutput(serializers.Serializer[Any]):
        results = item(many=True)
        next = serializers.IntegerField(allow_null=True, help_text="Pass it as `cursor` for more.")

    return PageOutput


def page(rows: QuerySet[Any], shown: Callable[[Any], Result], limit: int = LIMIT, cursor: int | None = None) -> Result:
    """Newest first."""
    found, following = page_of(rows, limit, cursor)
    results = [shown(row) for row in found]
    fitting = max(sum(total <= budget.ROOM for total in accumulate(map(budget.size, results))), 1)
    if fitting < len(results):
        following = found[fitting - 1].pk
    more = {} if following is None else {"more": f"Call again with cursor={following} for the next page."}
    return {"results": results[:fitting], "next": following} | more
