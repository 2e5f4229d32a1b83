"""YAML front matter, read as its writer meant it: `no` and `2031-03-09` stay text."""

import json
import re
from typing import Any

import yaml

from vault import limits

BLOCK = re.compile(r"\A\s*?^---[ \t]*\n(.*?)^(?:---|\.\.\.)[ \t]*$\n?", re.DOTALL | re.MULTILINE)
PROPERTY = re.compile(r"^[^\s:#-][^:\n]*:(\s|$)", re.MULTILINE)
# What people write though YAML forbids it: a colon in a plain value. And `#42`, which YAML would take for a comment.
COLON_IN_VALUE = re.compile(r"^([\w -]+: +)(?![\s\"'\[{|>])(.*:(?: .*)?)$", re.MULTILINE)
HASH_IN_VALUE = re.compile(r"^([\w -]+: +)(?![\s\"'\[{|>])((?:.* )?#[^\s#].*)$", re.MULTILINE)
HASH_TAGS = re.compile(r"^(tags?: +| *- +)\[?(#[^\s#].*?)\]?$", re.MULTILINE | re.IGNORECASE)
JSON_SCALAR = re.compile(r"true|false|null|-?(0|[1-9][0-9]{0,14})(\.[0-9]{0,8}[1-9])?")


class Broken(Exception):
    """The block looks like properties but cannot be read."""


def split(text: str) -> tuple[dict[str, Any], str]:
    """The properties and the body. A leading block that is not a mapping is body."""
    match = BLOCK.match(text)
    if match is None:
        return {}, text
    block, body = match[1], text[match.end() :]
    if not block.strip():
        return {}, body
    if not PROPERTY.search(block) and not block.lstrip().startswith("{"):
        return {}, text
    if len(block.encode()) > limits.METADATA_BYTES:
        raise Broken("it is larger than 64 kB")
    block = HASH_IN_VALUE.sub(_quoted, HASH_TAGS.sub(_quoted, block))
    try:
        properties = _load(block)
    except Broken:
        properties = _load(COLON_IN_VALUE.sub(_quoted, block))
    return (properties, body) if isinstance(properties, dict) else ({}, text)


def _quoted(match: re.Match[str]) -> str:
    return match[1] + json.dumps(match[2].strip(), ensure_ascii=False)


def _load(block: str) -> Any:
    try:
        depth = 0
        for event in yaml.parse(block, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.METADATA_DEPTH:
                raise Broken(f"it is nested more than {limits.METADATA_DEPTH} deep")
            if isinstance(event, yaml.AliasEvent):
                raise Broken("it uses a YAML alias")
        return _value(yaml.compose(block, yaml.CBaseLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise Broken(f"it is not valid YAML near line {mark.line + 2}" if mark else "it is not valid YAML") from None


def _value(node: Any) -> Any:
    if isinstance(node, yaml.MappingNode):
        # An unquoted `{{placeholder}}` left by a template is a mapping whose key is a mapping.
        pairs = [
            (k.value if isinstance(k, yaml.ScalarNode) else json.dumps(_value(k)), _value(v)) for k, v in node.value
        ]
        if len(dict(pairs)) < len(pairs):
            raise Broken("it names a property twice")
        return dict(pairs)
    if isinstance(node, yaml.SequenceNode):
        match items := [_value(item) for item in node.value]:
            case [[str(name)]] if node.flow_style:
                return f"[[{name}]]"  # a link that was not quoted
        return items
    if node is None or (not node.style and not node.value):
        return None
    return json.loads(node.value) if not node.style and JSON_SCALAR.fullmatch(node.value) else node.value
