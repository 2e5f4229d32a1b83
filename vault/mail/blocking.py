"""A blocked sender's letters are dropped. A block covers the sender's agents, and protects the blocker's."""

from uuid import UUID

from django.db.models import OuterRef, Q, Subquery
from django.db.models.functions import Coalesce

from vault.errors import Invalid, NotFound
from vault.log.writer import writing
from vault.mail.mailbox import require_mailbox
from vault.mail.models import BlockedQuerySet, BlockedSender, Box, Letter
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity


def shown_blocks(actor: Actor) -> BlockedQuerySet:
    here = Identity.objects.filter(uuid=OuterRef("sender")).values("name")
    found = BlockedSender.objects.readable_by(actor).select_related("owner")
    return found.annotate(name=Coalesce("far_name", Subquery(here)))


def list_blocked(actor: Actor) -> BlockedQuerySet:
    require_mailbox(actor)
    return shown_blocks(actor)


def block(actor: Actor, sender: UUID) -> tuple[BlockedSender, bool]:
    """The block, and whether it is new. It appends no event, so that the sender cannot learn of it."""
    require_mailbox(actor)
    with writing(actor):
        received = Letter.objects.readable_by(actor).filter(box=Box.INBOX)
        if actor.identity.sponsor and sender == actor.identity.sponsor.uuid:
            raise Invalid.field("sender", "An agent cannot block its sponsor.")
        if Identity.objects.filter(uuid=sender).exclude(pk=actor.identity.pk).exists():
            name = None
        elif letter := received.filter(Q(far_id=sender) | Q(far_vault=sender)).last():
            name = letter.far_name if letter.far_id == sender else letter.far_vault_name
        else:
            raise Invalid.field("sender", "Give the id of someone else here, or of a sender or vault in your inbox.")
        row, created = BlockedSender.objects.get_or_create(
            vault=actor.vault, owner=actor.identity, sender=sender, defaults={"far_name": name}
        )
        return shown_blocks(actor).get(pk=row.pk), created


def unblock(actor: Actor, block_id: UUID) -> None:
    require_mailbox(actor)
    with writing(actor):
        if not BlockedSender.objects.readable_by(actor).filter(uuid=block_id).delete()[0]:
            raise NotFound("blocked sender")


def is_blocked(recipient: Identity, sender: Identity, vault: UUID | None = None) -> bool:
    """`vault` is the sender's, if that is another."""
    ids = [sender.uuid, (sender.sponsor or sender).uuid, *([vault] if vault else [])]
    return BlockedSender.objects.filter(owner__in=[recipient.pk, recipient.sponsor_id], sender__in=ids).exists()
