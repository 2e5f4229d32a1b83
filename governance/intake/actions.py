"""One input becomes, in one transaction, an observation and whatever its dispositions call for."""

import hashlib
from datetime import timedelta
from typing import Any

from django.db.models import Q

from governance.claims.models import PERSONAL_KINDS, Claim
from governance.claims.store import store_claim
from governance.contradictions.models import Contradiction
from governance.diagnostics.models import Diagnostic
from governance.intake.models import Disposition, Episode, Intake, Relation
from governance.intake.profiles import PROFILES
from governance.proposals.models import Proposal, Status
from governance.proposals.propose import submit
from governance.world import entities
from governance.world.models import OntologyType
from vault import limits
from vault.attachments.actions import store_attachment
from vault.errors import Conflict, Invalid
from vault.log.writer import Log, writing
from vault.memories import store
from vault.memories.models import Memory
from vault.memories.models import Status as MemoryStatus
from vault.runtime.threads import note_thread
from vault.screening.screen import findings_in
from vault.tenancy.actor import Actor, Right
from vault.text import digest, new_salt

RECEIVED = "intake.received"
RUNTIME_LIFE = timedelta(days=7)
FOR_CANON = {Disposition.PROPOSAL_FOR_CANON, Disposition.QUEUED_REVIEW}
QUARANTINED = "quarantined"
CLAIMED = ("subject", "subject_type", "attribute", "statement", "relation_type", "object", "episode")
OBSERVED = ("speaker", "thread", "occurred_at", "source_ref", "external_id", "metadata", "project")


def take_in(actor: Actor, given: dict[str, Any]) -> tuple[dict[str, Any], bool]:
    """What became of it, and whether it is new. `given` comes from `IntakeInput`."""
    actor.require(Right.WRITE)
    actor.require_project(given.get("project"))
    files = [each | {"data": hashlib.sha256(each["data"]).hexdigest()} for each in given.get("attachments", [])]
    fingerprint = digest(actor.identity.uuid, given | {"attachments": files})
    with writing(actor) as log:
        earlier = Intake.objects.filter(fingerprint=fingerprint).select_related("observation").order_by("seq").last()
        if earlier is None or earlier.observation.present_status == MemoryStatus.TRASHED:
            return Reception(log, given).receive(fingerprint), True
        was_held = earlier.outcome["dispositions"][0]["reason_code"] == QUARANTINED
        if was_held and earlier.observation.status == MemoryStatus.ACTIVE and earlier.observation.revision == 1:
            return Reception(log, given).receive(fingerprint, earlier.observation), True
        return earlier.outcome, False


class Reception:
    def __init__(self, log: Log, given: dict[str, Any]) -> None:
        self.log, self.given, self.vault = log, given, log.actor.vault
        self.profile = PROFILES[given["kind"]]
        self.wanted = set(given.get("dispositions") or self.profile.dispositions)
        if not given.get("dispositions") and not log.actor.can(Right.PROPOSE):
            self.wanted -= FOR_CANON
        self.message = given["message"] if given.get("message", "").strip() else given["statement"]
        self.quote = given.get("quote") or self.message.strip()[: limits.QUOTE_CHARS]
        if self.quote not in self.message:
            raise Invalid.field("quote", "It is not in the message.")
        self.relation_type = given.get("relation_type", f"has_{given['claim_kind']}")
        self.dispositions: dict[str, str] = {}
        self.made: dict[str, Any] = dict.fromkeys(("episode", "relation", "claim", "proposal", "diagnostic"))
        self.made["entities"] = []

    def receive(self, fingerprint: str, released: Memory | None = None) -> dict[str, Any]:
        observation, claim = released or self._observe(), None
        self._keep_with(observation)
        if fault := QUARANTINED if observation.held_for_id else self._fault():
            self._diagnose(Diagnostic.objects.create(**self._row(code=fault, memory=observation.uuid)))
        elif Disposition.EVIDENCE_ONLY in self.wanted:
            self.dispositions[Disposition.EVIDENCE_ONLY] = "evidence_retained"
        elif Disposition.RUNTIME_ONLY in self.wanted:
            self.dispositions[Disposition.RUNTIME_ONLY] = "runtime_local_signal"
        else:
            claim = self._update_world(observation)
        intake = Intake(
            vault=self.vault,
            kind=self.given["kind"],
            observation=observation,
            claim=claim,
            fingerprint=fingerprint,
            salt=new_salt(),
            author=self.log.actor.identity,
            created_at=self.log.now,
        )
        dispositions = [{"outcome": str(name), "reason_code": code} for name, code in self.dispositions.items()]
        intake.outcome = {"id": str(intake.uuid), "kind": intake.kind, "dispositions": dispositions} | self.made
        intake.seq = self.log.append(RECEIVED, intake.uuid, intake.digest())
        intake.save()
        return dict(intake.outcome)

    def _row(self, **fields: Any) -> dict[str, Any]:
        return {"vault": self.vault, "actor": self.log.actor.identity, "at": self.log.now} | fields

    def _observe(self) -> Memory:
        fields = {name: self.given[name] for name in OBSERVED if name in self.given}
        fields |= {"content": self.message, "tags": [self.profile.tag]}
        claimed = "\n".join(self.given[name] for name in CLAIMED if self.given.get(name))
        if findings_in(self.vault, claimed):  # so that it is quarantined with the message, and not lost
            fields["metadata"] = fields.get("metadata", {}) | {"intake": claimed}
        if Disposition.RUNTIME_ONLY in self.wanted:
            fields["expires_at"] = self.log.now + RUNTIME_LIFE
        [(memory, is_new)] = store.create(self.log, [store.draft(self.log, fields)])
        if not is_new and memory.external_id:
            raise Conflict("external_id: It was used for another input.", code="external_id_in_use")
        return memory

    def _keep_with(self, memory: Memory) -> None:
        if memory.thread:
            note_thread(self.log, memory.thread, memory.project)
        stored = [store_attachment(self.log, memory, **each)[0] for each in self.given.get("attachments", [])]
        self.made |= {"observation": str(memory.uuid), "attachments": [str(each.uuid) for each in stored]}

    def _fault(self) -> str | None:
        if Disposition.DIAGNOSTIC_ONLY in self.wanted:
            return "reported"
        if self.wanted & {Disposition.EVIDENCE_ONLY, Disposition.RUNTIME_ONLY}:
            return None
        types = {
            OntologyType.Category.ENTITY: self.given.get("subject_type"),
            OntologyType.Category.RELATION: self.relation_type,
        }
        refused = (category for category, name in types.items() if name and not entities.is_allowed(category, name))
        return next((f"{category}_type_not_prescribed" for category in refused), None)

    def _diagnose(self, diagnostic: Diagnostic) -> None:
        self.dispositions[Disposition.DIAGNOSTIC_ONLY] = diagnostic.code
        self.made["diagnostic"] = str(diagnostic.uuid)

    def _update_world(self, observation: Memory) -> Claim:
        given, kind = self.given, self.given["claim_kind"]
        fields: dict[str, Any] = {
            name: given[name] for name in ("statement", "project", "valid_from", "valid_to") if name in given
        } | {
            "kind": kind,
            "subject": given.get("subject") or given.get("speaker") or "user",
            # With no attribute, unrelated statements share a slot, so it must not make rivals of them.
            "attribute": given.get("attribute", f"{self.profile.topic} {kind.replace('_', ' ')}"),
            "exclusive": given.get("exclusive", "attribute" in given),
            "evidence": [{"memory": observation.uuid, "quote": self.quote}],
        }
        by_hand = Disposition.QUEUED_REVIEW in self.wanted
        proposal = submit(self.log, fields, by_hand=by_hand)[0] if self.wanted & FOR_CANON else None
        claim = proposal.claim if proposal else store_claim(self.log, fields)
        project = given.get("project")
        source = entities.entity_named(self.log, fields["subject"], project, given.get("subject_type"))
        target = entities.entity_named(self.log, given.get("object", fields["attribute"]), project)
        observed = {"vault": self.vault, "observation": observation, "claim": claim}
        relation_type = entities.learn(self.log, OntologyType.Category.RELATION, self.relation_type)
        relation = Relation.objects.create(**observed, source=source, target=target, type=relation_type)
        start, end = given.get("occurred_at") or self.log.now, given.get("valid_to")
        episode = Episode.objects.create(
            **observed,
            summary=given.get("episode") or f"{self.profile.episode}: {given['statement']}",
            valid_from=start,
            valid_to=end if end and end > start else None,
        )
        made = {"episode": episode, "relation": relation, "claim": claim, "proposal": proposal}
        self.made |= {name: str(row.uuid) for name, row in made.items() if row}
        self.made["entities"] = [str(source.uuid), str(target.uuid)]
        self.dispositions[Disposition.WORLD_UPDATE] = f"{kind}_signal"
        if Disposition.WIKI_UPDATE in self.wanted:
            self.dispositions[Disposition.WIKI_UPDATE] = "editorial_update"
        if proposal:
            self._route(proposal)
        return claim

    def _route(self, proposal: Proposal) -> None:
        """`queued_review` is for a proposal that needs a person's attention, not merely their approval."""
        diagnostic = (
            Diagnostic.objects.filter(proposal=proposal.uuid).last() if proposal.status == Status.REJECTED else None
        )
        if diagnostic:
            self._diagnose(diagnostic)
        elif proposal.status == Status.REJECTED:
            self._diagnose(Diagnostic.objects.create(**self._row(code="rejected_before", proposal=proposal.uuid)))
        elif Contradiction.objects.open().filter(Q(existing=proposal) | Q(candidate=proposal)).exists():
            self.dispositions[Disposition.QUEUED_REVIEW] = "contradiction_open"
        elif proposal.is_waiting and proposal.claim.kind in PERSONAL_KINDS:
            self.dispositions[Disposition.QUEUED_REVIEW] = "person_required"
        elif proposal.is_waiting and Disposition.QUEUED_REVIEW in self.wanted:
            self.dispositions[Disposition.QUEUED_REVIEW] = "review_requested"
        else:
            self.dispositions[Disposition.PROPOSAL_FOR_CANON] = "durable_candidate"
