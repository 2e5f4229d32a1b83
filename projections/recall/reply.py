"""Recall as REST and MCP take and give it."""

import json
import re
from typing import Any

from rest_framework import serializers

from governance.canon.serializers import ClocksInput, RecordOutput, StaleOutput
from projections.recall.recall import Found, recall
from projections.recall.scoring import Hit
from vault import limits
from vault.memories.serializers import FilterInput, MemoryOutput
from vault.rest import fields
from vault.rest.outputs import show
from vault.search.terms import terms_of
from vault.tenancy.actor import Actor

# Less of a passage than this would not be worth its other fields.
SHORTEST_CONTENT = 100
SENTENCE_END = re.compile(r"[.!?]\s+|[。！？\n]+")


class RecallInput(ClocksInput, FilterInput):
    query = fields.Text(limits.QUERY_CHARS, help_text="A question, or some words.")
    limit = serializers.IntegerField(
        min_value=1, max_value=limits.RECALL_RESULTS, required=False, help_text="Default: 10."
    )
    max_chars = serializers.IntegerField(
        min_value=1, required=False, help_text="Fit the reply to this many characters."
    )
    explain = serializers.BooleanField(required=False, help_text="Show each signal's share of each score.")


class ScoreOutput(serializers.Serializer[Any]):
    score = serializers.FloatField(help_text="It compares the results of one list, and means nothing beyond it.")
    explain = serializers.DictField(child=serializers.FloatField(), required=False, help_text="Adds up to `score`.")


class FoundRecordOutput(RecordOutput, ScoreOutput):
    pass


class FoundOutput(MemoryOutput, ScoreOutput):
    stale = StaleOutput(allow_null=True, help_text="Set when canon that quoted it has been replaced.")
    truncated = serializers.BooleanField(help_text="`content` is only the best passage.")


class GapOutput(serializers.Serializer[Any]):
    code = serializers.CharField()
    detail = serializers.CharField()


class RecallOutput(serializers.Serializer[Any]):
    canon = FoundRecordOutput(many=True, help_text="Ratified, and so the only authority.")
    memories = FoundOutput(many=True, help_text="Evidence: nobody has vouched for it.")
    gaps = GapOutput(many=True, help_text="Why the reply may be incomplete.")
    revision = serializers.IntegerField()


def recall_reply(actor: Actor, max_chars: int | None = None, explain: bool = False, **asked: Any) -> dict[str, Any]:
    result = recall(actor, **asked)
    reply = {
        "canon": [show(RecordOutput, record) | _score(hit, explain) for record, hit in result.canon],
        "memories": [_shown(found) | _score(found, explain) for found in result.memories],
        "gaps": result.gaps,
        "revision": result.revision,
    }
    return reply if max_chars is None else fitted(reply, max_chars, asked["query"])


def _shown(found: Found) -> dict[str, Any]:
    return show(MemoryOutput, found.memory) | {
        "truncated": found.truncated,
        "stale": found.stale and show(StaleOutput, found.stale),
    }


def _score(result: Found | Hit, explain: bool) -> dict[str, Any]:
    score = {"score": round(result.score, 4)}
    return (
        score | {"explain": {name: round(share, 4) for name, share in result.shares.items() if share}}
        if explain
        else score
    )


def fitted(reply: dict[str, Any], max_chars: int, query: str) -> dict[str, Any]:
    """Keep results, best first, while the JSON fits. A statement is never cut, and the first result always stays."""
    if _size(reply) <= max_chars:
        return reply
    gap = {"code": "truncated", "detail": "Results were cut to fit max_chars. Raise it for the rest."}
    kept = reply | {"canon": [], "memories": [], "gaps": [*reply["gaps"], gap]}
    room = max_chars - _size(kept)
    results = [(kind, result) for kind in ("canon", "memories") for result in reply[kind]]
    for position, (kind, result) in enumerate(results):
        if kind == "memories" and _size(result) + 2 > room:
            result = _shortened(result, room - 2, min(SHORTEST_CONTENT, max_chars), query)
        room -= _size(result) + 2
        if room < 0 and position:
            break
        kept[kind].append(result)
    return kept


def _shortened(memory: dict[str, Any], room: int, least: int, query: str) -> dict[str, Any]:
    """Without its metadata and, if need be, with only the stretch that holds most of the query's words."""
    memory = memory | {"metadata": {}, "truncated": True}
    content, wanted = memory["content"], set(terms_of(query))
    length = max(len(content) - max(_size(memory) - room, 0), least)
    starts = [0, *(match.end() for match in SENTENCE_END.finditer(content))]
    stretches = (content[min(start, max(len(content) - length, 0)) :][:length] for start in starts)
    return memory | {"content": max(stretches, key=lambda text: len(wanted.intersection(terms_of(text))))}


def _size(value: Any) -> int:
    return len(json.dumps(value, ensure_ascii=False))
