"""Claude Code's SessionStart hook. Whatever goes wrong, the session starts."""

import json
import os
import sys
from argparse import Namespace
from contextlib import closing, suppress
from pathlib import Path

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import Connection, Vault
from starkeep_client.adapters.places import project_connection, project_folder
from starkeep_client.adapters.text import key
from starkeep_client.errors import RateLimited, ServerError, StarkeepError, Unreachable

TIMEOUT = 3
ROOM = 9800  # Claude Code takes 10,000
AWAY = "Starkeep could not be reached. This is what it gave last time, and may be out of date.\n\n"


def run(options: Namespace) -> int:
    reply: dict[str, object] = {}
    try:
        folder = _folder()
        connection = project_connection(folder, url=options.url, vault=options.vault, project=options.project)
        if context := _context(connection, project_folder(folder)):
            reply["hookSpecificOutput"] = {"hookEventName": "SessionStart", "additionalContext": context}
    except (StarkeepError, OSError) as error:
        reply["systemMessage"] = f"Starkeep gave no context. {error}"
    print(json.dumps(reply))
    return 0


def _folder() -> Path:
    start = os.environ.get("CLAUDE_PROJECT_DIR")
    with suppress(ValueError, KeyError, TypeError):
        start = start or (None if sys.stdin.isatty() else str(json.load(sys.stdin)["cwd"]))
    return Path(start or ".")


def _context(connection: Connection, private: Path) -> str:
    last = private / f"context-{key(connection.saved(), connection.token)}.md"
    try:
        with closing(Vault(connection, timeout=TIMEOUT, retries=0)) as vault:
            context: str = vault.projection("context", max_chars=ROOM)["files"][0]["content"]
    except (Unreachable, ServerError, RateLimited):
        if kept := files.read(last):
            return AWAY + kept
        raise
    except StarkeepError:  # a revoked token gets no more of the vault
        last.unlink(missing_ok=True)
        raise
    with suppress(OSError):
        for other in set(private.glob("context-*.md")) - {last}:
            other.unlink()
        if context != files.read(last):
            files.write(last, context)
    return context
