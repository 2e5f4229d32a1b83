"""Describes a route for OpenAPI."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers

from vault.rest.problems import MEDIA_TYPE

type Shape = type[serializers.Serializer[Any]]


class Problem(serializers.Serializer[Any]):
    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable; meant for programs.")
    detail = serializers.CharField()
    errors = serializers.DictField(  # type: ignore[assignment]
        child=serializers.ListField(child=serializers.CharField()), required=False, help_text="Messages by field."
    )


@cache
def _page(item: Shape) -> Any:
    fields: dict[str, Any] = {"results": item(many=True), "next": serializers.URLField(allow_null=True)}
    return inline_serializer(item.__name__.removesuffix("Output") + "Page", fields)


def operation[View: Callable[..., Any]](
    name: str,
    *,
    body: Shape | None = None,
    query: Shape | None = None,
    reply: Shape | None = None,
    page: Shape | None = None,
    status: int | tuple[int, ...] = 200,
    parameters: Sequence[Any] = (),
) -> Callable[[View], View]:
    statuses = status if isinstance(status, tuple) else (status,)
    responses: dict[Any, Any] = dict.fromkeys(statuses, _page(page) if page else reply)
    return extend_schema(
        operation_id=name,
        request=body,
        parameters=[*parameters, query] if query else parameters,
        responses=responses | {("4XX", MEDIA_TYPE): Problem},
    )
