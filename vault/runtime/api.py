from functools import partial

from rest_framework.request import Request
from rest_framework.response import Response

from vault.rest.inputs import validated
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.runtime import blocks, threads
from vault.runtime import serializers as shapes


def _checked(name: str) -> str:
    return str(validated(shapes.BlockListInput, {"name": name})["name"])


class Blocks(VaultView):
    @operation("list_blocks", query=shapes.BlockListInput, page=shapes.BlockOutput)
    def get(self, request: Request) -> Response:
        return self.page(shapes.BlockOutput, shapes.BlockListInput, partial(blocks.list_blocks, self.actor), key="id")


class OneBlock(VaultView):
    @operation("get_block", query=shapes.InProjectInput, reply=shapes.BlockOutput)
    def get(self, request: Request, name: str) -> Response:
        block = blocks.get_block(self.actor, _checked(name), **self.query(shapes.InProjectInput))
        return Response(show(shapes.BlockOutput, block))

    @operation("write_block", body=shapes.BlockInput, reply=shapes.BlockOutput, status=(201, 200))
    def put(self, request: Request, name: str) -> Response:
        """To remove a block, trash its memory."""
        block, created = blocks.write_block(self.actor, _checked(name), **self.body(shapes.BlockInput))
        return Response(show(shapes.BlockOutput, block), 201 if created else 200)


class Threads(VaultView):
    @operation("list_threads", query=shapes.ThreadListInput, page=shapes.ThreadOutput)
    def get(self, request: Request) -> Response:
        """Those that have been described, or have had an intake."""
        return self.page(shapes.ThreadOutput, shapes.ThreadListInput, partial(threads.list_threads, self.actor))

    @operation("describe_thread", body=shapes.ThreadInput, reply=shapes.ThreadOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        thread, created = threads.describe_thread(self.actor, **self.body(shapes.ThreadInput))
        return Response(show(shapes.ThreadOutput, thread), 201 if created else 200)
