"""Has the language model write a few sentences for each page whose statements have changed."""

from collections import defaultdict
from functools import partial
from typing import Any
from uuid import UUID

from pydantic import BaseModel

from governance.claims.models import Claim, ClaimText
from governance.contradictions.models import Contradiction
from governance.intake.actions import RECEIVED
from governance.intake.models import Intake, Relation
from governance.proposals.propose import PROPOSED
from governance.proposals.verdicts import ACTIONS
from governance.summaries.models import Summary
from governance.world.models import Entity
from projections.compiler.view import View
from projections.wiki.pages import Page, number_of, page_of
from projections.wiki.paths import ENTITIES, TOPICS
from projections.wiki.statements import Statement
from projections.wiki.summaries import of_erased_claims, summaries_of
from vault.db.scope import scope
from vault.llm import client
from vault.log.models import Event
from vault.log.writer import writing
from vault.memories.store import RESTORED, TRASHED
from vault.rest.fields import UNSTORABLE
from vault.screening.screen import findings_in
from vault.tenancy.actions import system_actor
from vault.tenancy.models import Vault
from vault.work.consumers import Consumer, Result

type Address = tuple[str, int | str]

SUMMARISED = "wiki.summarised"
PAGES, STATEMENTS, READ_CHARS, SUMMARY_CHARS = 10, 40, 500, 800
CLAIM_FIELDS = ("id", "slot__entity", "slot__name__attribute")
INSTRUCTIONS = """\
These are the statements on one page of a wiki. Sum them up in one to three short sentences of plain text, in their \
language. Add nothing of your own. Only what has the standing "canon" is held to be true: say of anything else that \
it is claimed, disputed, superseded or yet to begin, or leave it out."""


class Reply(BaseModel):
    sentences: list[str]


class Summariser(Consumer):
    name = "summariser"
    actions = (PROPOSED, *ACTIONS.values(), RECEIVED, TRASHED, RESTORED, "entity.merged", "contradiction.resolved")
    batch = 100
    remote = True

    def prepare(self, vault_id: int, events: list[Event]) -> Result:
        with scope(vault_id, snapshot=True):
            view, touched = View.of_all(Vault.objects.get(pk=vault_id)), _touched([event.object for event in events])
            addresses: dict[Address, None] = {}
            for event in events:
                addresses |= dict.fromkeys(touched[event.object])
                if len(addresses) >= PAGES:
                    break
            pages = [page for address in addresses if (page := page_of(view, *address))]
            current = summaries_of(pages)
            kept = {page.number for page in pages if page.link in current}
            pages = [page for page in pages if page.number not in kept]
            prompts = [_prompt(page.statements[:STATEMENTS]) for page in pages]
        # A prompt to a page, so that no summary has words from beyond its own sources.
        replies = client.ask(vault_id, "summaries", INSTRUCTIONS, prompts, Reply)
        outdated = {number_of(*address) for address in addresses} - kept
        written = [(page, " ".join(" ".join(r.sentences).split())) for page, r in zip(pages, replies, strict=True)]
        return Result(event.seq, partial(_store, vault_id, outdated, written) if outdated else None)


def _touched(objects: list[UUID]) -> defaultdict[UUID, list[Address]]:
    """The pages that may have changed with each proposal, input, memory, contradiction or entity."""
    touched = defaultdict[UUID, list[Address]](list)
    sources: list[tuple[Any, str, str]] = [
        (Claim, "proposal__uuid", ""),
        (Claim, "evidence__memory", ""),
        (Intake, "uuid", "claim__"),
        (Contradiction, "uuid", "candidate__claim__"),
    ]
    for model, id, claim in sources:
        rows = model.objects.filter(**{f"{id}__in": objects}).order_by("pk")
        for key, pk, entity, topic in rows.values_list(id, *(claim + name for name in CLAIM_FIELDS)):
            targets = Relation.objects.filter(claim=pk).values_list("target", flat=True)
            touched[key] += [(ENTITIES, entity), (TOPICS, topic), *((ENTITIES, t) for t in targets)] if pk else []
    for key, gone, into in Entity.objects.filter(uuid__in=objects).values_list("uuid", "pk", "merged_into"):
        touched[key] += [(ENTITIES, gone), (ENTITIES, into)]
    return touched


def _prompt(statements: list[Statement]) -> list[dict[str, Any]]:
    """Only the claims' own words, so that erasing those leaves nothing that a summary could have taken."""
    texts = ClaimText.objects.filter(claim__in=[each.key for each in statements])
    words = {text.claim_id: text for text in texts}
    return [
        {name: getattr(words[each.key], name) for name in ("subject", "attribute", "project")}
        | {"statement": each.text[:READ_CHARS], "standing": "yet to begin" if each.upcoming else each.standing}
        for each in statements
    ]


def _store(vault_id: int, outdated: set[int], written: list[tuple[Page, str]]) -> None:
    vault = Vault.objects.get(pk=vault_id)
    changed = Summary.objects.filter(page__in=outdated).delete()[0]
    for page, text in written:
        if 0 < len(text) <= SUMMARY_CHARS and not UNSTORABLE.search(text) and not findings_in(vault, text):
            claims = [each.key for each in page.statements[:STATEMENTS]]
            Summary.objects.create(vault=vault, page=page.number, digest=page.digest, claims=claims, text=text)
            changed += 1
    of_erased_claims().delete()  # while the model was writing
    if changed:  # a revision has only one wiki
        with writing(system_actor(vault, Summariser.name)) as log:
            log.append(SUMMARISED, vault.uuid)
