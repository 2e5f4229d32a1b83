from collections.abc import Mapping
from typing import Any
from uuid import UUID

from rest_framework import serializers

from vault import limits
from vault.log.writer import Log
from vault.mail.models import Box, Letter, Post
from vault.personal import importing
from vault.rest import fields
from vault.rest.inputs import Input, validated
from vault.tenancy.actor import Right


class _Letter(Input):
    box = fields.Choice(Box.values)
    party = fields.Text(limits.NAME_CHARS, source="far_name")
    subject = fields.Optional(limits.TITLE_CHARS)
    body = fields.Text(limits.LETTER_CHARS)
    read = serializers.BooleanField(required=False)
    created_at = fields.Time()


class _Post(Input):
    body = fields.Text(limits.POST_CHARS)
    private = serializers.BooleanField(default=True)
    created_at = fields.Time()


def store_letters(log: Log, job: UUID, records: importing.Records, dry_run: bool = False) -> importing.Outcomes:
    """Nothing is sent: the other side is only a name."""

    def build(record: Mapping[str, Any]) -> Letter:
        letter = Letter(**validated(_Letter, record))
        letter.read |= letter.box == Box.SENT
        return letter

    return importing.store(log, job, records, dry_run, Letter, Right.MAIL, build)


def store_posts(log: Log, job: UUID, records: importing.Records, dry_run: bool = False) -> importing.Outcomes:
    return importing.store(log, job, records, dry_run, Post, Right.MAIL, lambda each: Post(**validated(_Post, each)))
