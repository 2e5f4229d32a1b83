"""Which vault a workspace belongs to, and the calls that the adapters make to it."""

import io
import json
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx
from dotenv import dotenv_values

from starkeep_client.adapters import files
from starkeep_client.adapters.files import Unusable
from starkeep_client.errors import Unreachable
from starkeep_client.transport import DEFAULT_URL, Transport

TOKEN = "STARKEEP_TOKEN"
SAVED = "connection.json"


def variables_in(path: Path) -> dict[str, str | None]:
    return dotenv_values(stream=io.StringIO(files.read(path).removeprefix(files.BOM)), interpolate=False)


@dataclass(frozen=True)
class Connection:
    url: str
    vault: str | None = None
    project: str | None = None
    token: str = field(default="", repr=False)

    @classmethod
    def find(cls, private: Path, token_file: Path, url: str | None = None, **given: str | None) -> "Connection":
        """What `setup` saved, or else the environment. A saved token goes to the saved address alone."""
        found = cls((url or os.environ.get("STARKEEP_URL") or DEFAULT_URL).rstrip("/"), token=os.environ.get(TOKEN, ""))
        try:
            saved = cls(**json.loads(text)) if (text := files.read(private / SAVED)) else None
        except (ValueError, TypeError):
            raise Unusable(f"{private / SAVED} is damaged. Remove it, and run setup again.") from None
        if saved and (url is None or found.url == saved.url):
            found = replace(saved, token=variables_in(token_file).get(TOKEN) or found.token)
        return replace(found, **{name: value for name, value in given.items() if value is not None})

    def saved(self) -> str:
        return json.dumps({name: value for name, value in asdict(self).items() if name != "token"}, indent=2) + "\n"

    @property
    def mcp_url(self) -> str:
        return str(httpx.URL(f"{self.url}/mcp", params={"project": self.project} if self.project else None))


class Vault:
    def __init__(self, connection: Connection, *, timeout: float = 30, retries: int = 2) -> None:
        self.connection = connection
        self.project = {"project": connection.project} if connection.project else {}
        self.transport = Transport(connection.url, connection.token, timeout=timeout, retries=retries)

    @cached_property
    def id(self) -> str:
        if self.connection.vault:
            return self.connection.vault
        vaults = self._call("GET", "vaults")["results"]
        if len(vaults) != 1:
            raise Unusable(f"This token reaches {len(vaults)} vaults. Use an agent's token, or name one with --vault.")
        return str(vaults[0]["id"])

    def get(self, path: str, **query: Any) -> Any:
        return self._call("GET", f"vaults/{self.id}/{path}".rstrip("/"), params=query)

    def post(self, path: str, **body: Any) -> Any:
        """In the connection's project. All that the adapters post is safe to repeat."""
        return self._call("POST", f"vaults/{self.id}/{path}", json=self.project | body, safe=True)

    def projection(self, target: str, **query: Any) -> Any:
        return self.get(f"projections/{target}", **self.project, **query)

    def each(self, path: str, **query: Any) -> Iterator[Any]:
        while True:
            page = self.get(path, **query)
            yield from page["results"]
            if not page["next"]:
                return
            query["cursor"] = httpx.URL(page["next"]).params["cursor"]

    def close(self) -> None:
        self.transport.close()

    def _call(self, method: str, path: str, **options: Any) -> Any:
        response = self.transport.request(method, path, **options)
        if not response.headers.get("Content-Type", "").startswith("application/json"):
            raise Unreachable(f"What answers at {self.connection.url} is not Starkeep.")
        return response.json()
