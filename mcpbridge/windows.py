"""Long texts of an entry, a letter or a post, a part at a time."""

from collections.abc import Collection

from rest_framework import serializers

from mcpbridge import budget
from mcpbridge.registry import Result
from vault.rest import fields
from vault.rest.inputs import Input

IN_A_LIST, ALONE, LEAST = 1500, 16_000, 250


class OneInput(Input):
    id = fields.Id(required=False, help_text="Read just this one.")
    offset = serializers.IntegerField(min_value=0, required=False, help_text="With id: where to start in long texts.")


def windowed(result: Result, texts: Collection[str], chars: int = IN_A_LIST, offset: int = 0) -> Result:
    while True:
        end = offset + chars
        part = result | {name: result[name][offset:end] for name in texts if result[name]}
        if any(len(result[name] or "") > end for name in texts):
            part |= {"truncated": True, "more": f"To read on, give its id and offset={end}."}
        if budget.size(part) <= budget.ROOM or chars <= LEAST:
            return budget.shortened(part, "The REST API gives all of it.")
        chars //= 2
