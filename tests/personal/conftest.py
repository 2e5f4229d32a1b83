import pytest

from tests.personal.rows import EVERY_SCOPE


@pytest.fixture
def scribe(owner):
    """The owner's agent, with every scope."""
    return owner.agent(scopes=EVERY_SCOPE)
