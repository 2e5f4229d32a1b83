"""Sets one value in a configuration file, and leaves the rest as it was written: comments, order and layout.

Each raises ValueError for a file that it cannot read, or cannot change without changing something else.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

import json5
import tomlkit
import yaml

from starkeep_client.adapters.files import BOM

DEPTH = 64
_TOKEN = re.compile(r"""//[^\n]*|/\*.*?\*/|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}\[\]:,]|[^\s{}\[\]:,/]+)""", re.S)


def parse_json(text: str) -> dict[str, Any]:
    """JSON, or JSON5."""
    text = text.removeprefix(BOM)
    if max((depth for _, depth in _tokens(text, 0)), default=0) > DEPTH:
        raise ValueError(f"It is nested more than {DEPTH} deep.")
    value = json5.loads(text) if text.strip() else {}
    if not isinstance(value, dict):
        raise ValueError("It must hold an object.")
    return value


def with_json(text: str, path: list[str], value: Any) -> str:
    """An object that is already there keeps its other members."""
    before = parse_json(text)
    after = _with(before, path, value)
    if after == before:
        return text
    text = text if text.strip() else "{}\n"
    start, found = next(_tokens(text, 0))[0].start(), after
    for name in path:
        found = found[name]
        members = _members(text, start)
        if name not in members:
            indent = _indent(text, start)
            member = f"\n{indent}  {json.dumps(name)}: {_written(found, indent + '  ')}"
            text = text[: start + 1] + member + ("," if members else f"\n{indent}") + text[start + 1 :]
            break
        start, end = members[name]
    else:
        text = text[:start] + _written(found, _indent(text, start)) + text[end:]
    return _checked(text, parse_json(text), after)


def _tokens(text: str, start: int) -> Iterator[tuple[re.Match[str], int]]:
    """Without comments, each with the number of brackets that are open after it."""
    depth = 0
    for token in _TOKEN.finditer(text, start):
        if token[1]:
            depth += (token[1] in ("{", "[")) - (token[1] in ("}", "]"))
            yield token, depth


def _members(text: str, start: int) -> dict[str, tuple[int, int]]:
    """Where each value of the object that opens at `start` begins and ends."""
    members = {}
    member: list[re.Match[str]] = []
    for token, depth in _tokens(text, start + 1):
        if depth < 0 or (depth == 0 and token[0] == ","):
            if member:
                members[member[0][0].strip("\"'")] = (member[2].start(), member[-1].end())
            if depth < 0:
                break
            member = []
        else:
            member.append(token)
    return members


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]


def _written(value: Any, indent: str) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False).replace("\n", f"\n{indent}")


def with_yaml(text: str, section: str, name: str, word: str) -> str:
    """`word` needs no quotes."""
    try:
        before = yaml.safe_load(text) or {}
        after = _with(before | {section: before.get(section) or {}}, [section, name], word)
        if after == before:
            return text
        root = yaml.compose(text)
        node = {each.value: node for each, node in root.value}.get(section) if root and before else None
        if node is None:
            text += "\n" * (text[-1:] not in ("", "\n")) + f"{section}:\n  {name}: {word}\n"
        elif not before[section]:
            text = _spliced(text, node, f"{{{name}: {word}}}")
        elif name in before[section]:
            text = _spliced(text, {each.value: value for each, value in node.value}.get(name, node), word)
        else:
            first = node.value[0][0].start_mark
            separator = ", " if node.flow_style else "\n" + " " * first.column
            text = f"{text[: first.index]}{name}: {word}{separator}{text[first.index :]}"
        return _checked(text, yaml.safe_load(text), after)
    except yaml.YAMLError:
        raise ValueError(f"Set {section}.{name} to {word} by hand, and run this again.") from None


def _spliced(text: str, node: yaml.Node, written: str) -> str:
    start, end = node.start_mark.index, node.end_mark.index
    return text[:start] + " " * (start == end) + written + text[end:]


def with_toml(text: str, section: str, name: str, values: dict[str, str]) -> str:
    document = tomlkit.parse(text)
    after = _with(document.unwrap(), [section, name], values)
    if after == document.unwrap():
        return text
    if name in document.setdefault(section, tomlkit.table(is_super_table=True)):
        document[section][name].update(values)
    else:
        document[section][name] = values
    text = tomlkit.dumps(document)
    return _checked(text, tomlkit.parse(text).unwrap(), after)


def _with(held: Any, path: list[str], value: Any) -> Any:
    if not path:
        return held | value if isinstance(held, dict) and isinstance(value, dict) else value
    if not isinstance(held, dict):
        raise ValueError(f"There is no object to put {path[0]} in.")
    return held | {path[0]: _with(held.get(path[0], {}), path[1:], value)}


def _checked(text: str, parsed: Any, wanted: Any) -> str:
    if parsed != wanted:
        raise ValueError("It is written in a way that setup cannot change safely.")
    return text
