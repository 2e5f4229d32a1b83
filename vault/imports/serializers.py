from typing import Any

from django.db.models import Count
from rest_framework import serializers

from vault import limits
from vault.imports import formats
from vault.imports.models import Import, Outcome, Remark, Stage, StagedItem
from vault.memories.models import Type, derived_title
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.paging import PageInput
from vault.tenancy.serializers import ActorOutput

EXCERPT_CHARS = 300


class OptionsInput(Input):
    format = fields.Choice(formats.NAMES, required=False, help_text="Default: recognised from the content.")
    project = fields.Label(required=False, allow_null=True)
    source = fields.Text(  # type: ignore[assignment]
        limits.KEY_CHARS, required=False, help_text="Importing a source again updates it. Default: the file's name."
    )
    dry_run = serializers.BooleanField(required=False, help_text="Store no memory, but keep a preview for a day.")


class ImportInput(OptionsInput):
    file = serializers.FileField(allow_empty_file=True, help_text="One file, or a ZIP.")


class RemarkListInput(PageInput):
    kind = fields.Choice(Remark.Kind.values, required=False)


class ItemListInput(PageInput):
    group = fields.Text(limits.TITLE_CHARS, required=False, allow_blank=True, trim_whitespace=False)
    outcome = fields.Choice(Outcome.values, required=False)
    dropped = serializers.BooleanField(required=False)


class ItemChanges(Input):
    items = serializers.ListField(
        child=serializers.IntegerField(min_value=1, max_value=2**63 - 1),
        required=False,
        max_length=limits.BATCH,
        help_text="Their ids. With no items, group or extras, every item changes.",
    )
    group = fields.Text(limits.TITLE_CHARS, required=False, allow_blank=True, trim_whitespace=False)
    extras = fields.Words(child=fields.Text(limits.NAME_CHARS), required=False, help_text="Kinds to drop or take in.")
    type = fields.Choice(Type.values, required=False)
    dropped = serializers.BooleanField(required=False)


class ItemOutput(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    path = serializers.CharField()
    group = serializers.CharField(help_text="Its folder, conversation or user.")
    outcome = serializers.ChoiceField(Outcome.values, help_text="What going ahead would do.")
    dropped = serializers.BooleanField()
    type = serializers.ChoiceField(Type.values)
    title = serializers.CharField()
    excerpt = serializers.CharField()
    tags = serializers.ListField(child=serializers.CharField())
    occurred_at = serializers.DateTimeField(allow_null=True)
    speaker = serializers.CharField(allow_null=True)
    thread = serializers.CharField(allow_null=True)

    def to_representation(self, item: StagedItem) -> Any:
        written, content = item.fields, item.fields.get("content", "")
        shown = {
            "type": item.type or written["type"],
            "title": written.get("title") or derived_title(content),
            "excerpt": content[:EXCERPT_CHARS],
            "occurred_at": (at := written.get("occurred_at")) and at.replace("+00:00", "Z"),
        }
        return super().to_representation({"tags": []} | written | vars(item) | shown)


class GroupOutput(serializers.Serializer[Any]):
    group = serializers.CharField()
    items = serializers.IntegerField()
    left_out = serializers.IntegerField(help_text="How many of them are dropped.")


class RemarkOutput(serializers.Serializer[Any]):
    path = serializers.CharField()
    reason = serializers.CharField()


class KindOfRemarkOutput(RemarkOutput):
    kind = serializers.ChoiceField(Remark.Kind.values)


class ExtraOutput(serializers.Serializer[Any]):
    kind = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    created = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    removed = serializers.IntegerField(help_text="By an undo.")
    dropped = serializers.BooleanField(help_text="The whole kind was left out in the preview.")


class ImportSummaryOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    status = serializers.ChoiceField(Import.Status.values)
    stage = serializers.ChoiceField(Stage.values, allow_null=True, help_text="While it is running.")
    progress = serializers.FloatField(help_text="From 0 to 1.")
    error = serializers.CharField(allow_null=True)
    source = serializers.CharField()  # type: ignore[assignment]
    format = serializers.CharField()
    project = serializers.CharField(allow_null=True)
    dry_run = serializers.BooleanField()
    author = ActorOutput()
    total = serializers.IntegerField(help_text="Items read so far.")
    processed = serializers.IntegerField()
    created = serializers.IntegerField()
    updated = serializers.IntegerField()
    unchanged = serializers.IntegerField()
    dropped = serializers.IntegerField(help_text="Left out in the preview.")
    links = serializers.IntegerField(help_text="This source's links and connections that lead to a memory.")
    unresolved_links = serializers.IntegerField()
    trashed = serializers.IntegerField(help_text="By an undo.")
    reverted = serializers.IntegerField(help_text="By an undo.")
    kept = serializers.IntegerField(help_text="By an undo, because someone had worked on them.")
    created_at = fields.TimeOutput()
    expires_at = fields.TimeOutput(allow_null=True, help_text="When a preview or an unfinished upload goes.")


class ImportOutput(ImportSummaryOutput):
    """The lists are empty while it is running, and hold at most 10,000 each."""

    skipped = RemarkOutput(many=True)
    warnings = RemarkOutput(many=True, help_text="Imported, but not quite as written.")
    replaced = serializers.ListField(child=serializers.CharField(), help_text="Updated paths.")
    quarantined = serializers.ListField(child=serializers.CharField(), help_text="Paths that screening holds.")
    remarks = serializers.DictField(child=serializers.IntegerField(), help_text="How many there are of each kind.")
    extras = ExtraOutput(many=True, help_text="What is not a memory, such as a journal. For the importer alone.")

    def to_representation(self, job: Import) -> Any:
        remarks = Remark.objects.none() if job.stage else job.remarks.order_by()
        counts = dict.fromkeys(Remark.Kind.values, 0) | dict(remarks.values_list("kind").annotate(Count("pk")))

        def first(kind: str) -> list[Remark]:
            return list(remarks.filter(kind=kind).order_by("pk")[: min(counts[kind], limits.IMPORT_REMARKS_SHOWN)])

        lists = {
            "skipped": first(Remark.Kind.SKIPPED),
            "warnings": first(Remark.Kind.WARNING),
            "replaced": [remark.path for remark in first(Remark.Kind.REPLACED)],
            "quarantined": [remark.path for remark in first(Remark.Kind.QUARANTINED)],
            "remarks": counts,
            "extras": job.own_extras,
        }
        return super().to_representation(vars(job) | {"author": job.author, "progress": job.progress} | lists)
