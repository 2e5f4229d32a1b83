"""Django finds an app's models here. They live with their features."""

from governance.canon.models import Flag, Period, Record
from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.contradictions.models import Contradiction
from governance.diagnostics.models import Diagnostic
from governance.intake.models import Episode, Intake, Relation
from governance.policy.models import Policy
from governance.proposals.models import Decision, DecisionText, Proposal
from governance.summaries.models import Summary
from governance.world.models import Alias, Entity, Mention, OntologyType
