"""The rules that make the OpenAPI schema from the routes. A new route needs no entry here."""

import inspect
import json
import re
from collections import Counter
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from drf_spectacular import openapi
from drf_spectacular.drainage import warn
from rest_framework import serializers

from vault.accounts import service_keys
from vault.rest import examples
from vault.rest.fields import Text
from vault.rest.inputs import Input
from vault.rest.problems import MEDIA_TYPE
from vault.rest.schema import SAFE, Problem

type Schema = dict[str, Any]

BINARY = {"type": "string", "format": "binary"}


class AutoSchema(openapi.AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> Schema | None:
        operation = super().get_operation(*args, **kwargs)
        if operation is None:
            return None
        self.resolve_serializer(Problem, "response")
        operation["summary"] = operation["operationId"].replace("_", " ").capitalize()
        if operation["operationId"] in service_keys.OPERATIONS:
            operation["security"] = [*operation["security"], {"service_key": []}]
        for parameter in operation.get("parameters", []):
            parameter["schema"] = _as_text(parameter["schema"])
        replies = {status: _reply(status, reply) for status, reply in operation["responses"].items() if status < "4"}
        refusals = {status: {"$ref": f"#/components/responses/{status}"} for status in self._refusals(operation)}
        operation["responses"] = replies | refusals
        if safe := operation.get(SAFE) or self._is_safe(operation):
            operation[SAFE] = safe
        return operation

    def get_tags(self) -> list[str]:
        return [_feature(self.view)]

    def get_description(self) -> str:  # type: ignore[override]
        """A class's docstring is for those who read the code."""
        return inspect.cleandoc(getattr(self.view, self.method.lower()).__doc__ or "")

    def _refusals(self, operation: Schema) -> list[str]:
        takes = {parameter["name"] for parameter in operation.get("parameters", [])}
        applies = {"404": "{" in self.path, "409": self.method != "GET", "412": "If-Match" in takes}
        return [status for status in examples.PROBLEMS if applies.get(status, True)]

    def _is_safe(self, operation: Schema) -> bool | str:
        """A write that has 200 beside 201 knows a repeat: by its `external_id`, if it can take one."""
        if not {"200", "201"} <= operation["responses"].keys():
            return self.method == "GET"
        body: Any = self.get_request_serializer()
        return "external_id" if body and "external_id" in body().fields else True

    def _get_serializer_name(self, serializer: Any, direction: Any, bypass_extensions: bool = False) -> str:
        """`MemoryOutput` is `Memory`, and `MemoryInput` stays as it is. `_shortened` drops the feature."""
        shape = getattr(serializer, "child", serializer)
        return f"{_feature(shape)}.{type(shape).__name__.removesuffix('Output')}"

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Schema:
        schema: Schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        schema.pop("description", None)
        if isinstance(serializer, Input) and not serializer.IGNORED:
            schema["additionalProperties"] = False
        return schema

    def _insert_field_validators(self, field: serializers.Field[Any, Any, Any, Any], schema: Schema) -> None:
        super()._insert_field_validators(field, schema)  # type: ignore[no-untyped-call]
        schema.pop("x-spec-enum-id", None)
        if isinstance(field, Text) and field.max_length:
            schema["maxLength"] = field.max_length


def _feature(instance: object) -> str:
    """`memories` for a view or a serializer in `vault.memories`."""
    return type(instance).__module__.split(".")[1]


def _shortened(document: Schema) -> Schema:
    """A shape keeps its feature's name only where another feature has one of the same name."""
    shapes = document["components"]["schemas"]
    uses = Counter(name.partition(".")[2] for name in shapes)

    def short(name: str) -> str:
        feature, _, own = name.partition(".")
        return own if uses[own] == 1 else feature.capitalize() + own

    renamed = {short(name): shapes[name] for name in sorted(shapes, key=short)}
    if len(renamed) < len(shapes):
        warn("Two serializers come to the same name in the schema. Rename one.")
    document["components"]["schemas"] = renamed
    text = json.dumps(document, cls=DjangoJSONEncoder)
    return dict(json.loads(re.sub(r"(?<=#/components/schemas/)\w+\.\w+", lambda match: short(match[0]), text)))


def _as_text(schema: Schema) -> Schema:
    """A URL holds no null, and holds an object as JSON text."""
    if isinstance(schema.get("type"), list):
        return schema | {"type": schema["type"][0]}
    return {"type": "string", "contentMediaType": "application/json"} if schema.get("type") == "object" else schema


def _reply(status: str, reply: Schema) -> Schema:
    content = reply.get("content", {})
    if any(media.get("schema") == BINARY for media in content.values()):
        # Generators take the first type that they know, and must not parse a download.
        reply["content"] = {kind: {} for kind in ("application/octet-stream", *content)}
        reply["content"]["application/octet-stream"] = {"schema": BINARY}
    return reply | {"description": reply.get("description") or {"201": "Created", "202": "Begun"}.get(status, "Done")}


def finish(result: Schema, **context: Any) -> Schema:
    result = _shortened(result)
    components = result["components"]
    components["securitySchemes"]["service_key"] = {
        "type": "http",
        "scheme": "bearer",
        "description": "A service key, which manages the vaults of a product's end users.",
    }
    problem = {"$ref": "#/components/schemas/Problem"}
    components["responses"] = {
        status: {"description": meaning, "content": {MEDIA_TYPE: {"schema": problem, "example": example}}}
        for status, (meaning, example) in examples.PROBLEMS.items()
    }
    examples.add_to(result)
    return result
