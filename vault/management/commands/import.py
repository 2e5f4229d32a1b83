import gc
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management.base import CommandError, CommandParser
from tqdm import tqdm

from vault.db.scope import scope
from vault.imports import actions, files, formats, jobs, queries
from vault.imports.formats import instructions
from vault.imports.models import Import, Remark
from vault.imports.serializers import OptionsInput
from vault.management.base import StarkeepCommand, named_vault
from vault.rest.inputs import validated
from vault.tenancy.access import Caller, enter
from vault.tenancy.actor import Actor
from vault.tenancy.models import Role

PATHS_SHOWN = 5
LABELS = {"replaced": "Updated", "warning": "Note on"}


class Command(StarkeepCommand):
    help = "Imports a file, folder or ZIP as the vault's owner, or undoes an import."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("path", type=Path, nargs="?")
        parser.add_argument("--vault", type=UUID, help="needed when there is more than one")
        parser.add_argument("--project")
        parser.add_argument("--source", help="importing a source again updates it (default: the path's name)")
        parser.add_argument("--format", choices=formats.NAMES, help="default: recognised from the content")
        parser.add_argument("--dry-run", action="store_true", help="report, but store nothing")
        parser.add_argument("--undo", type=UUID, metavar="IMPORT", help="take that import back")
        parser.add_argument("--list", action="store_true", help="show the vault's imports")

    def handle(self, *args: Any, path: Path | None, vault: UUID | None, undo: UUID | None, **given: Any) -> None:
        if sum(map(bool, (path, undo, given["list"]))) != 1 or (undo and given["dry_run"]):
            raise CommandError("Give a path to import, or --undo, or --list.")
        self._everything = given["verbosity"] > 1
        if path:
            self._import(path.expanduser(), vault, given)
        elif undo:
            self._undo(_owner(vault), undo)
        else:
            self._list(_owner(vault))

    def _import(self, path: Path, vault: UUID | None, given: dict[str, Any]) -> None:
        path = path.resolve()
        chosen = {name: given[name] for name in ("project", "format", "dry_run")}
        options = validated(OptionsInput, {"source": given["source"] or _name(path), **chosen})
        with ExitStack() as stack:
            try:
                stream = None if path.is_dir() else stack.enter_context(path.open("rb"))
                found = files.from_stream(path.name, stream) if stream else files.from_folder(path)
            except OSError as error:
                raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
            actor = _owner(vault)
            job = actions.receive(actor, found, by_command=True, **options)
            del found
        try:
            job = _run(job, "Importing")
            self._report(actor, job)
        finally:
            if job.dry_run:
                actions.discard_import(actor, job.uuid)

    def _report(self, actor: Actor, job: Import) -> None:
        with scope(job.vault_id):
            if job.dry_run and self._everything:
                for item in queries.list_items(actor, job.uuid).iterator():
                    self.stdout.write(f"Would be {item.outcome}: {item.path!r} ({item.fields['type']})")
            remarks = queries.list_remarks(actor, job.uuid)
            self._remarks(remarks)
            skipped = remarks.filter(kind=Remark.Kind.SKIPPED).count()
        for extra in job.own_extras:
            self.stdout.write("{label}: {created} created, {unchanged} unchanged.".format(**extra))
        counts = f"{job.created} created, {job.updated} updated, {job.unchanged} unchanged, {skipped} skipped."
        if job.dry_run:
            self.stdout.write(f"Read as {job.format}. Dry run, nothing stored: {counts}")
        else:
            self.stdout.write(f"Read as {job.format}. To take it back: starkeep import --undo {job.uuid}")
            self.stdout.write(f"{counts} {job.links} links; {job.unresolved_links} more lead to nothing.")

    def _undo(self, actor: Actor, import_id: UUID) -> None:
        job = _run(actions.undo_import(actor, import_id), "Undoing")
        with scope(job.vault_id):
            self._remarks(queries.list_remarks(actor, import_id, Remark.Kind.KEPT))
        for extra in job.own_extras:
            self.stdout.write("{label}: {removed} deleted.".format(**extra))
        self.stdout.write(f"{job.trashed} moved to the trash, {job.reverted} reverted, {job.kept} kept.")

    def _list(self, actor: Actor) -> None:
        with scope(actor.vault.pk):
            for job in queries.list_imports(actor).filter(dry_run=False).order_by("pk"):
                counts = f"{job.created} created, {job.updated} updated"
                self.stdout.write(
                    f"{job.uuid}  {job.created_at:%Y-%m-%d %H:%M}  {job.status}  {job.source!r}: {counts}"
                )

    def _remarks(self, remarks: Any) -> None:
        paths = defaultdict(list)
        for kind, reason, path in remarks.values_list("kind", "reason", "path").iterator():
            paths[kind, reason].append(repr(path))
        for (kind, reason), names in sorted(paths.items(), key=lambda each: each[0][0]):
            if not self._everything and (more := len(names) - PATHS_SHOWN) > 0:
                names[PATHS_SHOWN:] = [f"and {more} more (-v 2 lists all)"]
            self.stdout.write(f"{LABELS.get(kind, kind.title())} {', '.join(names)}: {reason}")


def _name(path: Path) -> str:
    """Every repository has a `CLAUDE.md`, and Claude Code keeps a `memory` for each."""
    is_common = path.name in ("memory", "MEMORY.md") or instructions.NAME.search(path.name)
    return files.clean_path(f"{path.parent.name}/{path.name}" if is_common else path.name)


def _run(job: Import, doing: str) -> Import:
    gc.freeze()  # or each full collection walks through all of Django
    with tqdm(total=1, desc=doing, bar_format="{l_bar}{bar}| {elapsed}<{remaining}") as bar:
        job = jobs.run(job, lambda now: bar.update(now.progress - bar.n))
    if job.error:
        raise CommandError(job.error)
    return job


def _owner(vault_id: UUID | None) -> Actor:
    vault = named_vault(vault_id)
    membership = vault.memberships.filter(role=Role.OWNER).earliest("pk")
    with enter(Caller(membership.account_id), vault.uuid) as actor:
        return actor
