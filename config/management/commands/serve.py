import os
import socket
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from config.management.commands.worker import workers
from config.presence import Restart
from config.supervisor import Child, exit_on_signals, supervise
from config.webserver import WebServer
from vault.accounts import invitations
from vault.search import encoder
from vault.search.model_files import Missing
from vault.tenancy.models import Vault

# Names the listening socket across a restart, so that requests wait and are not refused.
LISTENER = "STARKEEP_LISTENER"
GRACE_SECONDS = 5


class Command(BaseCommand):
    help = "Runs the database, pages, REST, MCP and the worker. Ctrl-C stops them all."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=7827)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        exit_on_signals()
        listener = _listen(host, port)
        name = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        settings.ALLOWED_HOSTS.append(name)
        url = settings.STARKEEP_URL or f"http://{name}:{listener.getsockname()[1]}"
        self._load_model()
        config = uvicorn.Config(
            "config.asgi:application", log_config=None, ws="none", timeout_graceful_shutdown=GRACE_SECONDS
        )
        config.load()
        self.stdout.write(f"Starkeep is at {url}")
        if token := invitations.invite_first_account():
            self.stdout.write(f"Create the first account (the link works once): {url}{reverse('join', args=[token])}")
        self.stdout.flush()
        public_url, settings.STARKEEP_URL = settings.STARKEEP_URL, url  # for the links in e-mail that workers send

        def web() -> None:
            settings.STARKEEP_URL = public_url
            WebServer(config).run([listener])

        supervise([Child(web, GRACE_SECONDS + 1), *workers()])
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
