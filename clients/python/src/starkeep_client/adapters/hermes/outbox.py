"""Turns and notes wait on disk until the vault has them, so that neither a slow server nor an exit loses one."""

import json
import logging
import time
import uuid
from pathlib import Path
from typing import Any

from starkeep_client.adapters import files
from starkeep_client.adapters.syncing.state import STATE_BYTES

WAITING = 10_000
logger = logging.getLogger(__name__)


class Outbox:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def put(self, item: dict[str, Any]) -> None:
        files.write(self.folder / f"{time.time_ns():020}-{uuid.uuid4().hex}.json", json.dumps(item))

    def waiting(self) -> dict[Path, dict[str, Any]]:
        """Oldest first. Another session may be emptying it too."""
        paths = sorted(self.folder.glob("*.json"))
        for path in paths[:-WAITING]:
            logger.warning("Starkeep's outbox is full, so %s is dropped.", path.name)
            path.unlink(missing_ok=True)
        return {path: json.loads(text) for path in paths[-WAITING:] if (text := files.read(path, STATE_BYTES))}
