"""Takes an erased subject's names out of rows that the eraser may not read, and so may not delete."""

from collections.abc import Iterable
from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db.models import F, Func, QuerySet, TextField, Value

from vault.erasure.extent import Extent, normal

COMMA = Value(",")  # no tag has one


def strike(rows: QuerySet[Any], extent: Extent, fields: Iterable[str], **also: Any) -> None:
    """A text is put in its normal form only if that is the one way to find the name in it."""
    for name in fields:
        field = rows.model._meta.get_field(name)
        is_list = isinstance(field, ArrayField)
        text = Func(F(name), COMMA, function="array_to_string", output_field=TextField()) if is_list else F(name)
        for struck in (extent.struck_out(text), extent.struck_out(normal(text))):
            value = Func(struck, COMMA, function="string_to_array", output_field=field) if is_list else struck
            rows.filter(extent.named_in(name)).update(**{name: value}, **also)
