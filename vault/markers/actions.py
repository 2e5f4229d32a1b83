from vault.errors import Invalid
from vault.log.writer import Log
from vault.markers.kinds import Kind, is_valid
from vault.markers.models import Marker
from vault.tenancy.selves import selves

EARNED = "marker.earned"
OF_THE_VAULT = (Kind.RINGED_PLANET, Kind.DRAGON)


def award(log: Log, kind: str, value: str = "", *, matched: bool = False, replace: bool = False) -> Marker | None:
    """Give the actor a marker, unless nothing would change. With `replace`, one that it holds takes the new value."""
    if not is_valid(kind, value):
        raise Invalid.field("marker", "There is no such marker.")
    holder = None if kind in OF_THE_VAULT else log.actor.identity
    held = Marker.objects.filter(holder__in=selves(holder)) if holder else Marker.objects.filter(holder=None)
    marker = held.filter(kind=kind).first()
    if marker and (not replace or (marker.value, marker.matched) == (value, matched)):
        return None
    marker = marker or Marker(vault=log.actor.vault, kind=kind)
    marker.holder, marker.value, marker.matched, marker.earned_at = holder, value, matched, log.now
    marker.save()
    log.append(EARNED, marker.uuid)
    return marker
