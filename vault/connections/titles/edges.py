"""Makes the title links agree with the stored titles and mentions."""

from collections import defaultdict
from collections.abc import Collection

from vault.connections.models import MENTIONS, Basis, Connection, Title
from vault.connections.titles.lookup import stored_mentions
from vault.connections.titles.text import most_mentions
from vault.db import bulk, direct

# A title that more memories of one project share does not say which is meant.
NAMESAKES = 3
HOLDERS = """
    SELECT unnest(array_agg(memory_id)) FROM vault_title WHERE key = ANY(%s::bigint[])
    GROUP BY key, project HAVING count(*) <= %s
"""
CROWDED = """
    SELECT key, project FROM vault_title WHERE key = ANY(%s::bigint[]) GROUP BY key, project HAVING count(*) > %s
"""


def holders(keys: Collection[int], newcomers: int) -> set[int]:
    """The memories with these titles that can have links to them, or could before some more took the title."""
    return {pk for (pk,) in direct.rows(HOLDERS, bulk.as_array(keys), NAMESAKES + newcomers)}


def redraw(vault_id: int, targets: Collection[int]) -> None:
    """Everything is counted by project, so a link says nothing of any project but those of its ends."""
    titles = list(Title.objects.filter(memory__among=targets).values_list("key", "project", "memory", "text"))
    keys = {key for key, *_ in titles}
    crowded = set(direct.rows(CROWDED, bulk.as_array(keys), NAMESAKES))
    mentions = defaultdict[int, dict[int, set[int]]](dict)
    for (key, project), sources in stored_mentions(keys).items():
        mentions[key][project] = sources
    wanted = set()
    for key, project, target, text in titles:
        if (key, project) not in crowded:
            groups = [mentions[key].get(each, set()) for each in (0, project)] if project else mentions[key].values()
            most = most_mentions(text)
            wanted |= {(source, target) for group in groups if len(group) <= most for source in group - {target}}
    rows = Connection.objects.filter(target__among=targets, basis=Basis.TITLE)
    present = {(row[0], row[1]): row[2:] for row in rows.values_list("source", "target", "pk", "removed")}
    stale = [pk for pair, (pk, removed) in present.items() if pair not in wanted and not removed]
    Connection.objects.filter(pk__in=stale).delete()
    bulk.insert(
        [
            Connection(vault_id=vault_id, source_id=source, target_id=target, label=MENTIONS, basis=Basis.TITLE)
            for source, target in sorted(wanted - present.keys())
        ]
    )
