from datetime import datetime

from vault.agents.models import Discounted
from vault.connections.linker import relink
from vault.connections.models import Basis, Connection
from vault.log.models import Event
from vault.log.writer import Log
from vault.memories.models import Memory
from vault.parts import Part, Receipt
from vault.replay import in_steps
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity


class Connections(Part):
    def replay(self, actor: Actor) -> None:
        in_steps(actor, Memory.objects.all(), lambda log, memories: relink(memories))

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """Each connection that the agent touched goes back to how anyone else last left it."""
        events = Event.objects.filter(action__in=("connection.created", "connection.deleted"))
        its = events.filter(actor=agent, at__gte=since)
        is_discounted, history = Discounted(), events.filter(object__in=its.values("object")).order_by("seq")
        left_as = {event.object: event.action for event in history if not is_discounted(event.actor_id, event.at)}
        projects = log.actor.within_projects("source__project_key") & log.actor.within_projects("target__project_key")
        receipt: Receipt = {"disconnected": [], "reconnected": []}
        for connection in Connection.objects.filter(projects, basis=Basis.MANUAL, uuid__in=its.values("object")):
            removed = left_as.get(connection.uuid) != "connection.created"
            if removed != connection.removed:
                connection.removed = removed
                connection.save(update_fields=["removed"])
                log.append("connection.deleted" if removed else "connection.created", connection.uuid)
                receipt["disconnected" if removed else "reconnected"].append(connection.uuid)
        return receipt
