"""A summary is shown only with the very statements that it was written from, and is erased with any of them."""

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Q, QuerySet

from governance.claims.models import ClaimText
from governance.summaries.models import Summary
from projections.wiki.pages import Page
from projections.wiki.paths import Link
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.parts import Part, Receipt


def summaries_of(pages: list[Page]) -> dict[Link, str]:
    """A reader who may not see one of the sources has another page, as does anyone once one has changed."""
    numbered = {page.number: page for page in pages}
    stored = Summary.objects.filter(page__among=numbered).values_list("page", "digest", "text")
    return {numbered[number].link: text for number, digest, text in stored if numbered[number].digest == digest}


def of_erased_claims() -> QuerySet[Summary]:
    erased = ClaimText.objects.filter(erased=True).values("claim")
    return Summary.objects.filter(claims__overlap=ArraySubquery(erased))


class Summaries(Part):
    not_archived = erased = (Summary,)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        Summary.objects.filter(Q(pk__in=of_erased_claims()) | extent.named_in("text")).delete()
        return {}
