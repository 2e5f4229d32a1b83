import asyncio
import io
import json
import pickle
import subprocess
import sys
from datetime import UTC, datetime
from uuid import UUID, uuid4

import httpx
import pytest
from django.core.handlers.wsgi import WSGIHandler
from starkeep_client import AsyncStarkeep, Starkeep, errors, transport

from tests.people import Person


class Network(httpx.WSGITransport):
    """Django, behind faults. Each is a reply or an error; a ReadError comes after the request has had its effect."""

    def __init__(self):
        super().__init__(WSGIHandler())
        self.faults, self.sent = [], []

    def handle_request(self, request):
        self.sent.append(request)
        fault = self.faults.pop(0) if self.faults else None
        if fault is None:
            return super().handle_request(request)
        if isinstance(fault, httpx.Response):
            return fault
        if fault is httpx.ReadError:
            super().handle_request(request).read()
        raise fault("Broken")


@pytest.fixture
def network(monkeypatch):
    monkeypatch.setattr(transport, "_backoff", lambda state: 0)
    return Network()


@pytest.fixture
def starkeep(owner, network):
    return Starkeep("http://localhost", owner.token, transport=network)


@pytest.fixture
def vault(starkeep, owner):
    return starkeep.vault(owner.vault)


def test_a_loop_fetches_each_page_when_it_gets_there_from_the_address_that_was_given(owner, vault, network, settings):
    settings.STARKEEP_URL = "https://elsewhere.example"
    wanted = {"tags": ["a", "b"], "metadata": {"kind": "é & co"}}
    owner.write_all(*({"content": f"Note {n}", **wanted} for n in range(5)), {"content": "Other", "tags": ["a"]})
    page = vault.list_memories(limit=2, since=datetime(2020, 1, 1, tzinfo=UTC), **wanted)
    assert (len(page.results), len(network.sent)) == (2, 1)
    assert [memory["title"] for memory in page] == [f"Note {n}" for n in (4, 3, 2, 1, 0)]
    assert [request.url.host for request in network.sent] == ["localhost"] * 3
    assert not vault.list_memories(tags=["none"])


def test_times_ids_bytes_and_names_arrive_as_they_were_given(vault):
    memory = vault.create_memory(content="仓库", occurred_at=datetime.fromtimestamp(86400), project=None)
    assert (memory["content"], memory["occurred_at"]) == ("仓库", "1970-01-02T00:00:00Z")
    attachment = vault.attach(UUID(memory["id"]), name="a.bin", data=b"\x00\xff")
    assert vault.download_attachment(attachment["id"]) == b"\x00\xff"
    assert vault.write_block("to do", content="Terse")["name"] == "to do"
    with pytest.raises(errors.Invalid, match="name"):  # and not the block "to do"
        vault.get_block("to do?#")
    assert vault.delete_memory(memory["id"], erase=True) is None
    assert [memory["content"] for memory in json.loads(vault.export_vault(format="json"))] == ["Terse"]


def test_files_go_up_and_an_archive_comes_back(owner, starkeep, vault, network, tmp_path):
    (tmp_path / "Kiln.md").write_text("Fire it")
    network.faults = [httpx.ConnectError]
    vault.start_import(file=tmp_path / "Kiln.md", project="pots", dry_run=False)
    vault.start_import(file=("Quay.md", b"Moor there"))
    owner.settle()
    restored = starkeep.restore_vault(file=io.BytesIO(vault.export_vault()), name="Copy")
    memories = starkeep.vault(restored["id"]).list_memories()
    assert {(memory["title"], memory["project"]) for memory in memories} == {("Kiln", "pots"), ("Quay", None)}


def test_each_refusal_has_its_class(owner, agent, starkeep, vault):
    memory = vault.create_memory(content="One", external_id="a")
    vault.update_memory(memory["id"], content="Two", if_match=1)
    for kind, code, call in [
        (errors.Invalid, "invalid", lambda: vault.create_memory(contnet="x")),
        (errors.NotAuthenticated, "authentication_failed", starkeep.vault(token="wrong").get_vault),
        (errors.Forbidden, "forbidden", starkeep.vault(token=agent.token).list_members),
        (errors.NotFound, "not_found", lambda: vault.get_memory(uuid4())),
        (errors.Conflict, "external_id_in_use", lambda: vault.create_memory(content="Three", external_id="a")),
        (errors.StaleRevision, "stale_revision", lambda: vault.update_memory(memory["id"], content="3", if_match=1)),
    ]:
        with pytest.raises(kind) as raised:
            call()
        assert pickle.loads(pickle.dumps(raised.value)).code == code
    assert raised.value.document["revision"] == 2


def test_a_lost_reply_is_retried_only_where_a_repeat_does_no_harm(owner, starkeep, vault, network):
    network.faults = [httpx.ReadError] * 2
    vault.create_memory(content="Yes", thread="t", external_id="turn 1")
    network.faults = [httpx.ReadError, httpx.Response(503)]
    assert vault.recall(query="yes")["memories"]
    for call in (
        lambda: vault.create_memory(content="No", thread="t"),
        lambda: vault.create_memory(content="Blank", thread="t", external_id=" "),
        lambda: vault.create_agent(name="once"),
        lambda: starkeep.create_vault(name="Once"),
    ):
        network.faults = [httpx.ReadError]
        with pytest.raises(errors.Unreachable, match="http://localhost: Broken"):
            call()
    assert owner.titles() == ["Blank", "No", "Yes"]
    assert (len(vault.list_agents().results), len(starkeep.list_vaults().results)) == (1, 2)


def test_what_did_nothing_is_retried_a_few_times_after_the_pause_that_was_asked_for(vault, network, monkeypatch):
    pauses = []
    monkeypatch.setattr("tenacity.nap.time", type("Clock", (), {"sleep": pauses.append}))
    network.faults = [httpx.ConnectError, httpx.Response(429, headers={"Retry-After": "7"})]
    assert (vault.create_agent(name="a")["name"], pauses) == ("a", [0, 7])
    for faults, kind, left in [
        ([httpx.ConnectError] * 5, errors.Unreachable, 1),
        ([httpx.Response(429, headers={"Retry-After": "3600"})], errors.RateLimited, 0),
        ([httpx.Response(502, html="<h1>Bad gateway")], errors.ServerError, 0),
        ([httpx.Response(301, headers={"Location": "https://localhost/"})], errors.Problem, 0),
    ]:
        network.faults = faults
        with pytest.raises(kind):
            vault.create_agent(name="b")
        assert len(faults) == left


def test_a_missing_id_or_token_never_leads_somewhere_else(owner, starkeep, vault, network, monkeypatch):
    monkeypatch.setenv("STARKEEP_TOKEN", owner.token)
    for id in (None, "", ".."):
        with pytest.raises(ValueError, match="is not an id"):
            starkeep.vault(id)
        with pytest.raises(ValueError, match="is not an id"):
            vault.revoke_agent(id)
    for call in (lambda: Starkeep(token=""), lambda: Starkeep(token="a\nb"), lambda: starkeep.vault(token=None)):
        with pytest.raises(errors.StarkeepError, match="token"):
            call()
    assert network.sent == []
    assert starkeep.vault().get_vault()["id"] == owner.vault
    starkeep.create_vault(name="Second")
    with pytest.raises(errors.StarkeepError, match="several vaults"):
        starkeep.vault().get_vault()


def test_the_async_client_pages_retries_and_raises(url, owner):
    owner.write_all("A", "B", "C")
    stranger, faults = Person.new(), [httpx.ReadError("Broken")]

    async def lose_one(response):
        if faults:
            raise faults.pop()

    async def use():
        async with AsyncStarkeep(url, owner.token, event_hooks={"response": [lose_one]}) as starkeep:
            with pytest.raises(errors.NotFound):
                await starkeep.vault(owner.vault, token=stranger.token).get_vault()
            assert (await starkeep.vault().export_vault()).startswith(b"PK")
            return [memory["title"] async for memory in await starkeep.vault().list_memories(limit=2)]

    assert asyncio.run(use()) == ["C", "B", "A"]


def test_the_transport_loads_without_the_generated_code():
    code = "import sys, starkeep_client.transport; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"starkeep_client.generated", "django"} & set(loaded)
