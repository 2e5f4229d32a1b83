"""Whose private rows count as an identity's own."""

from django.db.models import Q, QuerySet

from vault.tenancy.models import Identity


def selves(identity: Identity) -> QuerySet[Identity]:
    """The identity, and who it was in the vaults that this one was restored from."""
    return Identity.objects.filter(Q(uuid=identity.lineage) | Q(succeeds=identity.lineage))


def household(identity: Identity) -> QuerySet[Identity]:
    """Its selves, and the agents that they sponsor."""
    return selves(identity) | Identity.objects.filter(sponsor__in=selves(identity))
