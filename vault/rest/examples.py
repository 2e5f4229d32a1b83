"""Examples for the OpenAPI schema. A field's name finds its example, and failing that its type does."""

import json
from typing import Any

from vault.rest.problems import problem

type Schema = dict[str, Any]

# A request's example has these wherever it can, and otherwise only what is required. None leaves it to the type.
LEADING = {
    "content": "The boiler is serviced every May.",
    "query": "heating maintenance",
    "subject": "boiler",
    "attribute": "service month",
    "statement": "The boiler is serviced in May.",
    "name": "Household",
    "kind": None,
    "evidence": None,
    "dry_run": None,
}
WORDS = LEADING | {
    "tags": ["house"],
    "role": "reader",
    "title": "Boiler service",
    "quote": "serviced every May",
    "reason": "The engineer confirmed it.",
    "project": "cottage",
    "speaker": "Ada",
    "thread": "chat-12",
    "external_id": "note-42",
    "label": "follows",
    "action": "memory.created",
}
FORMATS = {
    "uuid": "0b9f6c1e-52a4-4d0c-9a57-3f1d2c7e8b60",
    "date-time": "2031-03-09T14:30:00Z",
    "date": "2031-03-09",
    "uri": "https://example.org/",
    "base64": "SGVsbG8=",
}


def _problem(status: int, code: str, detail: str, **extra: Any) -> Schema:
    return dict(json.loads(problem(status, code, detail, **extra).content))


PROBLEMS = {
    "400": (
        "The request is malformed, or a field is wrong.",
        _problem(
            400, "invalid", "limit: A valid integer is required.", errors={"limit": ["A valid integer is required."]}
        ),
    ),
    "401": (
        "The token is missing, unknown or revoked.",
        _problem(401, "not_authenticated", "Authentication credentials were not provided."),
    ),
    "403": ("The token lacks the right.", _problem(403, "forbidden", "Only a person may curate.")),
    "404": ("It does not exist, or is not yours to see.", _problem(404, "not_found", "No such vault.")),
    "409": (
        "It clashes with what the vault holds.",
        _problem(409, "last_owner", "A vault needs an owner. Make someone else an owner first."),
    ),
    "412": (
        "It has changed since the revision in `If-Match`.",
        _problem(412, "stale_revision", "The memory has changed: its current revision is 3.", revision=3),
    ),
    "4XX": (
        "Another refusal: too large (413), not JSON (415), or too many attempts (429).",
        _problem(413, "too_large", "A request may have at most 32 MB."),
    ),
    "5XX": (
        "The server failed. A write may or may not have happened.",
        _problem(503, "unavailable", "The database is not available. Try again shortly."),
    ),
}


def add_to(document: Schema) -> None:
    """Each JSON request gets a whole example, and the fields of replies each their own."""
    shapes = document["components"]["schemas"]
    operations = [operation for path in document["paths"].values() for operation in path.values()]
    bodies = [operation.get("requestBody", {}).get("content", {}).get("application/json") for operation in operations]
    for body in filter(None, bodies):
        body["example"] = _example("", body["schema"], shapes)
    for shape_name, shape in shapes.items():
        for name, field in shape.get("properties", {}).items():
            if shape_name != "Problem" and (word := _word(name, field)):
                field["examples"] = [word]


def _type(schema: Schema) -> Any:
    kind = schema.get("type")
    return kind[0] if isinstance(kind, list) else kind


def _word(name: str, schema: Schema) -> Any:
    word, is_list = WORDS.get(name), _type(schema) == "array"
    text = schema["items"] if is_list else schema
    is_free = _type(text) == "string" and not text.keys() & {"enum", "format", "pattern"}
    return word if is_free and is_list == isinstance(word, list) else None


def _example(name: str, schema: Schema, shapes: Schema) -> Any:
    if inner := schema.get("allOf") or schema.get("oneOf"):
        return _example(name, inner[0], shapes)
    if "$ref" in schema:
        return _example(name, shapes[schema["$ref"].rpartition("/")[2]], shapes)
    if word := _word(name, schema):
        return word
    if "enum" in schema:
        return WORDS[name] if WORDS.get(name) in filter(None, schema["enum"]) else schema["enum"][0]
    match _type(schema):
        case "object":
            fields = schema.get("properties", {})
            shown = [name for name in fields if name in LEADING or name in schema.get("required", ())]
            return {name: _example(name, fields[name], shapes) for name in shown or list(fields)[:1]}
        case "array":
            return [_example(name, schema["items"], shapes)] * (schema.get("minItems") or 1)
        case "integer" | "number":
            return max(schema.get("minimum", 1), min(schema.get("maximum", 1), 1))
        case "boolean":
            return True
    return FORMATS.get(schema.get("format") or schema.get("contentEncoding", ""), name.replace("_", " "))
