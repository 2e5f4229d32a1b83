"""Which memory stands for which, through any number of merges."""

from collections.abc import Collection

from vault.connections.models import Merge
from vault.db import bulk, direct

ABSORBED = """
    WITH RECURSIVE line (gone, keeper) AS (
        SELECT gone_id, kept_id FROM vault_merge WHERE kept_id = ANY(%s::bigint[])
        UNION SELECT gone_id, keeper FROM line JOIN vault_merge ON kept_id = line.gone
    )
    SELECT * FROM line
"""


def absorbed(keepers: Collection[int]) -> dict[int, int]:
    """Each memory that was merged into one of these, and the last of them that it went into."""
    rows = direct.rows(ABSORBED, bulk.as_array(keepers)) if keepers else []
    merged_away = {gone for gone, _ in rows}
    return {gone: keeper for gone, keeper in rows if keeper not in merged_away}


def last_keeper(memory: int) -> int:
    while kept := Merge.objects.filter(gone=memory).values_list("kept", flat=True).first():
        memory = kept
    return memory
