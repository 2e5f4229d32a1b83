from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from vault.errors import Invalid
from vault.memories.models import Memory
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView, View
from vault.tenancy import actions
from vault.tenancy.access import enter
from vault.tenancy.actor import Actor
from vault.tenancy.serializers import (
    MemberChanges,
    MemberOutput,
    VaultChanges,
    VaultInput,
    VaultListInput,
    VaultOutput,
    VaultStateOutput,
)
from vault.work.consumers import pending, set_aside


def state_of(actor: Actor) -> dict[str, Any]:
    memory_count = Memory.objects.readable_by(actor).live().count()
    counts = {"memory_count": memory_count, "pending": pending(actor), "set_aside": set_aside(actor)}
    return show(VaultOutput, actor.vault) | counts


class Vaults(View):
    @operation("list_vaults", query=VaultListInput, page=VaultOutput)
    def get(self, request: Request) -> Response:
        def vaults(external_id: str | None = None) -> Any:
            if "external_id" in request.query_params and not external_id:  # or a lost id would find everyone's vault
                raise Invalid.field("external_id", "It is blank. Leave it out to list every vault.")
            found = self.caller.vaults()
            return found.filter(external_id=external_id, creator=self.caller.account_id) if external_id else found

        return self.page(VaultOutput, VaultListInput, vaults, key="id")

    @operation("create_vault", body=VaultInput, reply=VaultStateOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """With an `external_id` that you have used before: 200 and that vault."""
        vault, created = actions.create_vault_for(self.caller, **self.body(VaultInput))
        with enter(self.caller, vault.uuid) as actor:
            return Response(state_of(actor), 201 if created else 200)


class OneVault(VaultView):
    @operation("get_vault", reply=VaultStateOutput)
    def get(self, request: Request) -> Response:
        return Response(state_of(self.actor))

    @operation("rename_vault", body=VaultChanges, reply=VaultOutput)
    def patch(self, request: Request) -> Response:
        actions.rename_vault(self.actor, **self.body(VaultChanges))
        return Response(show(VaultOutput, self.actor.vault))


class Members(VaultView):
    @operation("list_members", query=PageInput, page=MemberOutput)
    def get(self, request: Request) -> Response:
        return self.page(MemberOutput, PageInput, lambda: actions.members(self.actor), key="id")


class OneMember(VaultView):
    @operation("change_member", body=MemberChanges, reply=MemberOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        return Response(show(MemberOutput, actions.change_member(self.actor, id, self.body(MemberChanges))))

    @operation("remove_member", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """The agents that they sponsor stop too."""
        actions.remove_member(self.actor, id)
        return Response(status=204)
