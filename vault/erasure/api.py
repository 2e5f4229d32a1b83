from rest_framework.request import Request
from rest_framework.response import Response

from vault.accounts.passwords import limited_guessing
from vault.accounts.tokens import account_of
from vault.erasure import actions, closing
from vault.erasure.serializers import DeleteVaultInput, EraseInput, PasswordInput, ReceiptOutput
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView, View


class Erase(VaultView):
    @operation("erase", body=EraseInput, reply=ReceiptOutput)
    def post(self, request: Request) -> Response:
        """For people only, and it cannot be undone. Filters reach the trash and quarantine too."""
        return Response(show(ReceiptOutput, actions.erase(self.actor, **self.body(EraseInput))))


class DeleteVault(VaultView):
    @operation("delete_vault", body=DeleteVaultInput, status=204)
    def post(self, request: Request) -> Response:
        """For its only member. It cannot be undone, so export the vault first."""
        with limited_guessing(request, self.caller):
            closing.delete_vault(self.actor, **self.body(DeleteVaultInput), by_service_key=self.caller.is_service)
        return Response(status=204)


class DeleteAccount(View):
    @operation("delete_account", body=PasswordInput, status=204)
    def post(self, request: Request) -> Response:
        """Vaults that nobody else is in go too. It cannot be undone, so export them first."""
        with limited_guessing(request, self.caller):
            closing.delete_account(account_of(self.caller), **self.body(PasswordInput))
        return Response(status=204)
