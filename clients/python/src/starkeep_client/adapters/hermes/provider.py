"""Hermes' memory provider. It runs in Hermes' own environment, where a plugin gives it Hermes' base class.

No turn waits for a write. A read is made on another thread, and waited for only while the server is being quick.
"""

import json
import logging
import os
import re
import sys
import threading
import time
import uuid
from collections.abc import Callable
from concurrent.futures import Future, wait
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import Any

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import SAVED, TOKEN, Connection, Vault
from starkeep_client.adapters.hermes import tools
from starkeep_client.adapters.hermes.outbox import Outbox
from starkeep_client.adapters.hermes.scanner import NOTED, Scanner
from starkeep_client.adapters.hermes.workspace import FILES, Hermes
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.syncing.feedback import without_projected
from starkeep_client.adapters.syncing.state import State
from starkeep_client.adapters.syncing.sync import state_file, sync
from starkeep_client.adapters.text import key, keys_of, lines_of, pieces, storable, unlabelled
from starkeep_client.errors import Conflict, Forbidden, Invalid, StarkeepError
from starkeep_client.transport import DEFAULT_URL

PATIENCE = 0.5  # seconds, as are the next three
CALL_TIMEOUT = 10
EXIT_PATIENCE = 3
SYNC_EVERY = 60
RECALL = {"limit": 8, "max_chars": 8000}
QUERY_CHARS = 2000
AT_THE_KEYBOARD = ("cli", "tui", "desktop", "acp")
GUIDANCE = (
    "Starkeep is your governed memory. Entries labelled canon were ratified: to change one, use starkeep_propose. "
    "starkeep_recall finds more."
)
logger = logging.getLogger(__name__)


def _started(work: Callable[[], str]) -> Future[str]:
    """On a daemon thread, which cannot hold up Hermes' exit. A failure is logged, and gives no text."""
    future = Future[str]()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            logger.warning("Starkeep: %s", error, exc_info=not isinstance(error, StarkeepError))
            future.set_result("")

    threading.Thread(target=run, name="starkeep", daemon=True).start()
    return future


def _soon(future: Future[str] | None, patience: float) -> str:
    return future.result() if future and wait([future], patience).done else ""


class Provider:
    name = "starkeep"

    def __init__(self, home: Path, scanner: Scanner) -> None:
        self.scanner = scanner
        self.workspace = Hermes(home, scanner=scanner)
        self.session = ""
        self.private = self.writes = True
        self.context: Future[str] | None = None
        self.recalling: Future[str] | None = None
        self.sending: Future[str] | None = None
        self.guard = threading.Lock()
        self.is_sending = self.is_due = False
        self.synced_at: float | None = None

    @cached_property
    def vault(self) -> Vault:
        return Vault(self.workspace.connection(), timeout=CALL_TIMEOUT, retries=0)

    @property
    def outbox(self) -> Outbox:
        return Outbox(self.workspace.private / "outbox")

    def is_available(self) -> bool:
        return bool(self.workspace.connection().token)

    def get_config_schema(self) -> list[dict[str, Any]]:
        return [
            {"key": "url", "description": "Starkeep's address", "default": os.environ.get("STARKEEP_URL", DEFAULT_URL)},
            {"key": "token", "description": "An agent's token", "secret": True, "required": True, "env_var": TOKEN},
            {"key": "project", "description": "The project to work in, if any"},
        ]

    def save_config(self, values: dict[str, Any], hermes_home: str) -> None:
        connection = Connection((values.get("url") or DEFAULT_URL).rstrip("/"), project=values.get("project") or None)
        files.write(Hermes(Path(hermes_home)).private / SAVED, connection.saved())

    def initialize(self, session_id: str, **about: Any) -> None:
        self.workspace = Hermes(Path(about.get("hermes_home") or self.workspace.root), scanner=self.scanner)
        # Others can read a group chat, and write to it: it gets nothing from the vault, and gives it nothing.
        self.private = about.get("platform", "cli") in AT_THE_KEYBOARD or about.get("chat_type") == "dm"
        self.writes = self.private and about.get("agent_context", "primary") == "primary"
        self.on_session_switch(session_id)

    def on_session_switch(self, new_session_id: str, **about: Any) -> None:
        self.session = new_session_id
        if self.private:
            # Hermes has just loaded its files, so they are read before a sync can change them.
            loaded = "\n".join(files.read(self.workspace.root / path) for path in FILES)
            self.context = _started(lambda: self._context(loaded))
        self._send_soon(and_sync=True)

    def system_prompt_block(self) -> str:
        return f"{GUIDANCE}\n\n{_soon(self.context, PATIENCE)}".strip() if self.private else ""

    def _context(self, loaded: str) -> str:
        """What the files had no room for, or was decided since they were written."""
        [file] = self.vault.projection("context")["files"]
        texts = [entry["text"] for entry in file["entries"]]
        known = {key(unlabelled(line) or line) for line in lines_of(loaded)}
        unwanted = self.scanner(texts, "strict") | {text for text in texts if known.intersection(keys_of(text))}
        lines = (line for line in lines_of(file["content"]) if line.rstrip("\n") not in unwanted)
        return "".join(lines) if set(texts) - unwanted else ""

    def prefetch(self, query: str, *, session_id: str = "") -> str:
        if not (self.private and query.strip()) or (self.recalling and not self.recalling.done()):
            return ""
        late, session = self.recalling, session_id or self.session
        asked = self.recalling = _started(lambda: self._recall(query, session))
        if wait([asked], PATIENCE).done:
            self.recalling = None
            return asked.result()
        return _soon(late, 0)  # the last turn's, which came too late for it

    def _recall(self, query: str, session: str) -> str:
        found = self.vault.post("recall", query=storable(query.strip()[-QUERY_CHARS:]), **RECALL)
        lines = [
            _line("disputed" if each["disputed"] else "canon", each["statement"], f"record {each['id']}")
            for each in found["canon"]
        ] + [
            _line("stale" if each["stale"] else "evidence", each["content"] or each["title"], f"memory {each['id']}")
            for each in found["memories"]
            if each["thread"] != _thread(session)
        ]
        return "\n".join(["From Starkeep. Only canon is ratified.", *lines]) if lines else ""

    def sync_turn(
        self, user_content: str, assistant_content: str, *, session_id: str = "", messages: Any = None
    ) -> None:
        for speaker, content in (("user", user_content), ("assistant", assistant_content)):
            if self.writes and content.strip():
                turn = {"speaker": speaker, "thread": _thread(session_id or self.session), "content": content}
                self.outbox.put(turn | {"id": uuid.uuid4().hex, "occurred_at": datetime.now(UTC).isoformat()})
        self._send_soon()

    def on_memory_write(self, action: str, target: str, content: str, metadata: Any = None) -> None:
        """What Hermes removes stays in the vault: it removes to make room."""
        if self.writes and action != "remove" and content.strip():
            path = f"memories/{'USER' if target == 'user' else 'MEMORY'}.md"
            self.outbox.put({"path": path, "content": unlabelled(content) or content.strip()})
        self._send_soon(and_sync=True)

    def on_session_end(self, messages: Any) -> None:
        self._send_soon(and_sync=True)

    def shutdown(self) -> None:
        _soon(self.sending, EXIT_PATIENCE)

    def get_tool_schemas(self) -> list[dict[str, Any]]:
        return tools.SCHEMAS if self.private else []

    def handle_tool_call(self, tool_name: str, args: dict[str, Any], **about: Any) -> str:
        try:
            if not self.private:
                raise StarkeepError("The vault is not open to this chat.")
            return json.dumps(tools.call(self.vault, tool_name, args), ensure_ascii=False)
        except StarkeepError as error:
            return json.dumps({"error": str(error)})

    def _send_soon(self, *, and_sync: bool = False) -> None:
        with self.guard:
            self.is_due = True
            if and_sync:
                self.synced_at = None
            if not self.is_sending:
                self.is_sending, self.sending = True, _started(self._send_while_due)

    def _send_while_due(self) -> str:
        try:
            while True:
                with self.guard:
                    self.is_sending, self.is_due = self.is_due, False
                    if not self.is_sending:
                        return ""
                    and_sync = self.synced_at is None or time.monotonic() - self.synced_at > SYNC_EVERY
                    if and_sync:
                        self.synced_at = time.monotonic()
                self._send(and_sync)
        except Exception:  # the next turn tries again
            with self.guard:
                self.is_sending, self.synced_at = False, None
            raise

    def _send(self, and_sync: bool) -> None:
        notes, state = {}, State.load(state_file(self.workspace))
        for file, item in self.outbox.waiting().items():
            if "path" in item:
                notes[file] = (item["path"], Note(item["content"]))
            else:
                self._store(item, state)
                file.unlink(missing_ok=True)
        if and_sync or notes:
            if files.read(noted := self.workspace.private / NOTED) != sys.executable:
                files.write(noted, sys.executable)  # for `starkeep-client sync`
            for warning in sync(self.workspace, self.vault, notes=notes.values()).warnings:
                logger.info("Starkeep: %s", warning)
        for file in notes:
            file.unlink(missing_ok=True)

    def _store(self, turn: dict[str, Any], state: State) -> None:
        said = without_projected(turn["content"], state) if turn["speaker"] == "assistant" else turn["content"]
        about = {name: turn[name] for name in ("speaker", "thread", "occurred_at")}
        for n, piece in enumerate(pieces(said)):
            try:
                self.vault.post("memories", content=piece, external_id=f"hermes:{turn['id']}:{n}", **about)
            except (Conflict, Forbidden, Invalid) as error:  # it would be refused again, and hold up the rest
                logger.warning("Starkeep did not take a turn: %s", error)


def _thread(session: str) -> str:
    return f"hermes:{session}"[:255]


def _line(standing: str, text: str, source: str) -> str:
    """Stored text is quoted as JSON, so that it cannot pass for a label or close Hermes' fence."""
    quoted = re.sub(
        "[<\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False)
    )
    return f"- [{standing}] {quoted} ({source})"
