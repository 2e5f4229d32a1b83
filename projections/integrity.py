"""The checks of `verify` that hold what is compiled against the ledger."""

from collections.abc import Iterator
from uuid import UUID

from governance.canon.models import Record
from projections.compiler.pipeline import fill, rendered
from projections.compiler.selection import notes_in
from projections.compiler.targets import TARGETS
from projections.compiler.view import View
from projections.wiki.statements import Standing, statements
from projections.wiki.summaries import of_erased_claims
from vault.parts import Part
from vault.tenancy.models import Vault

type Canon = dict[UUID, str]


class Projections(Part):
    def verify(self, vault: Vault) -> Iterator[str]:
        view = View.of_all(vault)
        standing = Record.objects.standing(valid_at=view.valid_at)
        canon = dict(standing.values_list("uuid", "claim__text__statement"))
        yield from (f"Wiki authority: {problem}" for problem in wiki_authority_discipline(view, canon))
        yield from (f"Projection fidelity: {problem}" for problem in projection_fidelity(view, canon))


def wiki_authority_discipline(view: View, canon: Canon) -> Iterator[str]:
    """The wiki calls canon what is canon and nothing else, cites all that it says, and keeps no word of the erased."""
    shown = set()
    for each in statements(view):
        if not each.record and (each.standing == Standing.CANON or not each.memories):
            yield f"the claim {each.claim} is shown with no source for its standing."
        if each.record and each.stands:
            shown.add(each.record)
    for record in sorted(shown.symmetric_difference(canon)):
        yield f"the record {record} does not have the standing that canon gives it."
    if of_erased_claims().exists():
        yield "a summary has outlived a claim that it was written from."


def projection_fidelity(view: View, canon: Canon) -> Iterator[str]:
    """Each file is within its limit and reads back as its entries, and each record is in one or counted as left out."""
    notes = len(notes_in(view))
    for target, files in TARGETS.items():
        sheets, omissions = fill(view, target, {})
        for sheet in sheets:
            file, content = sheet.file, rendered(sheet).content
            entries = [entry for entry, _ in file.format.arranged(sheet.lines)]
            if file.unit.size(content) > sheet.room:
                yield f"{file.path} of {target} is over its limit."
            if file.format.parse(content) != [(entry.standing, entry.words) for entry in entries]:
                yield f"{file.path} of {target} does not read back as its entries."
            for entry in entries:
                if entry.standing.source == "record" and canon.get(entry.id) != entry.words.text:
                    yield f"{file.path} of {target} has the record {entry.id}, which is not canon."
        accounted = sum(len(sheet.lines) for sheet in sheets) + omissions.counts.total()
        if accounted != len(canon) + notes * sum(file.notes for file in files):
            yield f"the manifest of {target} does not account for all of canon."
