"""The tool list as it was last agreed. To renew it: `python -m tests.tools.snapshot`."""

import json
import os
from pathlib import Path

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
os.environ.setdefault("SECRET_KEY", "unused")
django.setup()

from mcpbridge.server import described  # noqa: E402
from mcpbridge.tools import TOOLS  # noqa: E402
from vault.tenancy.actor import DEFAULT_SCOPES  # noqa: E402

FILE = Path(__file__).with_name("tool_list.jsonl")


def tool_list():
    return [
        {"scope": str(tool.right)} | described(tool).model_dump(mode="json", by_alias=True, exclude_none=True)
        for tool in TOOLS.values()
    ]


def read_by_a_model():
    """The names, descriptions and input schemas of the tools that an agent has by default."""
    tools = [tool for tool in tool_list() if tool["scope"] in DEFAULT_SCOPES]
    return [{name: tool[name] for name in ("name", "description", "inputSchema")} for tool in tools]


if __name__ == "__main__":
    FILE.write_text("".join(json.dumps(tool, ensure_ascii=False) + "\n" for tool in tool_list()))
