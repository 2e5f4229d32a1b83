import socket

import uvicorn

from vault.log.waiting import watch


class WebServer(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Long polls are answered first, or the server would wait for them and then cut them off."""
        watch.close()
        await super().shutdown(sockets)
