"""What each route gives."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, ChoiceField, IntegerField

from projections.atlas.blocks import TYPES
from projections.atlas.source import Nature, Proof, Representation
from vault.rest.fields import Choice, Metadata


class Output(serializers.Serializer[Any]):
    pass


class AtlasGapOutput(Output):
    scope = CharField()
    reason = CharField()
    count = IntegerField()


class Reply(Output):
    revision = CharField(help_text="Covers all that was read.")
    gaps = AtlasGapOutput(many=True, help_text="All that was skipped.")


class PagedReply(Reply):
    next_cursor = CharField(allow_null=True)


class AtlasNodeOutput(Output):
    id = CharField()
    title = CharField()
    family = CharField()
    nature = Choice(list(Nature))
    project = CharField(help_text="Empty in global memory.")


class AtlasEntryOutput(AtlasNodeOutput):
    path = CharField(allow_null=True)
    media_type = CharField()
    bytes = IntegerField(allow_null=True)
    modified_ns = IntegerField(allow_null=True)
    revision = CharField(allow_null=True, help_text="Null if it was not read.")
    history = ChoiceField(["none", "unavailable", "activity", "mixed"])
    read_error = CharField(allow_null=True)
    compare_supported = BooleanField()


class AtlasFamilyOutput(Output):
    family = CharField()
    count = IntegerField()
    first = AtlasEntryOutput(many=True)


class AtlasWithheldOutput(Output):
    what = CharField()
    why = CharField()


class AtlasOutlineOutput(Reply):
    families = AtlasFamilyOutput(many=True)
    projects = serializers.ListField(child=CharField())
    withheld = AtlasWithheldOutput(many=True)


class AtlasCatalogOutput(PagedReply):
    items = AtlasEntryOutput(many=True)


class TextReply(PagedReply):
    id = CharField()
    offset = IntegerField()
    content = CharField()
    content_bytes = IntegerField()
    complete = BooleanField(help_text="Whether this is the last page.")


class AtlasDocumentOutput(TextReply):
    entry = AtlasEntryOutput()


class AtlasSnapshotOutput(TextReply):
    event_id = CharField()
    representation = Choice(list(Representation))


class AtlasEventOutput(Output):
    event_id = CharField()
    ts = CharField(allow_null=True)
    kind = CharField()
    representation = Choice(list(Representation))
    summary = CharField()
    fields = Metadata()  # type: ignore[assignment]


class AtlasHistoryOutput(PagedReply):
    id = CharField()
    entry = AtlasEntryOutput()
    items = AtlasEventOutput(many=True)


class AtlasChangeOutput(Output):
    kind = ChoiceField(["same", "gone", "new", "skipped"])
    text = CharField()


class AtlasDiffOutput(Reply):
    id = CharField()
    old = CharField()
    new = CharField()
    changed = BooleanField()
    parts = AtlasChangeOutput(many=True)


class AtlasHitOutput(AtlasNodeOutput):
    line = IntegerField(help_text="From 1. It is 0 in a title that is no part of the text.")
    column = IntegerField()
    excerpt = CharField()
    match_start = IntegerField(help_text="In the excerpt, in code points.")
    match_end = IntegerField()


class AtlasSearchOutput(PagedReply):
    query = CharField()
    items = AtlasHitOutput(many=True)


class AtlasEvidenceOutput(Output):
    source_excerpt = CharField(source="excerpt")


class AtlasEdgeOutput(Output):
    source = CharField(source="source.id")  # type: ignore[assignment]
    target = CharField(source="target.id")
    kind = Choice(list(Proof))
    basis = CharField()
    evidence = AtlasEvidenceOutput(source="*")


class AtlasBacklinkOutput(AtlasEdgeOutput):
    title = CharField(source="source.title")


class AtlasDanglingOutput(Output):
    target = CharField()
    kind = Choice(list(Proof))
    excerpt = CharField()


class AtlasGraphOutput(Reply):
    focus = CharField()
    nodes = AtlasNodeOutput(many=True)
    edges = AtlasEdgeOutput(many=True)
    backlinks = AtlasBacklinkOutput(many=True)
    dangling = AtlasDanglingOutput(many=True)


class AtlasBlockOutput(Output):
    block_id = CharField()
    ts = CharField(allow_null=True)
    type = ChoiceField([*TYPES, "turn", "unknown"])
    range = CharField(allow_null=True)
    message_count = IntegerField(allow_null=True)
    gap_id = CharField(allow_null=True)
    speaker = CharField(allow_null=True)
    content = CharField()
    content_bytes = IntegerField()
    truncated = BooleanField()


class AtlasProvenanceOutput(Output):
    available = BooleanField()
    reason = CharField(allow_null=True)
    last_consolidated_offset = IntegerField(allow_null=True)
    last_consolidated_at = CharField(allow_null=True)
    chat_log_signature = Metadata(allow_null=True)


class AtlasDialogueOutput(PagedReply):
    blocks = AtlasBlockOutput(many=True)
    meta = AtlasProvenanceOutput()
