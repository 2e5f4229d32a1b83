"""Decides, as text is written, whether it has to wait for a curator."""

from collections.abc import Sequence

from vault.errors import Invalid
from vault.llm import switch
from vault.memories.models import Memory, Revision, Status
from vault.screening import patterns
from vault.screening.models import Hold, Release
from vault.screening.patterns import Category, Finding
from vault.screening.text import Screened
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault
from vault.text import digest

type Suspect = tuple[Category, str, str]  # a finding with its value in place of its offsets

# What patterns cannot see, and the language model looks for.
MODEL_KINDS = {
    "diagnosis": Category.MEDICAL,
    "lab result": Category.MEDICAL,
    "prescription": Category.MEDICAL,
    "pay stub": Category.FINANCIAL,
    "tax return": Category.FINANCIAL,
    "account details": Category.FINANCIAL,
    "identity document": Category.GOVERNMENT_ID,
    "login details": Category.SECRET,
}


def value_digest(value: str) -> str:
    return digest("".join(filter(str.isalnum, value)))


def findings_in(vault: Vault, text: str) -> list[Finding]:
    return unexcused(vault, text, patterns.find(text, vault.unscreened))


def unexcused(vault: Vault, text: str, findings: Sequence[Finding]) -> list[Finding]:
    """Less those in a category that is switched off, and those whose value a curator has released."""
    found = [finding for finding in findings if finding.category not in vault.unscreened]
    if not found:
        return []
    digests = [value_digest(text[finding.start : finding.end]) for finding in found]
    releases = Release.objects.filter(digests__overlap=list(set(digests))).values_list("digests", flat=True)
    released = set().union(*releases)
    return [finding for finding, each in zip(found, digests, strict=True) if each not in released]


def screen(actor: Actor, memory: Memory, earlier: Sequence[Finding] = ()) -> None:
    """For a memory whose text is new."""
    screened = Screened.of(memory)
    found = unexcused(actor.vault, screened.text, [*patterns.find(screened.text, actor.vault.unscreened), *earlier])
    mark(memory, screened, sorted(set(found), key=lambda finding: finding.start), actor.identity.pk)
    memory.unchecked = not memory.findings and switch.is_on(actor.vault)


def require_clean(vault: Vault, **texts: str | None) -> None:
    """For a short remark, such as a label or a reason, which has no quarantine to wait in."""
    for name, text in texts.items():
        if text and (found := findings_in(vault, text)):
            raise Invalid.field(name, f"Screening found something sensitive ({found[0].kind}). Leave that out.")


def suspects_in(text: str, findings: Sequence[Finding]) -> list[Suspect]:
    return list(dict.fromkeys((each.category, each.kind, text[each.start : each.end]) for each in findings))


def located(text: str, suspects: Sequence[Suspect]) -> list[Finding]:
    places = ((category, kind, text.find(value), len(value)) for category, kind, value in suspects)
    return [Finding(category, kind, at, at + length) for category, kind, at, length in places if at >= 0]


def carried_over(hold: Hold, before: Screened, now: Screened) -> list[Finding]:
    return located(now.text, suspects_in(before.text, [each for each in hold.found() if each.kind in MODEL_KINDS]))


def hold_revisions(memory: Memory, suspects: Sequence[Suspect]) -> None:
    """Every revision that has one of these values, and is not held yet."""
    for revision in Revision.objects.filter(memory=memory, hold=None).order_by("number").iterator(20):
        if findings := located(Screened.of(revision).text, suspects):
            Hold.objects.create(vault_id=memory.vault_id, revision=revision, findings=findings)


def mark(memory: Memory, screened: Screened, findings: Sequence[Finding], writer: int) -> None:
    described = dict.fromkeys((each.category, each.kind, screened.field_at(each.start)) for each in findings)
    memory.findings = [
        {"category": str(category), "kind": kind, "field": field, "reason": f"Found in the {field}: {kind}."}
        for category, kind, field in described
    ]
    memory.to_hold, memory.held_for_id = list(findings), writer if findings else None
    if memory.status != Status.TRASHED:
        memory.status = memory.untrashed_status
