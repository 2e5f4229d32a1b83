from typing import Any

from rest_framework import serializers

from vault.rest import fields


class PersonalOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    created_at = fields.TimeOutput()
