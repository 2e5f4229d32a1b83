from django.db.models import Q

from vault.connections.models import ends_within_projects
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.memories.models import Revision
from vault.parts import Part, Receipt
from vault.suggestions.models import Dismissal, Suggestion


class Suggestions(Part):
    archived = (Dismissal,)
    not_archived = (Suggestion,)
    erased = (Suggestion,)
    wordless = (Dismissal,)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        memories = extent.memories.union(
            Revision.objects.filter(pk__in=extent.revisions).values_list("memory", flat=True)
        )
        Suggestion.objects.filter(Q(source__in=memories) | Q(target__in=memories)).delete()
        Suggestion.objects.filter(extent.named_in("reason", "label"), ends_within_projects(log.actor)).delete()
        return {}
