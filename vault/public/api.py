from typing import Any

import regex
from django.http import HttpRequest
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from vault.addresses import absolute
from vault.markers.api import MarkerLookOutput
from vault.public import actions
from vault.public.models import PublicStarfield
from vault.public.stars import MOST
from vault.rest import fields
from vault.rest.inputs import Input
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView, View

NAME_CHARS = 60
# Controls, line breaks, and what reverses the text after it.
UNSEEN = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]")
# Some letters and symbols are blanks.
SEEN = regex.compile(r"(?![\p{Default_Ignorable_Code_Point}\N{BRAILLE PATTERN BLANK}])[\p{L}\p{N}\p{S}]")


class PublishInput(Input):
    name = fields.Text(NAME_CHARS, help_text="Shown to anyone. The vault's own name never is.")

    def validate_name(self, name: str) -> str:
        if UNSEEN.search(name) or not SEEN.search(name):
            raise serializers.ValidationError("Use one line of visible characters.")
        return name


class PublicFactsOutput(serializers.Serializer[Any]):
    name = serializers.CharField()
    count = serializers.IntegerField(help_text="Of memories.")
    markers = MarkerLookOutput(many=True)


class PublicListingOutput(PublicFactsOutput):
    address = serializers.CharField(help_text="Its page is `/starfields/{address}/`.")


class PublicStarOutput(serializers.Serializer[Any]):
    x = serializers.FloatField()
    y = serializers.FloatField()
    size = serializers.FloatField()


class PublicStarfieldOutput(PublicFactsOutput):
    stars = PublicStarOutput(many=True, help_text=f"Placed from the count alone, from 0 to 1. At most {MOST}.")


class PublicStateOutput(serializers.Serializer[Any]):
    on = serializers.BooleanField()
    url = serializers.URLField(allow_null=True)
    starfield = PublicListingOutput(allow_null=True)


def url_of(request: HttpRequest | Request, starfield: PublicStarfield) -> str:
    return absolute(request, f"/starfields/{starfield.address}/")


class Own(VaultView):
    @operation("get_own_public_starfield", reply=PublicStateOutput)
    def get(self, request: Request) -> Response:
        return self._state(actions.own_starfield(self.actor))

    @operation("publish_starfield", body=PublishInput, reply=PublicStateOutput)
    def put(self, request: Request) -> Response:
        """For owners. Anyone can then see the name, your markers and the number of memories, with no account."""
        return self._state(actions.publish(self.actor, **self.body(PublishInput)))

    @operation("withdraw_starfield", status=204)
    def delete(self, request: Request) -> Response:
        actions.unpublish(self.actor)
        return Response(status=204)

    def _state(self, starfield: PublicStarfield | None) -> Response:
        url = starfield and url_of(self.request, starfield)
        return Response(show(PublicStateOutput, {"on": bool(starfield), "url": url, "starfield": starfield}))


class _Open(View):
    authentication_classes = ()
    permission_classes = ()

    @property
    def default_response_headers(self) -> dict[str, str]:
        return super().default_response_headers | {"Cache-Control": "no-store"}


class Directory(_Open):
    @operation("list_public_starfields", query=PageInput, page=PublicListingOutput)
    def get(self, request: Request) -> Response:
        return self.page(PublicListingOutput, PageInput, PublicStarfield.objects.all)


class Visit(_Open):
    @operation("get_public_starfield", reply=PublicStarfieldOutput)
    def get(self, request: Request, address: str) -> Response:
        return Response(show(PublicStarfieldOutput, actions.visit(address)))
