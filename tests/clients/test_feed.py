import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import httpx
import pytest
from starkeep_client import Starkeep, errors

from config import handler
from tests.clients.serving import serving
from tests.live.server import wait_for
from tests.people import Person
from vault.log.waiting import TURNS, watch


def vault_of(url, caller, **options):
    return Starkeep(url, caller.token, **options).vault(caller.vault)


def waiting(count):
    wait_for(lambda: len(watch._waiting) == count)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(40) as threads:
        yield threads


def test_more_requests_wait_than_there_are_threads_and_one_write_answers_all(url, owner, pool):
    vault, cursor = vault_of(url, owner), owner.get()["revision"]
    polls = [pool.submit(vault.list_events, cursor=cursor, wait=60) for _ in range(40)]
    waiting(40)
    memory = vault.create_memory(content="Ferry")
    for poll in polls:
        assert [(event["action"], event["object"]) for event in poll.result()] == [("memory.created", memory["id"])]
    waiting(0)


def test_following_yields_each_event_once_and_in_order_across_pages_and_waits(url, owner, pool):
    owner.write_all(*(f"Note {n}" for n in range(120)))
    total = owner.get()["revision"] + 2
    followed = pool.submit(lambda: [event["seq"] for event in islice(vault_of(url, owner).follow(), total)])
    waiting(1)
    owner.write("One more")
    owner.write("And another")
    assert followed.result() == list(range(1, total + 1))


def test_a_wait_outlasts_the_timeout_and_ends_in_an_empty_page(url, owner):
    sent = []
    vault = vault_of(url, owner, event_hooks={"request": [sent.append]})
    page = vault.list_events(cursor=owner.get()["revision"], wait=1)
    assert (page.results, page.next, sent[0].extensions["timeout"]["read"]) == ([], None, 61)


def test_a_limited_agent_waits_on_through_what_it_may_not_see(url, owner, pool):
    limited = owner.agent(projects=["harbour"])
    poll = pool.submit(vault_of(url, limited).list_events, cursor=owner.get()["revision"], wait=60)
    waiting(1)
    Person.new().write("In another vault")
    owner.write("Secret", project="orchard")
    revision = owner.get()["revision"]
    wait_for(lambda: [wait.revision for wait in list(watch._waiting.values())] == [revision])
    own = limited.write("Mine")
    assert [event["object"] for event in poll.result()] == [own["id"]]


def test_an_agent_that_is_revoked_while_it_waits_gets_no_event(url, owner, agent, pool):
    poll = pool.submit(vault_of(url, agent).list_events, cursor=owner.get()["revision"], wait=60)
    waiting(1)
    owner.delete(f"agents/{agent.id}")
    assert isinstance(poll.exception(), errors.NotAuthenticated)


def test_a_token_that_is_revoked_with_no_event_gets_401_when_the_time_is_up(url, owner, monkeypatch):
    [token], wait = owner.get("/api/v1/tokens")["results"], handler._wait

    async def revoking_first(*arguments):
        await handler.in_thread(owner.delete, f"/api/v1/tokens/{token['id']}")
        return await wait(*arguments)

    monkeypatch.setattr(handler, "_wait", revoking_first)
    with pytest.raises(errors.NotAuthenticated):
        vault_of(url, owner).list_events(cursor=owner.get()["revision"], wait=1)


def test_an_actor_has_only_so_many_waits(url, owner, agent, pool, monkeypatch, settings):
    monkeypatch.setattr("vault.log.waiting.WAITS_PER_ACTOR", 1)
    settings.CORS_ALLOWED_ORIGINS = [app := "https://app.example.org"]
    asked = {"cursor": owner.get()["revision"], "wait": 60}
    polls = [pool.submit(vault_of(url, caller).list_events, **asked) for caller in (owner, agent)]
    waiting(2)
    headers = {"Authorization": f"Bearer {agent.token}", "Origin": app}
    refused = httpx.get(url + agent.url("events"), params=asked, headers=headers, timeout=50, trust_env=False)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_waits")
    assert refused.headers["Access-Control-Allow-Origin"] == app
    owner.write("Ferry")
    assert [len(poll.result().results) for poll in polls] == [1, 1]
    assert not watch._admitted


def test_woken_requests_leave_threads_for_the_others(url, owner, pool, monkeypatch):
    vault, cursor = vault_of(url, owner, retries=0), owner.get()["revision"]
    polls = [pool.submit(vault.list_events, cursor=cursor, wait=60) for _ in range(20)]
    waiting(20)
    respond, held, go_on = handler.Handler._respond, [], threading.Event()

    def slow_for_events(self, scope, body):
        if scope["path"].endswith("/events"):
            held.append(scope)
            go_on.wait()
        return respond(self, scope, body)

    monkeypatch.setattr(handler.Handler, "_respond", slow_for_events)
    try:
        owner.write("Ferry")
        wait_for(lambda: len(held) >= TURNS and not watch._waiting)
        assert (vault.get_vault()["memory_count"], len(held)) == (1, TURNS)
    finally:
        go_on.set()
    assert all(poll.result().results for poll in polls)


def test_deleting_the_vault_ends_the_wait(url, owner, pool):
    poll = pool.submit(vault_of(url, owner).list_events, cursor=owner.get()["revision"], wait=60)
    waiting(1)
    owner.set_password()
    owner.post("delete", password=owner.PASSWORD)
    assert isinstance(poll.exception(), errors.NotFound)


def test_a_client_that_hangs_up_is_forgotten(url, owner):
    address = httpx.URL(url)
    request = f"GET {owner.url('events')}?cursor={owner.get()['revision']}&wait=60 HTTP/1.1\r\nHost: localhost\r\n"
    with socket.create_connection((address.host, address.port)) as client:
        client.sendall(f"{request}Authorization: Bearer {owner.token}\r\n\r\n".encode())
        waiting(1)
    wait_for(lambda: not watch._waiting, 45)  # less than the wait


def test_a_server_that_stops_answers_those_who_wait(owner, pool):
    with serving() as url:
        poll = pool.submit(vault_of(url, owner, retries=0).list_events, cursor=owner.get()["revision"], wait=60)
        waiting(1)
        [future] = watch._waiting
    assert (future.result(), poll.result().results) == (False, [])


def test_bad_cursors_and_waits_are_refused(owner, outsider):
    assert "ends at 1" in owner.get("events", 400, cursor=2)["detail"]
    assert list(owner.get("events", 400, wait=61)["errors"]) == ["wait"]
    outsider.get("events", 404, wait=60)
    owner.agent(scopes=["write"]).get("events", 403, wait=60)
