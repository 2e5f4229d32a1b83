from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management.base import CommandError, CommandParser

from vault.accounts.models import Account
from vault.management.base import StarkeepCommand


class Command(StarkeepCommand):
    help = "Removes an account's authenticator app, recovery codes and keys, so that its password alone signs it in."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        account = Account.objects.filter(email__iexact=email.strip()).first()
        if account is None:
            raise CommandError(f"There is no account for {email}.")
        removed, _ = Authenticator.objects.filter(user=account).delete()
        self.stdout.write(f"Removed {removed} from {account.email}.")
