"""The threads in which a web process does its synchronous work. Each keeps one database connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from django.db import close_old_connections

_threads = ThreadPoolExecutor(max_workers=16, thread_name_prefix="request")


async def in_thread[*Args, Result](function: Callable[[*Args], Result], *args: *Args) -> Result:
    def run() -> Result:
        close_old_connections()
        return function(*args)

    return await asyncio.get_running_loop().run_in_executor(_threads, run)
