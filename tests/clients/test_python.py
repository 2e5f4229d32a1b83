import asyncio
import io
import json
import pickle
import ssl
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


def test_a_repeated_write_leaves_what_one_would(owner, vault, network):
    first, second = (memory["id"] for memory in owner.write_all("The ferry leaves at nine", "Quay"))
    claim = {"kind": "fact", "subject": "ferry", "attribute": "time", "statement": "The ferry leaves at nine"}
    said = {"kind": "conversation_preference", "thread": "t", "subject": "Ines", "statement": "Likes tea"}
    for call in (
        lambda: vault.propose(**claim, evidence=[{"memory": first, "quote": "leaves at nine"}]),
        lambda: vault.propose(**claim | {"attribute": "unfounded"}, evidence=[]),
        lambda: vault.intake(**said, external_id="turn 2"),
        lambda: vault.attach(first, name="a.bin", data=b"1"),
        lambda: vault.create_connection(source=first, target=second),
        lambda: vault.write_block("persona", content="Terse"),
        lambda: vault.prune_memory(memory=second, lesson="Moor early"),
    ):
        call()
        revision = owner.get()["revision"]
        network.faults = [httpx.ReadError]
        call()
        assert owner.get()["revision"] == revision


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
    with pytest.raises(errors.Invalid, match="external_id"):
        starkeep.list_vaults(external_id=None)
    assert starkeep.vault().get_vault()["id"] == owner.vault
    starkeep.create_vault(name="Second")
    with pytest.raises(errors.StarkeepError, match="several vaults"):
        starkeep.vault().get_vault()


def test_a_page_from_some_other_program_is_an_error_of_ours(vault, network):
    for body in ("<h1>Welcome", ""):
        network.faults = [httpx.Response(200, html=body)]
        with pytest.raises(errors.Unreachable, match="not JSON"):
            vault.create_memory(content="Lost")


def test_certificates_are_checked_even_if_plain_http_leads_on_to_https():
    with transport.Transport("http://localhost", "token", follow_redirects=True, trust_env=False) as plain:
        assert plain.http._transport._pool._ssl_context.verify_mode == ssl.CERT_REQUIRED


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
