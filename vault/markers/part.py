from collections.abc import Iterator

from django.db.models import Model

from vault.archive.rules import Listing, Rules
from vault.log.models import Event
from vault.markers.actions import EARNED
from vault.markers.api import MarkerOutput
from vault.markers.kinds import is_valid
from vault.markers.models import Marker
from vault.parts import Part
from vault.tenancy.models import Vault

RULES: dict[type[Model], Rules] = {
    Marker: Rules(Listing(MarkerOutput, lambda actor: Marker.objects.readable_by(actor).select_related("holder"), True))
}


class Markers(Part):
    archived = wordless = (Marker,)

    def verify(self, vault: Vault) -> Iterator[str]:
        logged = dict(Event.objects.filter(action=EARNED).values_list("object", "seq"))
        for marker in Marker.objects.order_by("pk").iterator():
            # The vault's own follow from its counts, and need no event.
            is_logged = logged.pop(marker.uuid, None) or marker.holder_id is None
            if not (is_logged and is_valid(marker.kind, marker.value)):
                yield f"The marker {marker.uuid} is not one that was earned."
        for seq in logged.values():
            yield f"The marker of event {seq} is missing."
