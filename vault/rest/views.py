from collections.abc import Callable
from contextlib import ExitStack
from typing import Any, cast

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from vault.addresses import absolute
from vault.rest.inputs import Input, from_strings, validated
from vault.rest.outputs import show
from vault.rest.paging import PageInput, page_of
from vault.rest.schema import Shape
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import Actor


class View(APIView):
    metadata_class = None

    @property
    def caller(self) -> Caller:
        return cast("Caller", self.request.auth)

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        renderer = self.get_renderers()[0]  # there is only JSON
        return renderer, renderer.media_type

    def body(self, shape: type[Input]) -> dict[str, Any]:
        return validated(shape, self.request.data if self.request.stream else {})

    def query(self, shape: type[Input]) -> dict[str, Any]:
        return from_strings(shape, self.request.query_params)

    def page(
        self, shape: Shape, query: type[PageInput], rows: Callable[..., QuerySet[Any]], key: str = "-id"
    ) -> Response:
        """`rows` is called with the query's own fields."""
        given = self.query(query)
        position = {name: given.pop(name) for name in ("limit", "cursor") if name in given}
        found, cursor = page_of(rows(**given), key=key, **position)
        here = absolute(self.request, self.request.get_full_path())
        following = None if cursor is None else replace_query_param(here, "cursor", cursor)
        return Response({"results": [show(shape, row) for row in found], "next": following})


class VaultView(View):
    """Runs as one transaction in the vault that the URL names. It commits before the reply is sent."""

    actor: Actor

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        self._vault = kwargs.pop("vault")
        with ExitStack() as self._transaction:
            return super().dispatch(request, *args, **kwargs)

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        self.actor = self._transaction.enter_context(enter(self.caller, self._vault))

    def commit(self) -> None:
        self._transaction.close()

    def handle_exception(self, exc: Exception) -> Response:
        self._transaction.__exit__(type(exc), exc, exc.__traceback__)
        return super().handle_exception(exc)
