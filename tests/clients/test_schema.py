"""What holds for every operation, whenever it was added."""

import json
import re

import jsonschema
import pytest
from django.urls import path as url
from drf_spectacular.generators import SchemaGenerator
from rest_framework.serializers import CharField, Serializer

from clients.generate.programs import require_no_warning
from vault.rest.schema import operation as route_of
from vault.rest.views import View


@pytest.fixture(scope="module")
def schema():
    return SchemaGenerator().get_schema(public=True)


@pytest.fixture(scope="module")
def operations(schema):
    return {operation["operationId"]: operation for path in schema["paths"].values() for operation in path.values()}


def test_names_are_chosen_and_not_made_from_paths_or_classes(schema, operations):
    assert not [name for name in operations if not re.fullmatch("[a-z]+(_[a-z]+)*", name) or name.startswith("vaults_")]
    assert not [name for name in schema["components"]["schemas"] if re.search("^Patched|(Output|InputRequest)$", name)]


def test_two_features_may_use_one_name():
    def route(feature):
        shape = type("EntryOutput", (Serializer,), {"__module__": f"vault.{feature}.api", feature: CharField()})
        get = route_of(f"list_{feature}", page=shape)(lambda self, request: None)
        return url(feature, type("Entries", (View,), {"__module__": shape.__module__, "get": get}).as_view())

    shapes = SchemaGenerator(patterns=[route("diary"), route("ledger")]).get_schema(public=True)["components"][
        "schemas"
    ]
    assert list(shapes) == ["DiaryEntry", "DiaryEntryPage", "LedgerEntry", "LedgerEntryPage", "Problem"]
    assert shapes["LedgerEntryPage"]["properties"]["results"]["items"] == {"$ref": "#/components/schemas/LedgerEntry"}


def test_a_mere_warning_from_openapi_python_client_fails_the_check(capfd):
    reply = {"description": "Done", "content": {"application/x-unknown": {"schema": {"type": "string"}}}}
    paths = {"/things": {"get": {"operationId": "list_things", "responses": {"200": reply}}}}
    with pytest.raises(SystemExit):
        require_no_warning(json.dumps({"openapi": "3.1.0", "info": {"title": "T", "version": "1"}, "paths": paths}))
    assert "Warning(s) encountered" in capfd.readouterr().err


def test_every_operation_types_its_errors(schema, operations):
    for operation in operations.values():
        assert {"400", "401", "403", "5XX"} <= operation["responses"].keys()
    assert "412" in operations["update_memory"]["responses"]
    for reply in schema["components"]["responses"].values():
        jsonschema.validate(
            reply["content"]["application/problem+json"]["example"], schema["components"]["schemas"]["Problem"]
        )


def test_every_json_request_has_an_example_that_fits(schema, operations):
    for operation in operations.values():
        if body := operation.get("requestBody", {}).get("content", {}).get("application/json"):
            validator = jsonschema.Draft202012Validator(body["schema"] | {"components": schema["components"]})
            validator.validate(body["example"])


def test_the_examples_tell_one_story_that_the_server_accepts(owner, operations):
    def example(name):
        return operations[name]["requestBody"]["content"]["application/json"]["example"]

    memory, proposal = owner.post("memories", 201, **example("create_memory")), example("propose")
    proposal["evidence"][0]["memory"] = memory["id"]
    owner.ratify(owner.post("proposals", 201, **proposal), **example("ratify"))
    owner.post("erase", **example("erase"))  # only a preview
    assert owner.canon() == [proposal["statement"]]
