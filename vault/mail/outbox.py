"""Takes letters to other vaults, entering one vault at a time.

A letter is read, then stored in the other vault together with an `Arrival`, and only then marked as sent. A worker
that dies in between leaves the event to be taken again, and the `Arrival` stops a second copy.
"""

from functools import partial
from uuid import UUID

from vault.db.scope import scope
from vault.errors import Invalid
from vault.log.models import Event
from vault.log.writer import Log, writing
from vault.mail.accords import agreed_vault
from vault.mail.blocking import is_blocked
from vault.mail.mailbox import recipients
from vault.mail.models import Arrival, Delivery, Letter
from vault.mail.sending import QUEUED, named, received
from vault.personal import sealing
from vault.tenancy.actions import system_actor
from vault.tenancy.models import Identity, Role, Vault
from vault.work.consumers import Consumer, Result


class Courier(Consumer):
    name = "courier"
    actions = (QUEUED,)
    batch = 10
    derives = False

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        outcomes = {event.object: outcome for event in events if (outcome := _carry(vault_id, event.object))}
        return Result(events[-1].seq, partial(_note, outcomes))

    def give_up(self, event: Event) -> None:
        _note({event.object: Delivery.UNDELIVERABLE})


def _carry(vault_id: int, letter_id: UUID) -> Delivery | None:
    with scope(vault_id):
        # One that was given up on comes again if a curator retries it.
        waiting = Letter.objects.filter(uuid=letter_id, delivery__in=(Delivery.QUEUED, Delivery.UNDELIVERABLE))
        letter = waiting.select_related("vault", "owner__sponsor").first()
    if letter is None:
        return None
    far = Vault.objects.filter(uuid=letter.far_vault).first() if letter.far_vault else None
    if far is None:
        return Delivery.UNDELIVERABLE
    with writing(system_actor(far, sealing.NOBODY)) as log:
        return Delivery.SENT if deliver(log, letter) else Delivery.UNDELIVERABLE


def deliver(log: Log, letter: Letter) -> bool:
    here, origin, sender = log.actor.vault, letter.vault, letter.owner
    if Arrival.objects.filter(uuid=letter.message).exists():
        return True
    found = _recipients(here, letter)
    if len(found) != 1 or not agreed_vault(here, origin.uuid):
        return False
    far = {"far_id": sender.uuid, "far_kind": sender.kind, "far_name": sender.name}
    copy = received(letter, found[0], far_vault=origin.uuid, far_vault_name=origin.name, **far)
    try:
        sealing.screen(here, copy)  # this vault may screen more than the sender's does
    except Invalid:
        return False
    Arrival.objects.create(vault=here, uuid=letter.message)
    if not is_blocked(found[0], sender, origin.uuid):
        sealing.add(log, copy)
    return True


def _recipients(here: Vault, letter: Letter) -> list[Identity]:
    if to := letter.far_id or letter.far_name:
        return named(to)
    owners = here.memberships.filter(role=Role.OWNER).order_by("pk")
    return list(recipients().filter(account__in=owners.values("account")[:1]))


def _note(outcomes: dict[UUID, Delivery]) -> None:
    for letter_id, delivery in outcomes.items():
        Letter.objects.filter(uuid=letter_id).update(delivery=delivery)
    Letter.objects.filter(uuid__in=list(outcomes), discarded=True).delete()
