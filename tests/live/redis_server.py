"""A real Redis on a free port of this machine: the one on PATH, or else conda-forge's."""

import shutil
import socket
import subprocess
from contextlib import suppress

import redis

from config import packages
from tests.live.server import wait_for


class Redis:
    def __init__(self, folder):
        self.folder = folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)

    def start(self):
        program = shutil.which("redis-server") or packages.bin_dir("redis-server", "8") / "redis-server"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen([program, *options], cwd=self.folder, env={}, stdout=subprocess.DEVNULL)
        wait_for(self._answers)
        return self

    def _answers(self):
        assert self.process.poll() is None
        with suppress(redis.ConnectionError):
            return self.client.ping()

    def stop(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
