"""A profile holds all that differs between kinds of input. Its values are defaults, which a payload may override."""

from dataclasses import dataclass

from governance.intake.models import Disposition

DURABLE = (Disposition.WORLD_UPDATE, Disposition.WIKI_UPDATE, Disposition.PROPOSAL_FOR_CANON)


@dataclass(frozen=True)
class Profile:
    tag: str  # on its observation
    episode: str  # opens its episode's summary
    topic: str  # the attribute of a claim that names none
    dispositions: tuple[Disposition, ...] = DURABLE


PROFILES = {
    "conversation_preference": Profile("conversation", "Said in a conversation", "interaction"),
    "openclaw_projection_feedback": Profile("openclaw-feedback", "Reported by OpenClaw", "interaction"),
    "structured_preference_signal": Profile("signal", "Received as a signal", "signalled"),
}
