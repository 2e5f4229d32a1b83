from typing import Any
from uuid import UUID

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.rest import fields
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.work.retry import list_set_aside, retry


class SetAsideOutput(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="uuid")
    consumer = serializers.CharField()
    seq = serializers.IntegerField(help_text="The event's number in the log.")
    error = serializers.CharField(help_text="The error's class, or `WorkerDied`.")
    at = fields.TimeOutput()
    retrying = serializers.BooleanField()


class RetryOutput(serializers.Serializer[Any]):
    retried = serializers.IntegerField()


class SetAsideWork(VaultView):
    @operation("list_set_aside", query=PageInput, page=SetAsideOutput)
    def get(self, request: Request) -> Response:
        """Events that background work gave up on. For curators."""
        return self.page(SetAsideOutput, PageInput, lambda: list_set_aside(self.actor))


class RetryAll(VaultView):
    @operation("retry_all_set_aside", reply=RetryOutput, status=202)
    def post(self, request: Request) -> Response:
        return Response({"retried": retry(self.actor)}, 202)


class RetryOne(VaultView):
    @operation("retry_set_aside", reply=RetryOutput, status=202)
    def post(self, request: Request, id: UUID) -> Response:
        """Only this event is done again. If it goes on failing, it is set aside anew."""
        return Response({"retried": retry(self.actor, id)}, 202)
