"""A projection as REST and MCP take and give it."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.exceptions import ValidationError

from projections.compiler.fitting import Omissions
from projections.compiler.pipeline import OMISSIONS_NAMED, Compiled, fill, rendered
from projections.compiler.selection import Reason
from projections.compiler.targets import TARGETS, Unit
from projections.compiler.view import View
from vault import limits
from vault.errors import Invalid
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.tenancy.actor import Actor

SKIPPED = 200


class Room(fields.Text):
    def to_internal_value(self, data: Any) -> Any:
        path, _, size = super().to_internal_value(data).rpartition(":")
        if not (path and size.isdecimal()):
            raise ValidationError("Give a path and a size, such as MEMORY.md:4000.")
        return path, int(size)


class ViewInput(Input):
    project = fields.Label(required=False, help_text="This project, and what has no project.")
    as_of = fields.Time(help_text="What the vault believed at this time. Default: now.")


class ContextInput(ViewInput):
    max_chars = serializers.IntegerField(
        min_value=0, required=False, help_text="The room for each file. For context: 6,000."
    )


class ProjectionInput(ContextInput):
    room = fields.Words(
        child=Room(limits.NAME_CHARS), max_length=10, required=False, help_text="`PATH:SIZE`: `max_chars` for one file."
    )
    skip = fields.Words(
        child=fields.Id(), max_length=SKIPPED, required=False, help_text="Entries to leave out, in favour of the next."
    )


class ProjectionEntryOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    standing = serializers.CharField(
        help_text="canon, disputed, block or pinned; in the wiki, claimed or superseded too."
    )
    source = serializers.CharField(help_text="What `id` names: a record, a memory or, in the wiki, a claim.")  # type: ignore[assignment]
    text = serializers.CharField(help_text="As it is in `content`.")


class BareFileOutput(serializers.Serializer[Any]):
    path = serializers.CharField()
    content = serializers.CharField()
    sha256 = serializers.CharField()
    size = serializers.IntegerField()
    limit = serializers.IntegerField(allow_null=True, help_text="The room that it had.")
    unit = serializers.ChoiceField(list(map(str, Unit)))


class ProjectionFileOutput(BareFileOutput):
    entries = ProjectionEntryOutput(many=True)


class OmissionOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    source = serializers.CharField(help_text="What `id` names: a record or a memory.")  # type: ignore[assignment]
    reason = serializers.CharField(help_text=f"One of {', '.join(Reason)}.")


class ProjectionOutput(serializers.Serializer[Any]):
    target = serializers.CharField()
    revision = serializers.IntegerField()
    project = serializers.CharField(allow_null=True)
    as_of = fields.TimeOutput(allow_null=True)
    files = ProjectionFileOutput(many=True)
    omitted = OmissionOutput(many=True, help_text=f"The first {OMISSIONS_NAMED} entries that were left out.")
    omitted_counts = serializers.DictField(child=serializers.IntegerField(), help_text="All of them, by reason.")


class ContextOutput(ProjectionOutput):
    """For a model, which would read each entry twice."""

    files = BareFileOutput(many=True)  # type: ignore[assignment]


def manifest(
    actor: Actor,
    target: str,
    files: list[Compiled],
    omissions: Omissions,
    project: str | None = None,
    as_of: datetime | None = None,
) -> dict[str, Any]:
    return {
        "target": target,
        "revision": actor.vault.revision,
        "project": project,
        "as_of": as_of,
        "files": files,
        "omitted": omissions.named,
        "omitted_counts": dict(sorted(omissions.counts.items())),
    }


def bootstrap_reply(
    actor: Actor,
    target: str,
    max_chars: int | None = None,
    room: Sequence[tuple[str, int]] = (),
    skip: Collection[UUID] = (),
    shape: type[ProjectionOutput] = ProjectionOutput,
    named: int = OMISSIONS_NAMED,
    **asked: Any,
) -> dict[str, Any]:
    paths = [file.path for file in TARGETS[target]]
    if any(path not in paths for path, _ in room):
        raise Invalid.field("room", f"This target's files are: {', '.join(paths)}.")
    rooms = ({} if max_chars is None else dict.fromkeys(paths, max_chars)) | dict(room)
    sheets, omissions = fill(View.of(actor, **asked), target, rooms, skip, named)
    return show(shape, manifest(actor, target, [rendered(sheet) for sheet in sheets], omissions, **asked))
