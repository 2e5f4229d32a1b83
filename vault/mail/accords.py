"""Two vaults exchange mail while the owners of both agree to it."""

from uuid import UUID

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, TextChoices, Value, When

from vault import limits
from vault.errors import Invalid, NotFound
from vault.log.writer import writing
from vault.mail.mailbox import require_mailbox
from vault.mail.models import Accord
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Vault


class State(TextChoices):
    AGREED = "agreed"
    OFFERED = "offered"  # by this vault
    ASKED = "asked"  # by the other


def agreed_vault(vault: Vault, other: UUID) -> Vault | None:
    ours = Accord.objects.filter(vault=vault, other=other)
    theirs = Accord.objects.filter(Exists(ours), vault__uuid=other, other=vault.uuid).select_related("vault").first()
    return theirs.vault if theirs else None


def list_accords(actor: Actor, offers: bool = True) -> QuerySet[Accord]:
    """Only owners see offers. A vault's name is shown once it has agreed, so an offer tells nothing of an id."""
    require_mailbox(actor)
    here = actor.vault
    returned = Accord.objects.filter(vault__uuid=OuterRef("other"), other=OuterRef("vault__uuid"))
    is_ours = Q(vault=here)
    found = Accord.objects.filter(is_ours | Q(~Exists(returned), other=here.uuid)).annotate(
        far_id=Case(When(is_ours, then=F("other")), default=F("vault__uuid")),
        far_name=Case(When(is_ours, then=Subquery(returned.values("vault__name"))), default=F("vault__name")),
        state=Case(
            When(Exists(returned), then=Value(State.AGREED.value)),
            When(is_ours, then=Value(State.OFFERED.value)),
            default=Value(State.ASKED.value),
        ),
    )
    return found if offers and actor.can(Right.MANAGE) else found.filter(is_ours, Exists(returned))


def agree(actor: Actor, vault: UUID) -> tuple[Accord, bool]:
    """The accord, and whether this vault's consent is new."""
    actor.require(Right.MANAGE)
    if vault == actor.vault.uuid:
        raise Invalid.field("vault", "That is this vault's own id.")
    with writing(actor) as log:
        accord, created = Accord.objects.get_or_create(vault=actor.vault, other=vault)
        if Accord.objects.filter(vault=actor.vault).count() > limits.ACCORDS:
            raise Invalid.field("vault", f"A vault may exchange mail with at most {limits.ACCORDS} others.")
        if created:
            log.append("accord.offered", vault)
        return list_accords(actor).get(pk=accord.pk), created


def end_accord(actor: Actor, vault: UUID) -> None:
    """It also withdraws an offer, or declines one. To begin again, both have to agree again."""
    actor.require(Right.MANAGE)
    with writing(actor) as log:
        either = Q(vault=actor.vault, other=vault) | Q(vault__uuid=vault, other=actor.vault.uuid)
        if not Accord.objects.filter(either).delete()[0]:
            raise NotFound("vault")
        log.append("accord.ended", vault)
