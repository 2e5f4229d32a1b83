import socket
from pathlib import Path
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from config.atlas.urls import urls_for
from config.handler import Handler
from config.supervisor import exit_on_signals
from projections.atlas.folder.tree import Disk, InvalidRoot

LOOPBACK = "127.0.0.1"


class Command(BaseCommand):
    help = "Shows an Ouroboros data folder, read-only, to this machine alone. It needs no database."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="DIR", help="the data folder, which has `memory` in it")
        parser.add_argument("--port", type=int, default=7828)

    def handle(self, *args: Any, folder: str, port: int, **options: Any) -> None:
        exit_on_signals()
        settings.ROOT_URLCONF = urls_for(_root(folder))
        try:
            listener = socket.create_server((LOOPBACK, port))
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on port {port}: {error}. Choose another --port.") from error
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        config = uvicorn.Config(Handler(), log_config=None, ws="none", lifespan="off", timeout_graceful_shutdown=5)
        self.stdout.write(f"The Atlas is at http://{LOOPBACK}:{listener.getsockname()[1]}")
        self.stdout.flush()
        uvicorn.Server(config).run([listener])


def _root(folder: str) -> Path:
    """The way to it may pass through a link, as /tmp does on macOS. The folder itself may not be one."""
    if not folder:
        raise CommandError("Give the data folder.")
    given = Path(folder).expanduser()
    if given.is_symlink():
        raise CommandError(f"{folder} is a symbolic link. Give the folder itself.")
    try:
        Disk(root := given.resolve())
    except InvalidRoot as error:
        raise CommandError(f"{folder}: {error.detail}") from None
    return root
