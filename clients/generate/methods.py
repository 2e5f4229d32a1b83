"""The schema as the SDKs see it: a method for each operation, which takes all its fields in one shape."""

import json
import re
from dataclasses import dataclass
from typing import Any

type Schema = dict[str, Any]

ROOT, VAULT = "/api/v1/", "/api/v1/vaults/{vault}"
# What a caller may give besides text, in Python and in TypeScript. The thin layers encode these.
ALSO = {
    "date-time": ("str | datetime", "string | Date"),
    "uuid": ("str | UUID", "string"),
    "base64": ("str | bytes", "string"),
    "binary": ("Path | IO[bytes] | tuple[str, bytes]", "Blob"),
}
IF_MATCH = {"type": "integer", "description": "The revision that you edited."}


@dataclass
class Method:
    name: str
    doc: str
    in_vault: bool
    ids: dict[str, tuple[str, str]]  # the path's parameters, with their types in Python and in TypeScript
    route: Schema  # what the thin layers need to send it
    given: str | None  # the shape of its fields
    is_required: bool
    kind: str  # json, page, file or nothing
    reply: str | None  # the shape of its reply, or of a page's items

    @property
    def camel_name(self) -> str:
        return self.name[0] + _pascal(self.name)[1:]


def methods_and_shapes(schema: Schema) -> tuple[list[Method], Schema]:
    shapes = json.loads(json.dumps(schema["components"]["schemas"]))
    methods = [
        _method(path, verb, operation, shapes)
        for path, operations in schema["paths"].items()
        for verb, operation in operations.items()
    ]
    inputs = _reached({method.given for method in methods if method.given}, shapes)
    for name in inputs:
        for field in shapes[name].get("properties", {}).values():
            _widen(field.get("items", field))
    used = inputs | _reached({"Problem", *(method.reply for method in methods if method.reply)}, shapes)
    for name in used:
        for field in shapes[name].get("properties", {}).values():
            for detail in ("minLength", "maxLength", "minimum", "maximum"):  # they would become aliases
                field.get("items", field).pop(detail, None)
            field.pop("examples", None)
    return methods, {name: shapes[name] for name in sorted(used)}


def _method(path: str, verb: str, operation: Schema, shapes: Schema) -> Method:
    name, in_vault = operation["operationId"], path.startswith(VAULT)
    path = path.removeprefix(VAULT if in_vault else ROOT).removeprefix("/")
    parameters = {parameter["name"]: parameter for parameter in operation.get("parameters", [])}
    media_type, media = next(iter(operation.get("requestBody", {}).get("content", {}).items()), (None, None))
    query = [name for name, parameter in parameters.items() if parameter["in"] == "query"]
    given = _given(name, media and _name(media["schema"]), parameters, shapes)
    route = {
        "method": verb.upper(),
        "path": re.sub(r"{\w+}", "{}", path),
        "body": media_type and ("json" if media_type == "application/json" else "form"),
        "query": media and query,
        "safe": verb != "get" and operation.get("x-safe-to-repeat"),
    }
    return Method(
        name,
        " ".join(operation.get("description", "").split()),
        in_vault,
        {id: _id_types(parameters[id]["schema"]) for id in re.findall(r"{(\w+)}", path)},
        {key: value for key, value in route.items() if value or key == "path"},
        given,
        bool(given and shapes[given].get("required")),
        *_reply(name, operation, shapes),
    )


def _id_types(schema: Schema) -> tuple[str, str]:
    if choices := [json.dumps(choice) for choice in schema.get("enum", [])]:
        return f"Literal[{', '.join(choices)}]", " | ".join(choices)
    return ("int", "number") if schema["type"] == "integer" else ALSO.get(schema.get("format", ""), ("str", "string"))


def _given(operation: str, body: str | None, parameters: Schema, shapes: Schema) -> str | None:
    query = {name: parameter for name, parameter in parameters.items() if parameter["in"] == "query"}
    fields = {name: _field(parameter) for name, parameter in query.items()}
    if "If-Match" in parameters:
        fields["if_match"] = IF_MATCH
    if not fields:
        return body
    inherited = shapes[body] if body else {}
    is_plain_list = not body and fields.keys() == {"cursor", "limit"}
    name = "PageArguments" if is_plain_list else f"{_pascal(operation)}Arguments"
    shapes[name] = {
        "type": "object",
        "properties": inherited.get("properties", {}) | fields,
        "required": inherited.get("required", []) + [name for name in query if query[name].get("required")],
    }
    return name


def _field(parameter: Schema) -> Schema:
    is_json = parameter["schema"].get("contentMediaType") == "application/json"
    field: Schema = {"type": "object", "additionalProperties": {}} if is_json else parameter["schema"]
    return field | {key: parameter[key] for key in ("description",) if key in parameter}


def _reply(name: str, operation: Schema, shapes: Schema) -> tuple[str, str | None]:
    content = next(reply for status, reply in operation["responses"].items() if status < "3").get("content")
    if not content:
        return "nothing", None
    shape = content.get("application/json", {}).get("schema")
    if shape is None:
        return "file", None
    if "$ref" not in shape:
        shapes[f"{_pascal(name)}Reply"] = shape
        return "json", f"{_pascal(name)}Reply"
    fields = shapes[_name(shape)].get("properties", {})
    is_page = fields.keys() == {"results", "next"}
    return ("page", _name(fields["results"]["items"])) if is_page else ("json", _name(shape))


def _widen(field: Schema) -> None:
    if also := ALSO.get(field.get("format") or field.get("contentEncoding", "")):
        in_python, in_typescript = also
        field["x-python-type"] = in_python + " | None" * ("null" in field["type"])
        field["x-typescript-type"] = in_typescript + " | null" * ("null" in field["type"])


def _reached(names: set[str], shapes: Schema) -> set[str]:
    more = names | set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps([shapes[name] for name in names])))
    return names if more == names else _reached(more, shapes)


def _name(reference: Schema) -> str:
    return str(reference["$ref"].rpartition("/")[2])


def _pascal(name: str) -> str:
    return name.title().replace("_", "")
