import socket
from contextlib import contextmanager
from threading import Thread

import uvicorn

from config.handler import Handler
from config.webserver import WebServer
from tests.live.server import wait_for
from vault.log.waiting import watch


@contextmanager
def serving():
    """The web server in a thread of this process, so that it serves the tests' own vaults."""
    server = WebServer(uvicorn.Config(Handler(), lifespan="off", ws="none", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        try:
            wait_for(lambda: server.started)
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()
            watch.__init__()
