from typing import Any
from uuid import UUID

from django.db.models import Q

from vault import limits
from vault.errors import Conflict, Invalid
from vault.log.writer import writing
from vault.mail.accords import agreed_vault
from vault.mail.blocking import is_blocked
from vault.mail.mailbox import get_letter, recipients
from vault.mail.models import Box, Delivery, Letter
from vault.mail.rate import count_dispatch
from vault.personal import sealing
from vault.personal.models import is_own
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity

QUEUED = "letter.queued"
REPLY = "Re: "


def send(actor: Actor, body: str, subject: str | None = None, reply_to: UUID | None = None, **address: Any) -> Letter:
    """The sender's copy. In this vault the other is stored with it; to another it goes by `outbox`."""
    actor.require(Right.MAIL)
    with writing(actor) as log:
        letter = Letter(owner=actor.identity, box=Box.SENT, subject=subject, body=body)
        if reply_to and any(address.values()):
            raise Invalid.field("reply_to", "A reply goes to the other side of that letter. Leave out to and vault.")
        if reply_to:
            _answer(actor, letter, get_letter(actor, reply_to))
        else:
            _address(actor, letter, **address)
        sealing.screen(actor.vault, letter)
        count_dispatch(log)
        if letter.party is None:
            letter.delivery = Delivery.QUEUED
            sealing.add(log, letter)
            log.append(QUEUED, letter.uuid, by=sealing.nobody(log))
        elif is_blocked(letter.party, actor.identity):
            sealing.add(log, letter)
        else:
            sealing.add(log, letter, received(letter, letter.party, party=actor.identity))
        return letter


def received(sent: Letter, recipient: Identity, **sender: Any) -> Letter:
    same = {name: getattr(sent, name) for name in ("message", "thread", "subject", "body")}
    return Letter(owner=recipient, box=Box.INBOX, read=False, **same, **sender)


def named(to: str | UUID) -> list[Identity]:
    """Up to two in the vault in scope who go by this id or name. A member's address cannot be taken by an agent."""
    try:
        is_meant = Q(uuid=UUID(str(to)))
    except ValueError:
        is_meant = Q(name__iexact=to)
    found = recipients().filter(is_meant)
    return list(found.filter(kind=Identity.Kind.MEMBER)[:2] or found[:2])


def _address(actor: Actor, letter: Letter, to: str | UUID | None = None, vault: UUID | None = None) -> None:
    if vault not in (None, actor.vault.uuid):
        if (far := agreed_vault(actor.vault, vault)) is None:
            raise Conflict("The owners of both vaults have to agree to exchange mail first.", code="no_accord")
        letter.far_vault, letter.far_vault_name, letter.far_name = far.uuid, far.name, str(to) if to else None
        return
    if not to:
        raise Invalid.field("to", "Name a recipient, another vault, or a letter to reply to.")
    match named(to):
        case [recipient] if recipient == actor.identity:
            raise Invalid.field("to", "That is you. A note to yourself belongs in your journal.")
        case [recipient]:
            letter.party = recipient
        case []:
            raise Invalid.field("to", "It names no member of this vault, and no agent with the mail scope.")
        case _:
            raise Invalid.field("to", "Several agents have that name. Give an id.")


def _answer(actor: Actor, letter: Letter, earlier: Letter) -> None:
    if not is_own(actor, earlier):
        raise Invalid.field("reply_to", "That letter is your agent's.")
    if not earlier.can_be_answered:
        raise Conflict("The other side of that letter has no mailbox here.", code="no_mailbox")
    _address(actor, letter, earlier.party_uuid or earlier.far_name, earlier.far_vault)
    letter.thread, letter.far_id, letter.far_kind = earlier.thread, earlier.far_id, earlier.far_kind
    if not letter.subject and earlier.subject:
        letter.subject = (REPLY + earlier.subject.removeprefix(REPLY))[: limits.TITLE_CHARS]
