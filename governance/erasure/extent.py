"""What governance adds to an erasure, and what it keeps from the purge."""

from django.db.models import Q, QuerySet

from governance.claims.models import Claim, Evidence
from governance.intake.models import Episode, Relation
from governance.world.models import Alias
from vault.erasure.extent import Extent
from vault.memories.models import Revision
from vault.text import fold


def other_names(subject: str) -> set[str]:
    entity = Alias.objects.filter(key=fold(subject)).values("entity")
    return set(Alias.objects.filter(entity__in=entity).values_list("name", flat=True))


def claims_naming(extent: Extent) -> QuerySet[Claim]:
    texts = ("text__subject", "text__attribute", "text__statement", "text__project", "slot__name__subject")
    return Claim.objects.filter(extent.named_in(*texts), text__erased=False)


def add_what_is_about_the_subject(extent: Extent) -> None:
    """Evidence for a claim about it, and inputs that related it to something, need not name it."""
    named = Alias.objects.filter(key__in=map(fold, extent.names)).values("entity")
    quotes = Evidence.objects.filter(claim__slot__entity__in=named, revision__isnull=False)
    ends = Alias.objects.filter(extent.named_in("name")).values("entity")
    relations = Relation.objects.filter(Q(source__in=ends) | Q(target__in=ends) | extent.named_in("type"))
    extent.memories.update(
        quotes.values_list("revision__memory", flat=True),
        relations.values_list("observation", flat=True),
        Episode.objects.filter(extent.named_in("summary")).values_list("observation", flat=True),
    )


def keep_what_canon_quotes(extent: Extent) -> None:
    quoted = Evidence.objects.filter(revision__memory__in=extent.memories, claim__record__isnull=False)
    kept = set(quoted.values_list("revision__memory", flat=True))
    others = Revision.objects.filter(memory__in=kept).exclude(pk__in=quoted.values("revision"))
    extent.revisions.update(others.values_list("pk", flat=True))
    extent.memories -= kept
