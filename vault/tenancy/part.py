from vault.agents.models import Rollback
from vault.erasure.extent import Extent
from vault.llm.models import Usage
from vault.log.models import Event
from vault.log.writer import Log
from vault.parts import Part, Receipt
from vault.tenancy.models import Identity
from vault.work.models import SetAside


class Backbone(Part):
    """The actors and the log, to which every other part refers."""

    archived = (Identity, Event, Rollback)
    not_archived = (SetAside, Usage)
    erased = (Identity,)
    wordless = (Event, Rollback, SetAside, Usage)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        for field in ("objective", "summary"):
            Identity.objects.filter(extent.named_in(field)).update(**{field: None})
        return {}
