from typing import Any

from rest_framework import serializers

from vault import limits
from vault.memories.serializers import FilterInput
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import ids


class EraseInput(FilterInput):
    project = fields.Label(required=False, allow_null=True, help_text="This project alone.")
    memories = serializers.ListField(child=fields.Id(), required=False, min_length=1, max_length=limits.BATCH)
    author = fields.Id(required=False, help_text="A member's or an agent's id.")
    subject = fields.Label(required=False, help_text="Instead of filters: its claims, and all that names it.")
    dry_run = serializers.BooleanField(required=False, help_text="Say what would go, and change nothing.")


class ReceiptOutput(serializers.Serializer[Any]):
    memories = ids("With all their revisions, sources, connections and suggestions.")
    attachments = ids("Of those memories.")
    connection_labels = ids("Connections whose label named the subject, and is blank now.")
    threads = ids("Whose last turn went.")
    claims = ids("That rested on nothing else, or named the subject.")
    canon = ids("The records of those claims, which stay as tombstones.")
    weakened = ids("Canon records that lost a quote, and stand on their others.")
    entities = ids("Of which nothing is known any more.")
    lessons = ids("That came of those memories, or named the subject.")
    journal_entries = ids("That named the subject. Other people's private ones lose only the name, unlisted.")
    letters = ids("That named the subject. Those in other people's mailboxes lose only the name, unlisted.")
    posts = ids("On the board, that named the subject.")
    mappings = ids("Results that rested on those memories, or named the subject. Other people's go too, unlisted.")


class PasswordInput(Input):
    password = fields.Text(1000, trim_whitespace=False, write_only=True)


class DeleteVaultInput(Input):
    password = fields.Text(1000, trim_whitespace=False, required=False, help_text="A service key needs none.")
