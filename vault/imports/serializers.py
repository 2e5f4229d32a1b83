from typing import Any

from rest_framework import serializers

from vault import limits
from vault.imports.formats import FORMATS
from vault.imports.models import Import
from vault.rest import fields
from vault.rest.inputs import Input


class OptionsInput(Input):
    format = fields.Choice(list(FORMATS), required=False, help_text="Default: recognised from the content.")
    project = fields.Label(required=False, allow_null=True)
    source = fields.Text(  # type: ignore[assignment]
        limits.KEY_CHARS, required=False, help_text="Importing a source again updates it. Default: the file's name."
    )
    dry_run = serializers.BooleanField(required=False, help_text="Report, but store no memory.")


class ImportInput(OptionsInput):
    file = serializers.FileField(allow_empty_file=True, help_text="One file, or a ZIP.")


class RemarkOutput(serializers.Serializer[Any]):
    path = serializers.CharField()
    reason = serializers.CharField()


class ImportOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    status = serializers.ChoiceField(Import.Status.values)
    error = serializers.CharField(allow_null=True)
    source = serializers.CharField(source="options.source")  # type: ignore[assignment]
    dry_run = serializers.BooleanField(source="options.dry_run")
    total = serializers.IntegerField(source="report.total")
    processed = serializers.IntegerField(source="report.processed")
    created = serializers.IntegerField(source="report.created")
    updated = serializers.IntegerField(source="report.updated")
    unchanged = serializers.IntegerField(source="report.unchanged")
    links = serializers.IntegerField(source="report.links", help_text="This source's links that lead to a memory.")
    unresolved_links = serializers.IntegerField(source="report.unresolved_links")
    replaced = serializers.ListField(
        source="report.replaced", child=serializers.CharField(), help_text="Updated paths."
    )
    skipped = RemarkOutput(source="report.skipped", many=True)
    warnings = RemarkOutput(source="report.warnings", many=True, help_text="Imported, but not quite as written.")
    created_at = fields.TimeOutput()
