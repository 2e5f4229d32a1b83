import pytest

from vault.work.consumers import consumers


@pytest.fixture(autouse=True)
def nothing_embedded():
    """It takes most of the time of settling, and nothing here depends on it."""
    before = list(consumers)
    consumers[:] = [each for each in before if each.name not in ("embedder", "suggester", "labeller")]
    yield
    consumers[:] = before
