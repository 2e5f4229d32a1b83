"""ChatGPT's data export."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from vault.imports.formats import chat
from vault.imports.formats.base import Context, Entry, Given, Item, JsonFormat, Skipped, id_of
from vault.memories.models import Type

CITATION = re.compile("\ue200[^\ue200\ue201]*\ue201")


class ChatGpt(JsonFormat):
    name = "chatgpt"
    signs = (".mapping", "mapping")
    sections = False

    def recognises(self, given: Given) -> bool:
        """The export also holds whatever Markdown was attached to a chat."""
        is_export = any(file.path == "chat.html" for file in given.files)
        return is_export or super().recognises(given)

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        thread, nodes = id_of(record, "id" if record.get("id") else "conversation_id"), record["mapping"]
        parents = {key: node.get("parent") for key, node in nodes.items()}
        times = {key: (node.get("message") or {}).get("create_time") or 0 for key, node in nodes.items()}
        at, count = record.get("create_time"), 0
        for key in chat.branch(parents, record.get("current_node"), times):
            message = nodes[key].get("message") or {}
            content, role = message.get("content") or {}, (message.get("author") or {}).get("role")
            for name in ("user_profile", "user_instructions"):
                if said := (content.get(name) or "").strip():
                    yield Item(f"{path}/{name}", {"content": said, "type": Type.CORE, "tags": [self.name]}, said, said)
            text, to = CITATION.sub("", _text(content)), message.get("recipient") or "all"
            is_hidden = (message.get("metadata") or {}).get("is_visually_hidden_from_conversation")
            is_memory = to == "bio" and role == "assistant"
            if text.strip() and (is_memory or (role in ("user", "assistant") and to == "all" and not is_hidden)):
                count, at = count + 1, times[key] or at  # with no time of its own, it still follows the one before
                item = chat.turn(f"{path}/{count}", self.name, thread, record.get("title"), key, str(role), text, at)
                fact = {"type": Type.FACT, "thread": None, "speaker": None}
                yield replace(item, fields=item.fields | fact) if is_memory else item
        if not count:
            yield Skipped(path, "A conversation with no text.")


def _text(content: dict[str, Any]) -> str:
    if content.get("content_type") not in ("text", "multimodal_text"):
        return ""
    parts = (part.get("text") if isinstance(part, dict) else part for part in content.get("parts") or [])
    return "\n".join(part for part in parts if part and isinstance(part, str))
