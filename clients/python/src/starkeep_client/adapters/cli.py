"""The `starkeep-client` command."""

import argparse
import io
import sys
from importlib import import_module
from pathlib import Path
from uuid import UUID

from starkeep_client.errors import StarkeepError


def seconds(text: str) -> float:
    if not 0.1 <= float(text) <= 86_400:
        raise argparse.ArgumentTypeError("give a number from 0.1 to 86400")
    return float(text)


def vault_id(text: str) -> str:
    return str(UUID(text))


def folder(text: str) -> Path:
    return Path(text).expanduser().absolute()


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="starkeep-client",
        description="Connects an agent runtime to a Starkeep vault.",
        epilog="Until setup has saved them, the address and the token come from STARKEEP_URL and STARKEEP_TOKEN.",
    )
    commands = top.add_subparsers(dest="command", required=True)
    setup = commands.add_parser("setup", help="show a runtime's configuration, write it, and sync once")
    setup.add_argument("runtime", choices=["hermes", "openclaw", "claude-code", "codex", "cursor"])
    setup.add_argument("--yes", "-y", action="store_true", help="write without asking")
    sync = commands.add_parser("sync", help="write a projection into a workspace, and send its notes to intake")
    sync.add_argument("target", choices=["hermes", "openclaw", "agents-md", "context", "wiki"])
    sync.add_argument("--watch", action="store_true", help="keep doing so, until Ctrl-C")
    sync.add_argument("--interval", type=seconds, default=5, help="seconds between the looks of --watch (default: 5)")
    hook = commands.add_parser("hook", help="Claude Code's SessionStart hook: print the vault's context")
    for command in (setup, sync):
        command.add_argument("folder", nargs="?", type=folder, help="default: the runtime's own, or the current one")
        command.add_argument("--dry-run", action="store_true", help="show what would change, and change nothing")
        command.add_argument("--hermes-python", type=folder, metavar="PATH", help="the Python that Hermes runs on")
    for command in (setup, sync, hook):
        command.add_argument("--url", help="Starkeep's address")
        command.add_argument("--project", help="this project's canon, and what has no project")
        command.add_argument("--vault", type=vault_id, help="needed only with a person's token")
    return top


def main(arguments: list[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    try:
        # Each loads only its own code: a conversation waits for the hook.
        return int(import_module(f"{__package__}.commands.{options.command}").run(options))
    except (StarkeepError, OSError) as error:
        print(f"starkeep-client: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
