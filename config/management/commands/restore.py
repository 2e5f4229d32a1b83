import os
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from config import backups, folders


class Command(BaseCommand):
    help = "Puts back the installation that `starkeep backup` wrote. Running servers wait, and then start afresh."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard the accounts and vaults that are here")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        is_key_given = os.environ["SECRET_KEY"] != folders.secret(folders.key_file())
        try:
            made_at, key = backups.restore(file.expanduser(), replace=replace)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename or file}: {error.strerror}.") from error
        self.stdout.write(f"Restored the backup of {made_at}.")
        if is_key_given and os.environ["SECRET_KEY"] != key:
            self.stderr.write(
                f"SECRET_KEY is not the backup's key, which is now in {folders.key_file()}. "
                "Set it to that: under another key everyone is signed out, and authenticator and recovery codes fail."
            )
