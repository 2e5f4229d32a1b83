"""How an exported note gives its memory back exactly, though its links were rewritten for Obsidian.

A comment in its front matter holds the memory's fields, and each rewritten link as it was. It counts only while the
rest of the file is unchanged: a note that someone has edited is read like any other.
"""

import json
import re
from typing import Any

from vault.memories.models import WRITTEN, Memory
from vault.text import digest

OPENING = "---\n# starkeep: "
# An import gives the project. The other two would clash with the original, or trash the copy.
CARRIED = [name for name in WRITTEN if name not in ("content", "project", "external_id", "expires_at")]
DEFAULTS = {name: getattr(Memory(), name) for name in CARRIED}
NOT_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")

type Edit = tuple[int, int, str]  # what takes the place of a stretch of text


def as_yaml(value: Any) -> str:
    """JSON is YAML, once a few more characters are escaped."""
    return NOT_YAML.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(value, ensure_ascii=False, default=str))


def edited(text: str, edits: list[Edit]) -> tuple[str, list[Edit]]:
    """The new text, and the edits that undo these."""
    pieces, undoing, done, shift = [], [], 0, 0
    for start, end, new in sorted(edits):
        if done <= start <= end:
            pieces += [text[done:start], new]
            undoing.append((start + shift, start + shift + len(new), text[start:end]))
            done, shift = end, shift + len(new) - (end - start)
    return "".join([*pieces, text[done:]]), undoing


def write(memory: Memory, properties: dict[str, Any], edits: list[Edit]) -> str:
    body, undoing = edited(memory.content, edits)
    lines = (f"{key if _is_word(key) else as_yaml(key)}: {as_yaml(value)}\n" for key, value in properties.items())
    rest = f"{''.join(lines)}---\n{body}"
    fields = {name: getattr(memory, name) for name in CARRIED if getattr(memory, name) != DEFAULTS[name]}
    record = {"id": memory.uuid, "check": digest(rest)[:16], "fields": fields, "links": undoing}
    return f"{OPENING}{as_yaml(record)}\n{rest}"


def _is_word(key: str) -> bool:
    return key.isidentifier() and key.lower() not in ("null", "true", "false", "yes", "no", "on", "off", "y", "n")


def read(text: str) -> dict[str, Any] | None:
    """The fields, not yet validated, of a note that is as it was exported."""
    if not text.startswith(OPENING):
        return None
    comment, _, rest = text.removeprefix(OPENING).partition("\n")
    try:
        record = json.loads(comment)
        if record["check"] != digest(rest)[:16]:
            return None
        content, _ = edited(rest.partition("\n---\n")[2], record["links"])
        return {name: record["fields"].get(name, DEFAULTS[name]) for name in CARRIED} | {"content": content}
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None
