import pytest

from vault.work.consumers import consumers


@pytest.fixture(autouse=True)
def importer_alone(no_model):
    """Embedding and automatic linking are not what these test, and would take most of the time."""
    everyone = list(consumers)
    consumers[:] = [consumer for consumer in everyone if consumer.name == "importer"]
    yield
    consumers[:] = everyone
