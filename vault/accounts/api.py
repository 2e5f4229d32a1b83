from uuid import UUID

from django.urls import reverse
from rest_framework.request import Request
from rest_framework.response import Response

from vault.accounts import invitations, service_keys, tokens
from vault.accounts.serializers import (
    InvitationInput,
    InvitationOutput,
    NewInvitationOutput,
    NewTokenOutput,
    TokenInput,
    TokenOutput,
)
from vault.addresses import absolute
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView, View


class Tokens(View):
    @operation("list_tokens", query=PageInput, page=TokenOutput)
    def get(self, request: Request) -> Response:
        return self.page(TokenOutput, PageInput, lambda: tokens.personal_tokens(tokens.account_of(self.caller)))

    @operation("create_token", body=TokenInput, reply=NewTokenOutput, status=201)
    def post(self, request: Request) -> Response:
        """A personal token acts as you, in all your vaults."""
        credential, token = tokens.create_personal_token(tokens.account_of(self.caller), **self.body(TokenInput))
        return Response(show(TokenOutput, credential) | {"token": token}, 201)


class OneToken(View):
    @operation("revoke_token", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        tokens.revoke_personal_token(tokens.account_of(self.caller), id)
        return Response(status=204)


class ServiceKeys(View):
    @operation("list_service_keys", query=PageInput, page=TokenOutput)
    def get(self, request: Request) -> Response:
        return self.page(TokenOutput, PageInput, lambda: service_keys.keys_of(tokens.account_of(self.caller)))

    @operation("create_service_key", body=TokenInput, reply=NewTokenOutput, status=201)
    def post(self, request: Request) -> Response:
        """A service key creates, finds and deletes end users' vaults and their agents. It reaches no other vault."""
        credential, token = service_keys.create(tokens.account_of(self.caller), **self.body(TokenInput))
        return Response(show(TokenOutput, credential) | {"token": token}, 201)


class OneServiceKey(View):
    @operation("revoke_service_key", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """The agents that it made go on working."""
        service_keys.revoke(tokens.account_of(self.caller), id)
        return Response(status=204)


class Invitations(VaultView):
    @operation("list_invitations", query=PageInput, page=InvitationOutput)
    def get(self, request: Request) -> Response:
        return self.page(InvitationOutput, PageInput, lambda: invitations.open_invitations(self.actor))

    @operation("create_invitation", body=InvitationInput, reply=NewInvitationOutput, status=201)
    def post(self, request: Request) -> Response:
        invitation, token = invitations.invite(self.actor, **self.body(InvitationInput))
        url = absolute(request, reverse("join", args=[token]))
        return Response(show(InvitationOutput, invitation) | {"url": url}, 201)


class OneInvitation(VaultView):
    @operation("withdraw_invitation", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        invitations.withdraw(self.actor, id)
        return Response(status=204)
