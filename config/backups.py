"""A backup of the whole installation: a ZIP of a manifest, the secret key and a dump of the database."""

import json
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connections
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from config import folders, presence, schema
from config.postgres import dumps
from vault.accounts.models import Account

FORMAT = 1
MANIFEST, KEY, DATABASE = "starkeep-backup.json", "secret-key", "database.dump"


def back_up(path: Path) -> None:
    if not _accounts():
        raise CommandError("This installation has no accounts. Check STARKEEP_DATA_DIR or DATABASE_URL.")
    if path.exists() and not _is_replaceable(path):
        raise CommandError(f"{path} exists and is not a backup. Choose another name.")
    manifest = {
        "format": FORMAT,
        "version": version("starkeep"),
        "made_at": timezone.now().isoformat(timespec="seconds"),
        "migrations": sorted(MigrationLoader(connections[schema.OWNER_ALIAS]).applied_migrations),
    }
    with folders.replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        archive.writestr(MANIFEST, json.dumps(manifest))
        archive.writestr(KEY, settings.SECRET_KEY)
        with archive.open(DATABASE, "w", force_zip64=True) as entry:
            if not dumps.dump(entry):
                raise CommandError("PostgreSQL could not make the dump, so no backup was written.")


def restore(path: Path, *, replace: bool) -> tuple[str, str]:
    """Returns when the backup was made, and its secret key."""
    with _whole(path) as archive:
        manifest, key = json.loads(archive.read(MANIFEST)), archive.read(KEY)
        known = MigrationLoader(None).disk_migrations
        if manifest["format"] != FORMAT or any(tuple(each) not in known for each in manifest["migrations"]):
            raise CommandError(f"{path} needs a later Starkeep: it was made by {manifest['version']}.")
        _refuse_to_lose_accounts(replace)
        schema.refuse_powerful_role()
        with presence.alone():
            _refuse_to_lose_accounts(replace)  # one may have come while the servers stopped
            with folders.replacing(folders.key_file()) as draft, archive.open(DATABASE) as dump:
                draft.write(key)
                draft.flush()
                if not dumps.load(dump):
                    raise CommandError("PostgreSQL could not load the backup. Nothing was changed.")
            call_command("migrate", verbosity=0, skip_checks=True)
    return manifest["made_at"], key.decode()


@contextmanager
def _whole(path: Path) -> Iterator[zipfile.ZipFile]:
    with path.open("rb") as file:
        try:
            archive = zipfile.ZipFile(file)
            is_whole = {MANIFEST, KEY, DATABASE} == set(archive.namelist()) and archive.testzip() is None
        except Exception:  # `zipfile` has no one class for damage
            is_whole = False
        if not is_whole:
            raise CommandError(f"{path} is damaged, or was not made by `starkeep backup`. Nothing was changed.")
        yield archive


def _is_replaceable(path: Path) -> bool:
    if not (path.is_file() and zipfile.is_zipfile(path)):
        return path.is_file() and not path.stat().st_size
    with zipfile.ZipFile(path) as archive:
        return MANIFEST in archive.namelist()


def _refuse_to_lose_accounts(replace: bool) -> None:
    if (count := _accounts()) and not replace:
        raise CommandError(
            f"This installation has accounts ({count}). Nothing was changed. "
            "With --replace, they and all their vaults give way to the backup."
        )


def _accounts() -> int:
    if schema.OWNER_ALIAS not in settings.DATABASES:
        raise CommandError("Set DATABASE_OWNER_URL to the role that owns the database.")
    tables = connections[schema.OWNER_ALIAS].introspection.table_names()
    return Account.objects.using(schema.OWNER_ALIAS).count() if Account._meta.db_table in tables else 0
