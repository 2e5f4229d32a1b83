import signal
import sys
import time
from argparse import Namespace
from collections.abc import Callable, Collection
from contextlib import closing, suppress

from starkeep_client.adapters.coding.workspace import AgentsMd, Context, Wiki
from starkeep_client.adapters.connection import Vault
from starkeep_client.adapters.files import Unusable
from starkeep_client.adapters.hermes.workspace import Hermes
from starkeep_client.adapters.openclaw.workspace import OpenClaw
from starkeep_client.adapters.syncing.report import Report
from starkeep_client.adapters.syncing.sync import sync
from starkeep_client.adapters.syncing.wiki import mirror
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.errors import NotAuthenticated, StarkeepError

# Canon also begins and ends by the clock, with no new revision.
AT_LEAST_EVERY = 60
WORKSPACES: dict[str, Callable[[Namespace], Workspace]] = {
    "hermes": lambda options: Hermes(options.folder, options.hermes_python),
    "openclaw": lambda options: OpenClaw(options.folder),
    "agents-md": lambda options: AgentsMd(options.folder, options.hermes_python),
    "context": lambda options: Context(options.folder),
    "wiki": lambda options: Wiki(options.folder),
}


def run(options: Namespace) -> int:
    if options.watch and options.dry_run:
        raise Unusable("Give --watch or --dry-run, not both.")
    workspace = WORKSPACES[options.target](options)
    with closing(Vault(workspace.connection(url=options.url, vault=options.vault, project=options.project))) as vault:
        if options.watch:
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            with suppress(KeyboardInterrupt):
                watch(workspace, vault, options.interval)
        elif not show(once(workspace, vault, dry_run=options.dry_run), dry_run=options.dry_run):
            print("Up to date.")
    return 0


def once(workspace: Workspace, vault: Vault, *, dry_run: bool = False) -> Report:
    return (mirror if isinstance(workspace, Wiki) else sync)(workspace, vault, dry_run=dry_run)


def show(report: Report, *, dry_run: bool = False, said: Collection[str] = ()) -> bool:
    """Whether anything changed."""
    lines = report.planned() if dry_run else report.done()
    for line in lines:
        print(line)
    for warning in report.warnings:
        if warning not in said:
            print(warning, file=sys.stderr)
    return bool(lines)


def watch(workspace: Workspace, vault: Vault, interval: float) -> None:
    """Syncs when the vault or a file has changed. It outlasts a server that is away, and says each thing once."""
    seen, report = None, Report()
    while True:
        said = report.warnings
        try:
            now = (vault.get("")["revision"], _looks(workspace), time.monotonic() // AT_LEAST_EVERY)
            if now != seen:
                report, seen = once(workspace, vault), now
                show(report, said=said)
        except NotAuthenticated:
            raise
        except (StarkeepError, OSError) as error:
            report, seen = Report(warnings={str(error): None}), None
            show(report, said=said)
        time.sleep(interval)


def _looks(workspace: Workspace) -> dict[str, tuple[int, int]]:
    watched = [*workspace.root.glob("*.md"), *workspace.root.glob("memor*/*.md")]
    return {str(file): ((stat := file.stat()).st_mtime_ns, stat.st_size) for file in watched if file.exists()}
