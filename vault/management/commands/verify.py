from typing import Any
from uuid import UUID

from django.core.management.base import CommandError, CommandParser

from vault.log.verify import verify
from vault.management.base import StarkeepCommand, named_vault
from vault.tenancy.models import Vault


class Command(StarkeepCommand):
    help = "Checks every vault's log, and its rows and index against it."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--vault", type=UUID)
        parser.add_argument("--head", help="a head noted earlier, which the vault's log must extend")

    def handle(self, *args: Any, vault: UUID | None, head: str | None, **options: Any) -> None:
        for each in [named_vault(vault)] if vault or head else Vault.objects.order_by("pk"):
            verdict = verify(each.pk, head)
            if not verdict.ok:
                raise CommandError(f"Vault {each.uuid}: {verdict.problem}")
            self.stdout.write(f"Vault {each.uuid}: ok, {verdict.revision} events, head {verdict.head}")
