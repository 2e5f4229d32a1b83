import time
from concurrent.futures import ThreadPoolExecutor


def at_once(send, count):
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(send, range(count)))


def test_parallel_writes_all_arrive_and_parallel_repeats_are_one(owner):
    at_once(lambda n: owner.call("memories", content=f"Note {n}"), 20)
    repeats = at_once(lambda _: owner.post("memories", json={"content": "Bins go out on Tuesday"}), 8)
    assert sorted(reply.status_code for reply in repeats) == [200] * 7 + [201]
    assert len({reply.json()["id"] for reply in repeats}) == 1
    owner.settle()
    assert owner.get(owner.home).json()["memory_count"] == 21
    assert owner.get("events/verify").json()["ok"]


def test_of_parallel_edits_from_one_revision_one_wins(owner):
    path = f"memories/{owner.call('memories', content='One')['id']}"
    edits = at_once(lambda n: owner.patch(path, json={"content": f"Edit {n}"}, headers={"If-Match": "1"}), 6)
    assert sorted(reply.status_code for reply in edits) == [200] + [412] * 5


def test_of_eight_rival_claims_ratified_at_once_by_eight_curators_one_becomes_canon(server, owner):
    def curator(n):
        return server.invited(owner, f"curator{n}@example.org", "curator")

    curators = at_once(curator, 8)
    evidence = [{"memory": owner.call("memories", content="x")["id"], "quote": "x"}]
    claim = {"kind": "fact", "subject": "s", "attribute": "a", "evidence": evidence}
    rivals = [owner.call("proposals", statement=f"Value {n}", **claim)["id"] for n in range(8)]
    assert (
        sorted(at_once(lambda n: curators[n].post(f"proposals/{rivals[n]}/ratify").status_code, 8)) == [200] + [409] * 7
    )
    assert len(owner.get("canon").json()["results"]) == 1


def test_a_chunked_body_is_read_and_an_oversized_one_refused(owner):
    headers = {"Content-Type": "application/json"}
    assert owner.post("memories", content=iter([b'{"content":', b'"Chunked"}']), headers=headers).status_code == 201
    assert owner.post("memories", content=b" " * (33 * 2**20), headers=headers).json()["code"] == "too_large"


def test_the_worker_runs_an_upload(owner):
    job = owner.post("imports", files={"file": ("Tart.md", b"Bake the plums in pastry")}).json()
    owner.settle()
    assert owner.get(f"imports/{job['id']}").json()["created"] == 1
    assert [memory["title"] for memory in owner.call("recall", query="a fruit dessert")["memories"]] == ["Tart"]


def test_an_unknown_host_is_refused(server, owner):
    assert owner.get("memories", headers={"Host": "example.org"}).json()["code"] == "unknown_host"


def test_a_vault_is_deleted_while_a_worker_takes_it_up(server, owner):
    key = server.client(owner.call(f"{server.url}/api/v1/service-keys", name="Shop")["token"], owner.vault)

    def open_and_close(n):
        vault = key.call(f"{server.url}/api/v1/vaults", name="Guest", external_id=f"guest {n}")["id"]
        time.sleep(n / 100)  # so that some meet the worker's first look
        return key.post(f"{server.url}/api/v1/vaults/{vault}/delete", json={}).status_code

    assert set(at_once(open_and_close, 16)) == {204}
