"""Search and digests in SQL, so that only the rows of one page come to Python."""

from typing import Any

from django.db.models import BooleanField, Func, TextField

from projections.atlas.text import Needle, foldings


class Holds(Func):
    """Whether a text holds the needle, folded exactly as Python folds it, whatever the server's Unicode version.

    ASCII is lowered. Of all the other characters that fold, only those that could be part of a match are replaced.
    """

    output_field = BooleanField()

    def __init__(self, text: Any, needle: Needle) -> None:
        super().__init__(text)
        self.needle = needle

    def as_sql(self, compiler: Any, connection: Any, *args: Any, **kwargs: Any) -> Any:
        sql, parameters = compiler.compile(self.source_expressions[0])
        sql, sought = f'({sql}) COLLATE "C"', self.needle.sought
        if not self.needle.case_sensitive:
            pairs = [pair for pair in foldings().items() if _may_overlap(pair[1], sought)]
            sql = f"{'replace(' * len(pairs)}lower({sql}){', %s, %s)' * len(pairs)}"
            parameters = [*parameters, *(each for pair in pairs for each in pair)]
        return f"strpos({sql}, %s) > 0", (*parameters, sought)


def _may_overlap(folded: str, sought: str) -> bool:
    at_an_end = (sought.startswith(folded[n:]) or sought.endswith(folded[:n]) for n in range(1, len(folded)))
    return folded in sought or sought in folded or any(at_an_end)


class Revision(Func):
    """`revision_of(id, text)`."""

    template = "encode(sha256(convert_to(%(expressions)s, 'UTF8')), 'hex')"
    arg_joiner = ", 'UTF8') || decode('00', 'hex') || convert_to("
    output_field = TextField()
