from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from vault.management.base import StarkeepCommand, named_vault
from vault.replay import replay
from vault.search import encoder
from vault.search.model_files import Missing
from vault.search.reindex import reindex, remaining
from vault.tenancy.models import Vault


class Command(StarkeepCommand):
    help = "Rebuilds all that is derived and moves vaults to an embedding model, in use. If stopped, run it again."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--model", help="a Hugging Face name or an absolute path (default: STARKEEP_EMBEDDING_MODEL)"
        )
        parser.add_argument("--vault", type=UUID, help="default: every vault")

    def handle(self, *args: Any, model: str | None, vault: UUID | None, **options: Any) -> None:
        model = model or settings.STARKEEP_EMBEDDING_MODEL
        try:
            if model != "off":
                encoder.require(model)
        except Missing as error:
            raise CommandError(str(error)) from error
        vaults = [named_vault(vault)] if vault else list(Vault.objects.order_by("pk"))
        for each in tqdm(vaults, unit=" vaults", desc="Rebuilding"):
            replay(each)
        self.stdout.write(f"Vaults rebuilt: {len(vaults)}.")
        if model == "off":
            return
        with tqdm(total=sum(remaining(each, model) for each in vaults), unit=" passages", desc="Embedding") as bar:
            for each in vaults:
                reindex(each, model, bar.update)
        self.stdout.write(f"They use {model}.")
        if model != settings.STARKEEP_EMBEDDING_MODEL and not vault:
            self.stdout.write("Set STARKEEP_EMBEDDING_MODEL to it, so that new vaults use it too.")
