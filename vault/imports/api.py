from functools import partial
from typing import Any
from uuid import UUID

from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from vault.imports import actions, queries
from vault.imports.serializers import (
    GroupOutput,
    ImportInput,
    ImportOutput,
    ImportSummaryOutput,
    ItemChanges,
    ItemListInput,
    ItemOutput,
    KindOfRemarkOutput,
    RemarkListInput,
)
from vault.rest.inputs import from_strings
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Imports(VaultView):
    parser_classes = [MultiPartParser]

    @operation("list_imports", query=PageInput, page=ImportSummaryOutput)
    def get(self, request: Request) -> Response:
        return self.page(ImportSummaryOutput, PageInput, partial(queries.list_imports, self.actor))

    @operation("start_import", body=ImportInput, reply=ImportOutput, status=202)
    def post(self, request: Request) -> Response:
        """A worker runs it. Poll the import until it is no longer `running`."""
        form: Any = request.POST.copy()
        form.update(request.FILES)
        given = from_strings(ImportInput, form)
        upload = given.pop("file")
        return Response(show(ImportOutput, actions.start_import(self.actor, upload.name, upload, **given)), 202)


class OneImport(VaultView):
    @operation("get_import", reply=ImportOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(ImportOutput, queries.get_import(self.actor, id)))

    @operation("discard_import", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Throw a dry run away, with its upload."""
        actions.discard_import(self.actor, id)
        return Response(status=204)


class Remarks(VaultView):
    @operation("list_import_remarks", query=RemarkListInput, page=KindOfRemarkOutput)
    def get(self, request: Request, id: UUID) -> Response:
        """Every line of the report."""
        return self.page(KindOfRemarkOutput, RemarkListInput, partial(queries.list_remarks, self.actor, id), "id")


class Items(VaultView):
    @operation("list_import_items", query=ItemListInput, page=ItemOutput)
    def get(self, request: Request, id: UUID) -> Response:
        """The preview of a dry run."""
        return self.page(ItemOutput, ItemListInput, partial(queries.list_items, self.actor, id), "id")

    @operation("change_import_items", body=ItemChanges, reply=ImportSummaryOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        return Response(show(ImportSummaryOutput, actions.change_items(self.actor, id, **self.body(ItemChanges))))


class Groups(VaultView):
    @operation("list_import_groups", query=PageInput, page=GroupOutput)
    def get(self, request: Request, id: UUID) -> Response:
        """The folders, conversations or users in a preview."""
        return self.page(GroupOutput, PageInput, partial(queries.list_groups, self.actor, id), "first")


class Confirm(VaultView):
    @operation("confirm_import", reply=ImportOutput, status=202)
    def post(self, request: Request, id: UUID) -> Response:
        """Go ahead with a dry run, as its preview now stands."""
        return Response(show(ImportOutput, actions.confirm_import(self.actor, id)), 202)


class Undo(VaultView):
    @operation("undo_import", reply=ImportOutput, status=202)
    def post(self, request: Request, id: UUID) -> Response:
        """Poll the import until it is `undone`."""
        return Response(show(ImportOutput, actions.undo_import(self.actor, id)), 202)
