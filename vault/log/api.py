from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.errors import Invalid
from vault.log.models import Event
from vault.log.verify import verify
from vault.log.waiting import NothingYet, Wait
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.actor import Right
from vault.tenancy.serializers import ActorOutput

LONGEST_WAIT = 60


class EventOutput(serializers.Serializer[Any]):
    seq = serializers.IntegerField()
    at = fields.TimeOutput()
    actor = ActorOutput()
    action = serializers.CharField()
    object = serializers.UUIDField()
    digest = serializers.CharField(help_text="Salted, of the content. Empty where there is none.")
    hash = serializers.CharField()


class FeedInput(PageInput):
    cursor = serializers.IntegerField(min_value=0, required=False, help_text="The last `seq` that you have seen.")
    wait = serializers.IntegerField(
        min_value=0, max_value=LONGEST_WAIT, required=False, help_text="Seconds to wait if there is no event yet."
    )


class VerifyInput(Input):
    head = fields.Optional(64, help_text="A head that you noted earlier, which the log must extend.")


class VerdictOutput(serializers.Serializer[Any]):
    ok = serializers.BooleanField()
    head = serializers.CharField()
    revision = serializers.IntegerField()
    problem = serializers.CharField(allow_null=True, help_text="The first break.")


class Events(VaultView):
    @operation("list_events", query=FeedInput, page=EventOutput)
    def get(self, request: Request) -> Response:
        """Oldest first. With `cursor` and `wait` it is a change feed."""
        self.actor.require(Right.READ)
        vault, given = self.actor.vault, self.query(FeedInput)
        if given.get("cursor", 0) > vault.revision:  # the events up to it would be missed
            raise Invalid.field("cursor", f"This vault's log ends at {vault.revision}.")
        events = Event.objects.readable_by(self.actor).select_related("actor")
        page = self.page(EventOutput, FeedInput, lambda wait=0: events, key="seq")
        if page.data["results"] or not given.get("wait"):
            return page
        # The revision was read before the events, so none can fall between the two.
        return NothingYet(page.data, Wait(vault.pk, self.actor.identity.pk, vault.revision, given["wait"]))


class Verify(VaultView):
    @operation("verify_log", query=VerifyInput, reply=VerdictOutput)
    def get(self, request: Request) -> Response:
        self.actor.require_reading_everything()
        head = self.query(VerifyInput).get("head")
        self.commit()  # the check needs a snapshot of its own
        return Response(show(VerdictOutput, verify(self.actor.vault.pk, head)))
