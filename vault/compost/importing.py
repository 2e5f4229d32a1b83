from collections.abc import Mapping
from typing import Any
from uuid import UUID

from vault import limits
from vault.compost.models import Lesson, LessonType
from vault.log.writer import Log
from vault.personal import importing
from vault.rest import fields
from vault.rest.inputs import Input, validated
from vault.tenancy.actor import Right
from vault.text import fold


class _Imported(Input):
    type = fields.Choice(LessonType.values)
    lesson = fields.Text(limits.LESSON_CHARS, source="text")
    project = fields.Label(required=False, allow_null=True)
    created_at = fields.Time()


def store_lessons(log: Log, job: UUID, records: importing.Records, dry_run: bool = False) -> importing.Outcomes:
    def build(record: Mapping[str, Any]) -> Lesson:
        given = validated(_Imported, record)
        log.actor.require_project(given.get("project"))
        return Lesson(**given, project_key=fold(given.get("project") or ""), private=True)

    return importing.store(log, job, records, dry_run, Lesson, Right.WRITE, build)
