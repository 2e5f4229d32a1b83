import pytest

from tests.clients.serving import serving


@pytest.fixture
def url(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with serving() as address:
        yield address
