from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from uuid import UUID, uuid4

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from vault.imports import files
from vault.imports.importer import Importer, Options, Report, plan
from vault.imports.serializers import OptionsInput
from vault.management.base import StarkeepCommand, named_vault
from vault.rest.inputs import validated
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import Actor
from vault.tenancy.models import Role

PATHS_SHOWN = 5


class Command(StarkeepCommand):
    help = "Imports a Markdown file, folder or ZIP, as the vault's owner."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path)
        parser.add_argument("--vault", type=UUID, help="needed when there is more than one")
        parser.add_argument("--project")
        parser.add_argument("--source", help="importing a source again updates it (default: the path's name)")
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")

    def handle(self, *args: Any, path: Path, vault: UUID | None, **given: Any) -> None:
        path = path.expanduser().resolve()
        source = given["source"] or files.clean_path(path.name)
        options = Options(
            **validated(OptionsInput, {"source": source, **{k: given[k] for k in ("project", "dry_run")}})
        )
        with ExitStack() as stack:
            try:
                is_folder = path.is_dir()
                found = (
                    files.from_folder(path)
                    if is_folder
                    else files.from_stream(path.name, stack.enter_context(path.open("rb")))
                )
            except OSError as error:
                raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
            actor = _owner(vault)
            with tqdm(total=plan(actor, found, options).total, unit=" files", desc="Importing") as bar:

                def progress(report: Report) -> None:
                    bar.update(report.processed - bar.n)

                report = Importer(actor, options, uuid4()).import_files(found, progress)
        self._print(report, options, everything=given["verbosity"] > 1)

    def _print(self, report: Report, options: Options, *, everything: bool) -> None:
        kept = f"The earlier text from the source {options.source!r} is kept as a revision."
        replaced = [{"path": path, "reason": kept} for path in report.replaced]
        for kind, remarks in (("Updated", replaced), ("Skipped", report.skipped), ("Note on", report.warnings)):
            paths = defaultdict(list)
            for remark in remarks:
                paths[remark["reason"]].append(repr(remark["path"]))
            for reason, names in paths.items():
                more = len(names) - PATHS_SHOWN
                shown = (
                    names if everything or more <= 0 else [*names[:PATHS_SHOWN], f"and {more} more (-v 2 lists all)"]
                )
                self.stdout.write(f"{kind} {', '.join(shown)}: {reason}")
        counts = f"{report.created} created, {report.updated} updated, {report.unchanged} unchanged"
        counts += f", {len(report.skipped)} skipped."
        links = f"{report.links} links; {report.unresolved_links} more lead to notes that do not exist."
        self.stdout.write(f"Dry run, nothing stored: {counts}" if options.dry_run else f"{counts} {links}")


def _owner(vault_id: UUID | None) -> Actor:
    vault = named_vault(vault_id)
    membership = vault.memberships.filter(role=Role.OWNER).earliest("pk")
    with enter(Caller(membership.account_id), vault.uuid) as actor:
        return actor
