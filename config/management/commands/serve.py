import asyncio
import os
import signal
import socket
import sys
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.urls import reverse

from config.presence import Restart, presence
from config.supervisor import supervised_worker
from vault.accounts import invitations
from vault.search import encoder
from vault.search.model_files import Missing
from vault.tenancy.models import Vault

# Names the listening socket across a restart, so that requests wait and are not refused.
LISTENER = "STARKEEP_LISTENER"


class WebServer(uvicorn.Server):
    must_restart = False

    async def on_tick(self, counter: int) -> bool:
        if counter % 5 == 0:
            self.must_restart = await asyncio.to_thread(presence.must_restart)
        return self.must_restart or await super().on_tick(counter)


class Command(BaseCommand):
    help = "Runs the database, pages, REST, MCP and the worker. Ctrl-C stops them all."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=7827)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # uvicorn raises the signal again once it has stopped; leaving by exception lets the rest stop too.
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(stop, lambda *_: sys.exit(0))
        listener = _listen(host, port)
        name = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        url = settings.STARKEEP_URL or f"http://{name}:{listener.getsockname()[1]}"
        self._load_model()
        with supervised_worker(url):
            config = uvicorn.Config("config.asgi:application", log_config=None, ws="none", timeout_graceful_shutdown=5)
            config.load()
            self.stdout.write(f"Starkeep is at {url}")
            if token := invitations.invite_first_account():
                self.stdout.write(
                    f"Create the first account (the link works once): {url}{reverse('join', args=[token])}"
                )
            self.stdout.flush()
            connection.close()
            web = WebServer(config)
            web.run([listener.dup()])
        if web.must_restart:
            self.stderr.write("The installation is being restored. Requests wait until that is done.")
            listener.set_inheritable(True)
            raise Restart(**{LISTENER: str(listener.detach())})

    def _load_model(self) -> None:
        if not encoder.is_on():
            return
        model = settings.STARKEEP_EMBEDDING_MODEL
        try:
            encoder.require(model)
        except Missing as error:
            self.stderr.write(f"Recall goes by words alone until the embedding model can be had. {error}")
        if Vault.objects.exclude(embedding_model__in=["", model]).exists():
            self.stderr.write(f"Some vaults use another embedding model. `starkeep reindex` moves them to {model}.")


def _listen(host: str, port: int) -> socket.socket:
    if inherited := os.environ.pop(LISTENER, None):
        listener = socket.socket(fileno=int(inherited))
        listener.set_inheritable(False)
        return listener
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}. Choose another --host or --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
