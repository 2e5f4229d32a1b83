import pytest

from tests.personal.rows import EVERY_SCOPE


@pytest.fixture(autouse=True)
def _without_embeddings(no_model):
    pass


@pytest.fixture
def scribe(owner):
    """The owner's agent, with every scope."""
    return owner.agent(scopes=EVERY_SCOPE)
