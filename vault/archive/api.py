from typing import Any

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from vault import limits
from vault.accounts.tokens import account_of
from vault.archive.export import export_archive, is_restorable_for
from vault.archive.plain import export_memories
from vault.archive.restore import restore_vault
from vault.errors import Invalid
from vault.memories.serializers import FilterInput
from vault.rest import fields
from vault.rest.inputs import Input, from_strings
from vault.rest.schema import operation
from vault.rest.views import VaultView, View
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor
from vault.tenancy.api import state_of
from vault.tenancy.serializers import VaultStateOutput

TYPES = {"zip": "application/zip", "json": "application/json", "csv": "text/csv; charset=utf-8"}


class ExportInput(FilterInput):
    format = fields.Choice(list(TYPES), required=False, help_text="Default: zip. The filters are for the other two.")
    query = fields.Optional(limits.QUERY_CHARS, help_text="Text that the title or content contains.")


class RestoreInput(Input):
    file = serializers.FileField(help_text="An archive from `export`.")
    name = fields.Optional(limits.NAME_CHARS, help_text="Default: the original's.")
    head = fields.Optional(64, help_text="A head that you noted earlier, which the archive's log must extend.")


def download(actor: Actor, format: str = "zip", **filters: Any) -> StreamingHttpResponse:
    if format == "zip" and filters:
        raise Invalid.field(min(filters), "An archive takes no filter. Add format=json or format=csv.")
    chunks = export_archive(actor) if format == "zip" else export_memories(actor, format, **filters)
    name = slugify(actor.vault.name, allow_unicode=True)[:60] or "vault"
    name += "-partial" * (format == "zip" and not is_restorable_for(actor))
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.{format}"), "Cache-Control": "no-store"}
    return StreamingHttpResponse(chunks, TYPES[format], headers=headers)


class Export(VaultView):
    @extend_schema(
        operation_id="export_vault",
        parameters=[ExportInput],
        responses={(200, kind): bytes for kind in TYPES.values()},
    )
    def get(self, request: Request) -> StreamingHttpResponse:
        """Owners and curators who are limited to no project get an archive that can be restored."""
        return download(self.actor, **self.query(ExportInput))


class Restore(View):
    parser_classes = [MultiPartParser]

    @operation("restore_vault", body=RestoreInput, reply=VaultStateOutput, status=201)
    def post(self, request: Request) -> Response:
        """Makes a new vault, with you as its only member."""
        account = account_of(self.caller)
        form: Any = request.POST.copy()
        form.update(request.FILES)
        vault = restore_vault(account, **from_strings(RestoreInput, form))
        with enter(self.caller, vault.uuid) as actor:
            return Response(state_of(actor), 201)
