"""One's own copies. A sponsor can read and delete an agent's."""

from uuid import UUID

from django.db.models import Q, QuerySet

from vault.db.scope import scope
from vault.errors import Forbidden, NotFound
from vault.log.writer import Log, writing
from vault.mail.models import Box, Delivery, Letter, LetterQuerySet
from vault.personal import sealing
from vault.personal.models import is_own
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.tenancy.selves import selves


def require_mailbox(actor: Actor) -> None:
    if actor.is_agent:
        actor.require(Right.MAIL)


def recipients() -> QuerySet[Identity]:
    """Everyone in the vault in scope who has a mailbox."""
    has_one = Q(kind=Identity.Kind.MEMBER) | Q(kind=Identity.Kind.AGENT, scopes__contains=[Right.MAIL.value])
    return Identity.objects.filter(has_one, revoked_at=None)


def list_contacts(actor: Actor) -> QuerySet[Identity]:
    require_mailbox(actor)
    return recipients().exclude(pk=actor.identity.pk)


def shown_letters(actor: Actor) -> LetterQuerySet:
    return Letter.objects.readable_by(actor).select_related("owner", "party")


def list_letters(
    actor: Actor, box: str | None = None, mailbox: UUID | None = None, unread: bool = False, thread: UUID | None = None
) -> LetterQuerySet:
    """The inbox unless another box is named, or a thread, which has both."""
    require_mailbox(actor)
    whose = Q(owner__in=Identity.objects.filter(uuid=mailbox) if mailbox else selves(actor.identity))
    wanted = {"box": box or (None if thread else Box.INBOX), "thread": thread}
    found = shown_letters(actor).filter(whose, **{name: value for name, value in wanted.items() if value})
    return found.filter(read=False) if unread else found


def get_letter(actor: Actor, letter_id: UUID) -> Letter:
    require_mailbox(actor)
    letter = shown_letters(actor).filter(uuid=letter_id).first()
    if letter is None:
        raise NotFound("letter")
    return letter


def unread_count(actor: Actor) -> int:
    require_mailbox(actor)
    return Letter.objects.filter(owner__in=selves(actor.identity), read=False).count()


def mark_read(actor: Actor, *letters: Letter, read: bool = True) -> None:
    """A read mark appends no event."""
    with scope(actor.vault.pk):
        if not all(is_own(actor, letter) for letter in letters):
            raise Forbidden("Only its recipient marks a letter as read.", code="not_yours")
        changed = [letter for letter in letters if letter.box == Box.INBOX and letter.read != read]
        Letter.objects.filter(pk__in=[letter.pk for letter in changed]).update(read=read)
        for letter in changed:
            letter.read = read


def delete_letter(actor: Actor, letter_id: UUID) -> None:
    """The other side keeps its copy, or still gets it."""
    with writing(actor) as log:
        letter = get_letter(actor, letter_id)
        if actor.is_agent:
            actor.require(Right.DELETE)
        _discard(log, letter)


def _discard(log: Log, letter: Letter) -> None:
    row = Letter.objects.filter(pk=letter.pk)
    if letter.delivery == Delivery.QUEUED:
        sealing.note_deleted(log, row)
        row.update(discarded=True)
    else:
        sealing.delete(log, row)
