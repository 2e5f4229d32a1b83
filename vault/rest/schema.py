"""Describes a route for OpenAPI."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers

type Shape = type[serializers.Serializer[Any]]

# Tells the SDKs that they may send a request again: true, or the field that makes it so.
SAFE = "x-safe-to-repeat"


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
    name = item.__name__.removesuffix("Output") + "Page"
    return type(name, (serializers.Serializer,), fields | {"__module__": item.__module__})


def operation[View: Callable[..., Any]](
    name: str,
    *,
    body: Shape | None = None,
    query: Shape | None = None,
    reply: Shape | None = None,
    page: Shape | None = None,
    status: int | tuple[int, ...] = 200,
    parameters: Sequence[Any] = (),
    safe: bool = False,
) -> Callable[[View], View]:
    """`name` becomes the SDKs' method. `safe` is for a POST that only reads."""
    statuses = status if isinstance(status, tuple) else (status,)
    responses: dict[Any, Any] = dict.fromkeys(statuses, _page(page) if page else reply)
    describe = extend_schema(
        operation_id=name,
        request=body,
        parameters=[*parameters, query] if query else parameters,
        responses=responses,
        extensions={SAFE: True} if safe else None,
    )

    def decorate(view: View) -> View:
        vars(view)["operation"] = name
        return describe(view)

    return decorate
