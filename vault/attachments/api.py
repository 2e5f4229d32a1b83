from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from vault.attachments import actions
from vault.attachments.models import Attachment
from vault.attachments.serializers import AttachmentOutput, EncodedAttachmentInput
from vault.errors import NotFound
from vault.memories.queries import get_memory
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Actor

BYTES = "application/octet-stream"


def download(actor: Actor, attachment_id: UUID) -> HttpResponse:
    """Never under its own type, so that a browser cannot run it as one of our pages."""
    attachment = Attachment.objects.readable_by(actor).filter(uuid=attachment_id).first()
    if attachment is None:
        raise NotFound("attachment")
    name = attachment.name.replace("\\", "/").rpartition("/")[2] or "attachment"
    return HttpResponse(attachment.data, BYTES, headers={"Content-Disposition": content_disposition_header(True, name)})


class Attachments(VaultView):
    @operation("list_attachments", query=PageInput, page=AttachmentOutput)
    def get(self, request: Request, id: UUID) -> Response:
        attachments = actions.attachments_of(self.actor, get_memory(self.actor, id))
        return self.page(AttachmentOutput, PageInput, lambda: attachments, key="id")

    @operation("attach", body=EncodedAttachmentInput, reply=AttachmentOutput, status=(201, 200))
    def post(self, request: Request, id: UUID) -> Response:
        get_memory(self.actor, id)
        attachment, created = actions.attach(self.actor, id, **self.body(EncodedAttachmentInput))
        return Response(show(AttachmentOutput, attachment), 201 if created else 200)


class Download(VaultView):
    @extend_schema(operation_id="download_attachment", responses={(200, BYTES): bytes})
    def get(self, request: Request, id: UUID) -> HttpResponse:
        return download(self.actor, id)
