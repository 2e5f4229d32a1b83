"""Decides, as text is written, whether it has to wait for a curator."""

from collections.abc import Iterator, Sequence

from vault.llm import switch
from vault.memories.models import Memory, Status
from vault.screening import patterns
from vault.screening.models import Hold, Release
from vault.screening.patterns import Category, Finding
from vault.screening.text import Screened
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault
from vault.text import digest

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


def carried_over(hold: Hold, before: Screened, now: Screened) -> Iterator[Finding]:
    for finding in hold.found():
        if finding.kind in MODEL_KINDS and (start := now.text.find(before.text[finding.start : finding.end])) >= 0:
            yield finding._replace(start=start, end=start + finding.end - finding.start)


def mark(memory: Memory, screened: Screened, findings: Sequence[Finding], writer: int) -> None:
    described = dict.fromkeys((each.category, each.kind, screened.field_at(each.start)) for each in findings)
    memory.findings = [
        {"category": str(category), "kind": kind, "field": field, "reason": f"Found in the {field}: {kind}."}
        for category, kind, field in described
    ]
    memory.to_hold, memory.held_for_id = list(findings), writer if findings else None
    if memory.status != Status.TRASHED:
        memory.status = memory.untrashed_status
