from base64 import b64decode
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from vault import limits
from vault.rest import fields
from vault.rest.inputs import Input


@extend_schema_field({"type": "string", "contentEncoding": "base64"})
class Base64(serializers.Field[bytes, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> bytes:
        try:
            content = b64decode("".join(data.split()), validate=True)
        except (AttributeError, ValueError):
            raise serializers.ValidationError("Give the file's bytes in Base64.") from None
        if len(content) > limits.ATTACHMENT_BYTES:
            raise serializers.ValidationError(f"At most 10 MB; this has {len(content)} bytes.")
        return content


class EncodedAttachmentInput(Input):
    name = fields.Text(limits.KEY_CHARS)
    media_type = fields.Text(limits.KEY_CHARS, required=False)
    data = Base64()  # type: ignore[assignment]

    def validate_name(self, name: str) -> str:
        if not name.isprintable():
            raise serializers.ValidationError("It may not hold control characters.")
        return name


class AttachmentOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    name = serializers.CharField()
    media_type = serializers.CharField(help_text="As the sender stated it.")
    size = serializers.IntegerField()
    sha256 = serializers.CharField()
    created_at = fields.TimeOutput()
