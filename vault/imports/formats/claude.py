"""Claude's data export: conversations, projects and memories, in one ZIP or in several."""

import re
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from vault.imports.formats import chat
from vault.imports.formats.base import Context, Edge, Entry, Item, JsonFormat, Skipped, id_of
from vault.memories.models import Type

MEMORIES = ("conversations_memory", "project_memories", "memory_files")
KEYS = ("chat_messages", "prompt_template", "is_starter_project", *MEMORIES)
HEADING = re.compile(r"^ *(?:\*\*|#{1,2} )([^*\n]++)(?:\*\*)?[ \t\r]*$", re.MULTILINE)
UNSAID = ("thinking", "tool_use", "tool_result")
TAGS = ["claude"]


class Claude(JsonFormat):
    name = "claude"
    signs = (*KEYS, *(f".{key}" for key in KEYS))
    sections = False

    def entries(self, path: str, section: str, record: Any, context: Context) -> Iterator[Entry]:
        if "chat_messages" in record:
            yield from list(_conversation(path, record)) or [Skipped(path, "A conversation with no text.")]
        elif record.keys() & MEMORIES:
            yield from _memories(path, record)
        elif record.get("is_starter_project"):
            yield Skipped(path, "The example project that Claude supplies.")
        else:
            yield from _project(path, record)


def _conversation(path: str, record: dict[str, Any]) -> Iterator[Entry]:
    thread, messages = id_of(record, "uuid"), {id_of(each, "uuid"): each for each in record["chat_messages"] or []}
    parents = {key: message.get("parent_message_uuid") for key, message in messages.items()}
    times = {key: message.get("created_at") or "" for key, message in messages.items()}
    is_tree = any(parent in messages for parent in parents.values())
    order = chat.branch(parents, record.get("current_leaf_message_uuid"), times) if is_tree else messages
    for number, key in enumerate(order, 1):
        message = messages[key]
        blocks = [
            each["text"] for each in message.get("content") or [] if each.get("text") and each.get("type") not in UNSAID
        ]
        text = "\n".join(blocks) if message.get("content") else message.get("text") or ""
        if text.strip():
            speaker = "user" if message.get("sender") == "human" else "assistant"
            at = times[key] or record.get("created_at")
            yield chat.turn(f"{path}/{number}", "claude", thread, record.get("name"), key, speaker, text, at)


def _project(path: str, record: dict[str, Any]) -> Iterator[Entry]:
    key, name = id_of(record, "uuid"), record.get("name") or "Project"
    about = "\n\n".join(filter(None, [record.get("description"), record.get("prompt_template")]))
    yield _item(path, key, Type.CONCEPT, name, about or name, record.get("created_at"), name)
    for number, doc in enumerate(record.get("docs") or [], 1):
        where, own = f"{path}/{number}", id_of(doc, "uuid")
        yield _item(where, own, Type.FACT, doc.get("filename"), doc.get("content"), doc.get("created_at"), name)
        yield Edge(where, own, key, "part_of")


def _memories(path: str, record: dict[str, Any]) -> Iterator[Entry]:
    account = record.get("account_uuid")
    pieces = ["", *HEADING.split(record.get("conversations_memory") or "")]
    sections: dict[str, str] = {}
    for heading, body in zip(pieces[::2], pieces[1::2], strict=True):
        sections[heading.strip()] = f"{sections.get(heading.strip(), '')}\n\n{body.strip()}".strip()
    for number, (heading, body) in enumerate(sections.items()):
        if body:
            yield _item(f"{path}/section {number}", f"{account}/section/{heading}", Type.CORE, heading, body)
    for project, text in (record.get("project_memories") or {}).items():
        yield _item(f"{path}/{project}", f"{account}/project/{project}", Type.FACT, None, text)
        yield Edge(f"{path}/{project}", f"{account}/project/{project}", project, "part_of")
    for number, file in enumerate(record.get("memory_files") or [], 1):
        key, title = f"{account}/file/{file['path']}", PurePosixPath(file["path"]).stem
        yield _item(f"{path}/file {number}", key, Type.FACT, title, file.get("content"), file.get("updated_at"))


def _item(path: str, key: str, kind: str, title: Any, text: Any, at: Any = None, group: str = "Memories") -> Item:
    fields = {"title": title, "content": text, "type": kind, "tags": TAGS, "occurred_at": at}
    return Item(path, fields, str(text or ""), key, str(group))
