"""What each route takes. A fault in a parameter has a code of its own."""

from typing import Any

from django.utils.datastructures import MultiValueDict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from projections.atlas import bounds
from projections.atlas.routes import GLOBAL, PROJECT
from vault.errors import Invalid
from vault.rest import fields
from vault.rest.inputs import Input, from_strings, shared

CODES = {
    "limit": "invalid_limit",
    "case_sensitive": "invalid_boolean",
    "q": "invalid_query",
    "id": "invalid_source_id",
    "focus": "invalid_source_id",
    "cursor": "invalid_cursor",
}


def given(shape: type[Input], query: MultiValueDict[str, Any]) -> dict[str, Any]:
    try:
        return from_strings(shape, query)
    except Invalid as error:
        name = next(iter(error.errors))
        if name not in shared(shape).fields:
            error.code = "unknown_parameter"
        else:
            error.code = CODES.get(name, "invalid_parameter") if name in query else "missing_parameter"
        raise


def _limit(default: int, most: int) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=1, max_value=most, default=default)


def _id(**options: Any) -> fields.Text:
    return fields.Text(bounds.ID_CHARS, **{"help_text": "From the catalog."} | options)


class Pinned(Input):
    revision = fields.Text(64, required=False, help_text="Of an earlier reply. If it has moved, the answer is 409.")


class Paged(Pinned):
    cursor = fields.Text(bounds.CURSOR_CHARS, required=False, help_text="From `next_cursor`.")


class OutlineInput(Pinned):
    scope = fields.Text(bounds.ID_CHARS, required=False, help_text="`global` or `project:NAME`. Default: everything.")

    def validate_scope(self, scope: str) -> str:
        if scope != GLOBAL and not (scope.startswith(PROJECT) and scope != PROJECT):
            raise ValidationError("Give global or project:NAME.")
        return scope


class CatalogInput(OutlineInput, Paged):
    family = fields.Text(bounds.ID_CHARS, required=False)
    limit = _limit(100, 200)


class DocumentInput(Paged):
    id = _id()
    limit = _limit(16_384, bounds.PAGE_BYTES)


class HistoryInput(Paged):
    id = _id()
    limit = _limit(50, 200)


class EventInput(DocumentInput):
    event_id = _id(help_text="From the history.")


class DiffInput(Pinned):
    id = _id()
    old = _id(help_text="A snapshot's `event_id`, or `current`.")
    new = _id(help_text="A snapshot's `event_id`, or `current`.")


class SearchInput(OutlineInput, Paged):
    q = fields.Text(bounds.QUERY_CHARS, trim_whitespace=False)
    case_sensitive = serializers.BooleanField(default=False)
    limit = _limit(25, 100)

    def validate_q(self, query: str) -> str:
        if "\n" in query or "\r" in query:
            raise ValidationError("Search goes line by line, so give one line.")
        return query


class GraphInput(Pinned):
    focus = _id()
    limit = _limit(50, bounds.NODES)


class DialogueInput(Paged):
    id = _id(required=False, help_text="A thread, in a vault. Default: every turn.")
    limit = _limit(10, 50)
