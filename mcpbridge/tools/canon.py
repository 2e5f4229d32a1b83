from typing import Any
from uuid import UUID

from governance.canon.why import WhyOutput, why
from governance.proposals.propose import propose
from governance.proposals.serializers import NewProposalOutput, ProposalInput
from mcpbridge import budget
from mcpbridge.registry import ADDS_ONCE, READS, ById, Result, tool
from vault.rest.outputs import show
from vault.tenancy.actor import Actor, Right


@tool(
    "propose_claim",
    "Ask a person to ratify a lasting fact as canon. Give kind, subject, attribute, statement, and evidence quoted "
    "from stored memories. If `status` is rejected, `gates` says why. Reuse the names in `similar_slots` where they "
    "mean the same.",
    takes=ProposalInput,
    gives=NewProposalOutput,
    right=Right.PROPOSE,
    hints=ADDS_ONCE,
    listed=("kind", "subject", "attribute", "statement", "evidence", "exclusive", "valid_from", "operation", "target"),
    needs_memories=False,
)
def propose_claim(actor: Actor, **given: Any) -> Result:
    return budget.shortened(show(NewProposalOutput, propose(actor, given)[0]), "The proposal was stored whole.")


@tool(
    "why",
    "Explain a canon record, by its id: its quotes, who approved it, and its history.",
    takes=ById,
    gives=WhyOutput,
    right=Right.READ,
    hints=READS,
    needs_memories=False,
)
def explain(actor: Actor, id: UUID) -> Result:
    return budget.shortened(show(WhyOutput, why(actor, id)), "get_memory gives the whole of a quoted memory.")
