from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from governance.canon.serializers import RecordOutput
from governance.contradictions.api import ContradictionOutput
from governance.world.serializers import EntityOutput
from projections.compiler.fitting import Omissions
from projections.compiler.reply import ProjectionOutput, ViewInput, manifest
from projections.compiler.view import View
from projections.wiki import reading
from projections.wiki.health import CHANGES, SHOWN, health
from vault.addresses import absolute
from vault.rest.outputs import show
from vault.rest.problems import MEDIA_TYPE
from vault.rest.schema import Problem, operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Actor

ZIP = "application/zip"


def _origin(request: HttpRequest) -> str:
    return absolute(request, "/").removesuffix("/")


def wiki_reply(request: HttpRequest, actor: Actor, **asked: Any) -> dict[str, Any]:
    files = list(reading.files(View.of(actor, **asked), _origin(request)))
    return show(ProjectionOutput, manifest(actor, "wiki", files, Omissions(0), **asked))


def download(request: HttpRequest, actor: Actor, **asked: Any) -> HttpResponse:
    name = f"{slugify(actor.vault.name, allow_unicode=True)[:60] or 'vault'}-wiki.zip"
    headers = {"Content-Disposition": content_disposition_header(True, name), "Cache-Control": "no-store"}
    return HttpResponse(reading.zipped(View.of(actor, **asked), _origin(request)), ZIP, headers=headers)


class WikiExport(VaultView):
    @extend_schema(
        operation_id="export_wiki", parameters=[ViewInput], responses={(200, ZIP): bytes, ("4XX", MEDIA_TYPE): Problem}
    )
    def get(self, request: Request) -> HttpResponse:
        """A ZIP of Markdown, which opens in Obsidian."""
        return download(request, self.actor, **self.query(ViewInput))


class FindingsOutput(serializers.Serializer[Any]):
    count = serializers.IntegerField(help_text=f"Of them all. `first` has at most {SHOWN}.")


class OpenDisputesOutput(FindingsOutput):
    first = ContradictionOutput(many=True)


class ChangedRecordOutput(serializers.Serializer[Any]):
    record = RecordOutput()
    change = serializers.ChoiceField(list(CHANGES))
    detail = serializers.CharField()


class ChangedEvidenceOutput(FindingsOutput):
    first = ChangedRecordOutput(many=True)


class ExpiringOutput(FindingsOutput):
    first = RecordOutput(many=True)


class DuplicatesOutput(FindingsOutput):
    first = serializers.ListField(child=EntityOutput(many=True))


class WikiHealthOutput(serializers.Serializer[Any]):
    disputes = OpenDisputesOutput()
    changed_evidence = ChangedEvidenceOutput()
    expiring = ExpiringOutput()
    duplicates = DuplicatesOutput()


class WikiHealth(VaultView):
    @operation("get_wiki_health", reply=WikiHealthOutput)
    def get(self, request: Request) -> Response:
        """What needs a curator."""
        return Response(show(WikiHealthOutput, health(self.actor)))
