import re
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response

from vault.erasure.actions import erase_memory
from vault.errors import Invalid
from vault.memories import actions, queries
from vault.memories.models import Memory
from vault.memories.serializers import (
    BatchInput,
    BatchOutput,
    DeleteInput,
    MemoryChanges,
    MemoryInput,
    MemoryListInput,
    MemoryOutput,
    RevisionOutput,
)
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView

IF_MATCH = OpenApiParameter("If-Match", str, OpenApiParameter.HEADER, description="The revision that you edited.")


def _reply(memory: Memory, status: int = 200) -> Response:
    return Response(show(MemoryOutput, memory), status, headers={"ETag": f'"{memory.revision}"'})


def _expected_revision(request: Request) -> int | None:
    header = request.headers.get("If-Match", "*").strip()
    if header == "*":
        return None
    if match := re.fullmatch(r'(?:W/)?"?([0-9]{1,9})"?', header):
        return int(match[1])
    raise Invalid.field("If-Match", 'Give a revision number, such as "3".')


class Memories(VaultView):
    @operation("list_memories", query=MemoryListInput, page=MemoryOutput)
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(MemoryOutput, MemoryListInput, lambda **given: queries.list_memories(self.actor, **given))

    @operation("create_memory", body=MemoryInput, reply=MemoryOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """A repeat gets 200 and the memory that exists."""
        memory, created = actions.create_memory(self.actor, self.body(MemoryInput))
        return _reply(memory, 201 if created else 200)


class Batch(VaultView):
    @operation("create_memories", body=BatchInput, reply=BatchOutput, status=201)
    def post(self, request: Request) -> Response:
        """All are stored, or none."""
        results = actions.create_memories(self.actor, self.body(BatchInput)["memories"])
        return Response(show(BatchOutput, {"results": [memory for memory, _ in results]}), 201)


class OneMemory(VaultView):
    @operation("get_memory", reply=MemoryOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return _reply(queries.get_memory(self.actor, id))

    @operation("update_memory", body=MemoryChanges, reply=MemoryOutput, parameters=[IF_MATCH])
    def patch(self, request: Request, id: UUID) -> Response:
        """The earlier revision is kept. With `If-Match`, 412 if the memory has changed meanwhile."""
        return _reply(actions.update_memory(self.actor, id, self.body(MemoryChanges), _expected_revision(request)))

    @operation("delete_memory", query=DeleteInput, status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Move it to the trash, or erase it."""
        (erase_memory if self.query(DeleteInput).get("erase") else actions.trash_memory)(self.actor, id)
        return Response(status=204)


class Restore(VaultView):
    @operation("restore_memory", reply=MemoryOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Take it out of the trash."""
        return _reply(actions.restore_memory(self.actor, id))


class Revisions(VaultView):
    @operation("list_revisions", query=PageInput, page=RevisionOutput)
    def get(self, request: Request, id: UUID) -> Response:
        revisions = queries.revisions_of(self.actor, queries.get_memory(self.actor, id))
        return self.page(RevisionOutput, PageInput, lambda: revisions, key="-number")


class RestoreRevision(VaultView):
    @operation("restore_revision", reply=MemoryOutput)
    def post(self, request: Request, id: UUID, number: int) -> Response:
        """Make an earlier revision the newest again."""
        return _reply(actions.restore_revision(self.actor, id, number))
