import pytest

from tests.clients.serving import serving


@pytest.fixture
def url():
    with serving() as address:
        yield address
