import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import httpx
import pytest
from starkeep_client import Starkeep, errors

from tests.clients.serving import serving
from tests.live.server import wait_for
from tests.people import Person
from vault.log.waiting import watch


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
