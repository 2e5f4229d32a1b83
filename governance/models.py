"""Django finds an app's models here. They live with their features."""

from governance.canon.models import Period, Record
from governance.claims.models import Claim, ClaimText, Evidence, Slot, SlotName
from governance.proposals.models import Decision, DecisionText, Proposal
