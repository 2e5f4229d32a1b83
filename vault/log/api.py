from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.log.models import Event
from vault.log.verify import verify
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Right
from vault.tenancy.serializers import ActorOutput


class EventOutput(serializers.Serializer[Any]):
    seq = serializers.IntegerField()
    at = fields.TimeOutput()
    actor = ActorOutput()
    action = serializers.CharField()
    object = serializers.UUIDField()
    digest = serializers.CharField(help_text="Salted, of the content. Empty where there is none.")
    hash = serializers.CharField()


class VerifyInput(Input):
    head = fields.Optional(64, help_text="A head that you noted earlier, which the log must extend.")


class VerdictOutput(serializers.Serializer[Any]):
    ok = serializers.BooleanField()
    head = serializers.CharField()
    revision = serializers.IntegerField()
    problem = serializers.CharField(allow_null=True, help_text="The first break.")


class Events(VaultView):
    @operation("list_events", query=PageInput, page=EventOutput)
    def get(self, request: Request) -> Response:
        """Oldest first. `cursor` is the last sequence number that you have seen."""
        self.actor.require(Right.READ)
        events = Event.objects.readable_by(self.actor).select_related("actor")
        return self.page(EventOutput, PageInput, lambda: events, key="seq")


class Verify(VaultView):
    @operation("verify_log", query=VerifyInput, reply=VerdictOutput)
    def get(self, request: Request) -> Response:
        self.actor.require_reading_everything()
        head = self.query(VerifyInput).get("head")
        self.commit()  # the check needs a snapshot of its own
        return Response(show(VerdictOutput, verify(self.actor.vault.pk, head)))
