import json
import sys
from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from django.db import IntegrityError, transaction

from vault.accounts.actions import open_account
from vault.accounts.models import Account
from vault.accounts.tokens import create_personal_token
from vault.management.base import StarkeepCommand


class Command(StarkeepCommand):
    help = "Creates a verified account and its vault, and prints their ids and a personal token as JSON."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("email")
        parser.add_argument("--password-stdin", action="store_true", help="otherwise set one by a password reset")
        parser.add_argument("--operator", action="store_true")

    def handle(self, *args: Any, email: str, password_stdin: bool, operator: bool, **options: Any) -> None:
        account = Account(email=email.strip().lower(), is_operator=operator)
        password = sys.stdin.readline().rstrip("\r\n") if password_stdin else None
        account.set_password(password)
        try:
            account.clean_fields()
            if password is not None:
                validate_password(password, account)
            with transaction.atomic():
                vault = open_account(account)
                EmailAddress.objects.create(user=account, email=account.email, verified=True, primary=True)
                _, token = create_personal_token(account, "createaccount")
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from error
        except IntegrityError as error:
            raise CommandError(f"There is already an account for {account.email}.") from error
        self.stdout.write(json.dumps({"account": str(account.uuid), "vault": str(vault.uuid), "token": token}))
