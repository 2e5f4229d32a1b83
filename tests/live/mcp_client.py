import asyncio
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client


@asynccontextmanager
async def connected(url, token, mode="auto"):
    async with (
        httpx2.AsyncClient(headers={"Authorization": f"Bearer {token}"}, timeout=60) as http,
        Client(streamable_http_client(url, http_client=http), mode=mode) as client,
    ):
        yield client


class Mcp:
    """The official MCP client, one call at a time."""

    def __init__(self, agent, mode="auto", path="/mcp"):
        self.connection = (agent.server.url + path, agent.token, mode)

    def run(self, use):
        async def session():
            async with connected(*self.connection) as client:
                return await use(client)

        return asyncio.run(session())

    def tools(self):
        return self.run(lambda client: client.list_tools()).tools

    def result(self, tool, **arguments):
        return self.run(lambda client: client.call_tool(tool, arguments))

    def call(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.content[0].text
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error
        return result.content[0].text
