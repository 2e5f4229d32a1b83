import uuid
from typing import NamedTuple

from django.db import models
from django.db.models import Q

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Ledger, Private
from vault.personal.models import Personal, constraints_of, reads_shared
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity, Vault
from vault.tenancy.selves import household, selves


def has_mailbox(actor: Actor) -> bool:
    """A reader receives mail, though they cannot send any."""
    return not actor.is_agent or actor.can(Right.MAIL)


class Box(models.TextChoices):
    INBOX = "inbox"
    SENT = "sent"


class Delivery(models.TextChoices):
    QUEUED = "queued"
    SENT = "sent"  # also where the sender is blocked, which they are not told
    UNDELIVERABLE = "undeliverable"
    WITHDRAWN = "withdrawn"  # by a rollback of its agent


class Party(NamedTuple):
    id: uuid.UUID | None
    kind: str | None
    name: str | None
    vault: uuid.UUID | None
    vault_name: str | None


class LetterQuerySet(models.QuerySet["Letter"]):
    def readable_by(self, actor: Actor) -> "LetterQuerySet":
        return self.filter(owner__in=household(actor.identity), discarded=False) if has_mailbox(actor) else self.none()


class Letter(Personal):
    """One side's copy of a message."""

    NOUN, PRIVATE = "letter", Q()
    WORDS, NAMES = ("body", "subject"), ("far_name", "far_vault_name")
    FACTS = ("box", "message", "thread", "party_uuid", "far_id", "far_kind", "far_vault")

    box = models.TextField(choices=Box)
    message = models.UUIDField(default=uuid.uuid4)  # the same in both copies
    thread = models.UUIDField(default=uuid.uuid4)
    subject = models.TextField(null=True)
    body = models.TextField()
    read = models.BooleanField(default=True)
    delivery = models.TextField(choices=Delivery, default=Delivery.SENT)
    discarded = models.BooleanField(default=False)  # deleted while in the outbox, so it goes once it has left
    # The other side is in this vault, or in another, or (for an imported letter) is only a name.
    party = models.ForeignKey(Identity, null=True, related_name="+", **SAME_VAULT)
    far_id = models.UUIDField(null=True)
    far_kind = models.TextField(choices=Identity.Kind, null=True)
    far_name = models.TextField(null=True)
    far_vault = models.UUIDField(null=True)
    far_vault_name = models.TextField(null=True)

    objects = LetterQuerySet.as_manager()

    class Meta:
        constraints = constraints_of("letter", "party")
        indexes = [
            models.Index(fields=["vault", "owner", "box", "place"], name="letter_box"),
            models.Index(fields=["vault", "owner"], condition=Q(read=False), name="letter_unread"),
            models.Index(fields=["vault", "thread"], name="letter_thread"),
        ]

    @classmethod
    def logged(cls) -> LetterQuerySet:
        return cls.objects.filter(discarded=False).select_related("owner", "party")

    @property
    def is_private(self) -> bool:
        return True

    @property
    def is_received(self) -> bool:
        return self.box == Box.INBOX

    @property
    def can_be_answered(self) -> bool:
        return self.party.revoked_at is None if self.party else self.far_vault is not None

    @property
    def other_side(self) -> Party:
        if self.party:
            return Party(self.party.uuid, self.party.kind, self.party.label, None, None)
        return Party(self.far_id, self.far_kind, self.far_name, self.far_vault, self.far_vault_name)

    @property
    def party_uuid(self) -> uuid.UUID | None:
        return self.party.uuid if self.party else None


class PostQuerySet(models.QuerySet["Post"]):
    def readable_by(self, actor: Actor) -> "PostQuerySet":
        if not has_mailbox(actor):
            return self.none()
        return self.filter(Q(owner__in=selves(actor.identity)) | (Q(private=False) if reads_shared(actor) else Q()))


class Post(Personal):
    """On the vault's board."""

    NOUN, PRIVATE = "post", Q(private=True)
    WORDS = ("body",)
    FACTS = ("private",)

    body = models.TextField()
    private = models.BooleanField(default=False)  # it was imported, and people could not read it where it came from

    objects = PostQuerySet.as_manager()

    class Meta:
        constraints = constraints_of("post")
        indexes = [models.Index(fields=["vault", "place"], name="post_place")]

    @property
    def is_private(self) -> bool:
        return self.private


class BlockedQuerySet(models.QuerySet["BlockedSender"]):
    def readable_by(self, actor: Actor) -> "BlockedQuerySet":
        return self.filter(owner__in=household(actor.identity)) if has_mailbox(actor) else self.none()


class BlockedSender(Private):
    uuid = models.UUIDField(default=uuid.uuid4)
    owner = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    sender = models.UUIDField()  # a member, an agent or a whole vault
    far_name = models.TextField(null=True)  # null for someone in this vault

    objects = BlockedQuerySet.as_manager()

    class Meta:
        constraints = [
            *isolated("blockedsender", "owner", public=True),
            models.UniqueConstraint(fields=["vault", "owner", "sender"], name="blockedsender_once"),
        ]


class Dispatch(Private):
    """Counts towards a rate limit, which deleting the letter or post must not lift."""

    sender = models.ForeignKey(Identity, related_name="+", **SAME_VAULT)
    at = models.DateTimeField()

    class Meta:
        constraints = isolated("dispatch", "sender")
        indexes = [models.Index(fields=["vault", "at"], name="dispatch_time")]


class Arrival(Ledger):
    """A message that has come from another vault. It outlasts the letter, so that none is delivered twice."""

    uuid = models.UUIDField()

    class Meta:
        constraints = isolated("arrival", public=True)


class Accord(models.Model):
    """One vault's consent to exchange mail with another. It is global, so that neither has to enter the other."""

    vault = models.ForeignKey(Vault, models.CASCADE, related_name="+", db_index=False)
    other = models.UUIDField(db_index=True)  # there may be no such vault

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vault", "other"], name="accord_once")]
