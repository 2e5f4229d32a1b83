import pytest

from tests.live.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.output()


@pytest.fixture(scope="session")
def account(server):
    return server.account("owner@example.org")


@pytest.fixture
def owner(account):
    return account.new_vault()
