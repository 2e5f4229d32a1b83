from typing import Any
from uuid import UUID

from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from vault.errors import NotFound
from vault.imports.files import clean_path
from vault.imports.importer import Options
from vault.imports.jobs import start_import
from vault.imports.models import Import
from vault.imports.serializers import ImportInput, ImportOutput
from vault.rest.inputs import from_strings
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Imports(VaultView):
    parser_classes = [MultiPartParser]

    @operation("start_import", body=ImportInput, reply=ImportOutput, status=202)
    def post(self, request: Request) -> Response:
        """A worker runs it. Poll the import until it is no longer `running`."""
        form: Any = request.POST.copy()
        form.update(request.FILES)
        given = from_strings(ImportInput, form)
        upload = given.pop("file")
        given.setdefault("source", clean_path(upload.name))
        job = start_import(self.actor, upload.name, upload, Options(**given))
        return Response(show(ImportOutput, job), 202)


class OneImport(VaultView):
    @operation("get_import", reply=ImportOutput)
    def get(self, request: Request, id: UUID) -> Response:
        job = Import.objects.readable_by(self.actor).filter(uuid=id).first()
        if job is None:
            raise NotFound("import")
        return Response(show(ImportOutput, job))
