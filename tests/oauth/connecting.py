"""An OAuth client, as tests play one."""

import asyncio
import base64
import hashlib
from urllib.parse import parse_qsl, urlencode, urlsplit

import httpx2
from django.test import Client

from mcpbridge.app import McpApp

SITE = "http://testserver"
RESOURCE = f"{SITE}/mcp"
CALLBACK = "https://client.example/callback"
VERIFIER = "a-verifier-that-is-long-enough-for-pkce-0123456789"
CHALLENGE = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("=")
STATE = "a b&c=é"


def register(**metadata):
    given = {"client_name": "Quill", "redirect_uris": [CALLBACK], "token_endpoint_auth_method": "none"} | metadata
    return Client().post("/oauth/register", given, "application/json")


def answer(response):
    """What a redirect tells the client."""
    assert response.status_code == 302, response.content
    return dict(parse_qsl(urlsplit(response["Location"]).query))


def error_of(response, status=400):
    assert response.status_code == status, response.content
    return response.json()["error"]


def given(**values):
    return {name: value for name, value in values.items() if value is not None}


class App:
    def __init__(self, person, client_id=None, redirect=CALLBACK, **metadata):
        self.person, self.redirect, self.browser = person, redirect, person.browser()
        if client_id is None:
            response = register(**{"redirect_uris": [redirect]} | metadata)
            assert response.status_code == 201, response.content
            self.registered = response.json()
        self.id = client_id or self.registered["client_id"]

    def address(self, **changes):
        query = {"client_id": self.id, "redirect_uri": self.redirect, "response_type": "code", "state": STATE}
        query |= {"code_challenge": CHALLENGE, "code_challenge_method": "S256", "resource": RESOURCE}
        return f"/oauth/authorize?{urlencode(given(**query | changes), doseq=True)}"

    def ask(self, **changes):
        return self.browser.get(self.address(**changes))

    def decide(self, query=None, **form):
        usual = {"decision": "approve", "vault": self.person.vault, "scopes": ["read", "write", "propose"]}
        return self.browser.post(self.address(**query or {}), given(**usual | form))

    def send(self, endpoint, headers=None, **form):
        body = urlencode(given(**{"client_id": self.id} | form))
        return Client().post(f"/oauth/{endpoint}", body, "application/x-www-form-urlencoded", headers=headers)

    def exchange(self, code, **changes):
        usual = {"redirect_uri": self.redirect, "code_verifier": VERIFIER, "resource": RESOURCE}
        return self.send("token", **{"grant_type": "authorization_code", "code": code} | usual | changes)

    def code(self, **form):
        return answer(self.decide(**form))["code"]

    def connect(self, **form):
        return self.tokens(self.exchange(self.code(**form)))

    def refresh(self, tokens, **changes):
        return self.send("token", grant_type="refresh_token", refresh_token=tokens["refresh_token"], **changes)

    def tokens(self, response):
        assert response.status_code == 200, response.content
        return response.json()

    def agents(self):
        return self.person.get("agents")["results"]


def mcp(token, tool="list_memories", arguments=None, url=RESOURCE, era="2025-11-25", **others):
    """One tool call, through the ASGI app."""
    app = McpApp()
    headers = {"Accept": "application/json, text/event-stream"} | given(Authorization=token and f"Bearer {token}")
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": arguments or {}}}
    headers |= {"MCP-Protocol-Version": era} | others
    if era == "2026-07-28":
        headers |= {"Mcp-Method": "tools/call", "Mcp-Name": tool}
        about = {"protocolVersion": era, "clientCapabilities": {}}
        call["params"]["_meta"] = {f"io.modelcontextprotocol/{name}": value for name, value in about.items()}

    async def post():
        async with app.running(), httpx2.AsyncClient(transport=httpx2.ASGITransport(app)) as http:
            return await http.post(url, json=call, headers=headers)

    return asyncio.run(post())


def works(tokens):
    response = mcp(tokens["access_token"])
    assert response.status_code == 401 or not response.json()["result"]["isError"], response.text
    return response.status_code == 200
