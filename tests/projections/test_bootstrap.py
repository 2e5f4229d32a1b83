"""The files that agents start from."""

import hashlib

import pytest
from django.utils import timezone

from benchmarks.canon import fill
from tests.pages.reading import counting_queries
from tests.people import Person
from tests.projections.reading import content, said, texts
from tests.tools.calling import Tools

TARGETS = ("context", "agents-md", "openclaw", "hermes")


def block(caller, name, content, **fields):
    assert caller.send("PUT", f"blocks/{name}", {"content": content, **fields}).status_code in (200, 201)


def claims(count, statement="Number {} is a fact about some matter", kind="fact", project=None):
    same = {"kind": kind, "project": project}
    return [{"attribute": f"{kind} {n} {project}", "statement": statement.format(n), **same} for n in range(count)]


@pytest.fixture(scope="module")
def large():
    """Its oldest records are those that must go first."""
    owner = Person.new()
    first = [
        *claims(1, "I am Ines", "identity_trait"),
        *claims(1, "Never deploy on Fridays", "constraint"),
        *claims(1, "North uses Go", project="North"),
        *claims(1, "South uses Zig", project="South"),
    ]
    fill(owner.vault, [("Ines", first), ("Things", claims(400)), ("Tastes", claims(30, "Likes {} 🍵", "preference"))])
    block(owner, "plan", "Ship it")
    owner.verify()
    return owner


def test_each_standing_is_told_apart_and_no_waiting_claim_gets_in(owner, agent):
    nine, tea = owner.canonise("At nine"), owner.canonise("Likes tea", kind="preference", subject="Ines")
    agent.propose("At midnight")
    agent.propose("Waiting alone", attribute="place")
    block(agent, "plan", "One\nTwo")
    pinned = owner.write("Keys are in the drawer", title="Keys", pinned=True)
    expected = [("canon", "Likes tea"), ("disputed", "At nine"), ("block", "One↵Two"), ("pinned", pinned["content"])]
    for target in TARGETS[:3]:
        assert said(agent, target) == expected
    [file] = agent.get("projections/openclaw")["files"]
    assert file["path"] == "MEMORY.md"  # the only one that group chats do not see
    assert file["sha256"] == hashlib.sha256(file["content"].encode()).hexdigest()
    assert [entry["id"] for entry in file["entries"]][::3] == [tea["id"], pinned["id"]]
    assert (
        f"## Disputed canon\n\nRatified, but a waiting claim contradicts each.\n\n{file['entries'][1]['text']}"
        in (file["content"])
    )
    assert file["entries"][1]["text"] == f"- [disputed] standup / time: At nine (record {nine['id']})"
    assert {file["path"]: file["content"] for file in agent.get("projections/hermes")["files"]} == {
        "memories/MEMORY.md": "[Starkeep disputed] standup / time: At nine",
        "memories/USER.md": "[Starkeep canon] Ines / time: Likes tea",
    }


@pytest.mark.parametrize("target", ["context", "wiki"])
def test_the_bytes_stay_the_same_until_a_decision(owner, target):
    waiting = owner.propose("At nine")
    first, second = (owner.send("GET", f"projections/{target}") for _ in range(2))
    assert first.content == second.content
    assert first["ETag"] == f'"{hashlib.sha256(first.content).hexdigest()}"'
    known = {"If-None-Match": first["ETag"]}
    assert owner.send("GET", f"projections/{target}", headers=known).status_code == 304
    owner.ratify(waiting)
    after = owner.send("GET", f"projections/{target}", headers=known).json()
    assert after["revision"] == owner.get()["revision"]
    assert {entry["standing"] for file in after["files"] for entry in file["entries"]} == {"canon"}


def test_as_of_shows_the_records_and_revisions_of_that_time(owner):
    nine, note = owner.canonise("At nine"), owner.write("First words", pinned=True)
    block(owner, "plan", "Old plan")
    then = timezone.now().isoformat()
    owner.canonise("At ten", operation="supersede", target=nine["id"])
    owner.patch(f"memories/{note['id']}", content="Second words", pinned=False)
    block(owner, "plan", "New plan")
    owner.write("Pinned later", pinned=True)
    assert texts(owner) == ["At ten", "New plan", "Pinned later"]
    assert texts(owner, as_of=then) == ["At nine", "Old plan", "First words"]
    owner.post("erase", memories=[owner.get(f"canon/{nine['id']}/why")["evidence"][0]["memory"]])
    assert owner.get("projections/context", as_of=then)["omitted_counts"] == {"erased": 1}


def test_a_record_is_there_only_while_it_is_true(owner, later):
    owner.canonise("Closed", valid_to=timezone.now().replace(year=timezone.now().year + 1, day=1).isoformat())
    owner.canonise("Open", attribute="next", valid_from="2999-01-01")
    assert texts(owner) == ["Closed"]
    later(days=400)
    assert content(owner) == ""


def test_a_project_overrides_what_has_none_and_sees_no_other(owner):
    general = owner.canonise("At nine")
    owner.canonise("At ten", project="North")
    owner.canonise("At noon", project="South")
    block(owner, "plan", "General plan")
    block(owner, "plan", "North plan", project="North")
    owner.write("South note", pinned=True, project="South")
    assert texts(owner, project="NORTH") == ["At ten", "North plan"]
    reply = owner.get("projections/context", project="north")
    assert reply["omitted_counts"] == {"overridden": 2}
    assert {"id": general["id"], "source": "record", "reason": "overridden"} in reply["omitted"]
    assert texts(owner) == ["At nine", "At noon", "At ten", "General plan", "South note"]
    assert "standup / time (project South): At noon" in content(owner)


def test_each_reader_gets_only_what_it_may_read(owner, outsider):
    owner.canonise("General")
    owner.canonise("Southern", project="South", kind="constraint")
    owner.write("A note", pinned=True)
    owner.write("A southern note", pinned=True, project="South")
    limited = owner.invite("reader", projects=["North"])
    for query in ({}, {"project": "South"}):
        assert texts(limited, **query) == ["General", "A note"]
        assert limited.get("projections/context", max_chars=1, **query)["omitted_counts"] == {"over_budget": 2}
    canon_only = owner.agent(canon_only=True)
    assert texts(canon_only) == ["Southern", "General"]
    assert canon_only.get("projections/context")["omitted"] == []
    assert "General" in Tools(canon_only).call("get_context")["files"][0]["content"]
    owner.agent(scopes=["write"]).get("projections/context", 403)
    outsider.get("projections/context", 404)


def test_notes_that_are_trashed_held_or_stale_stay_out(owner):
    trashed, stale = owner.write("Trashed", pinned=True), owner.write("At nine", pinned=True)
    owner.delete(f"memories/{trashed['id']}")
    assert owner.write("Card 4111 1111 1111 1111", pinned=True)["status"] == "quarantined"
    nine = owner.canonise("At nine", evidence=[{"memory": stale["id"], "quote": "At nine"}])
    owner.canonise("At ten", operation="revise", target=nine["id"])
    assert texts(owner) == ["At ten"]
    assert owner.get("projections/context")["omitted"] == [{"id": stale["id"], "source": "memory", "reason": "stale"}]


def test_a_record_that_the_policy_ratified_says_so(owner, agent):
    owner.patch("policy", auto_ratify=[{"agent": agent.id, "kinds": ["fact"]}])
    agent.propose("At nine")
    assert "standup / time (by policy): At nine" in content(owner, "hermes")


def test_identity_constraints_and_the_project_go_first_and_a_block_still_gets_in(large):
    found = texts(large, project="north")
    assert found[:4] == ["I am Ines", "Never deploy on Fridays", "North uses Go", "Likes 29 🍵"]
    assert found[-1] == "Ship it"
    assert texts(large, project="north", max_chars=400) == found[:2]


@pytest.mark.parametrize("target", TARGETS)
def test_a_full_file_is_within_its_limit_and_the_rest_is_counted(large, target):
    reply = large.get(f"projections/{target}")
    limits = {"context": [6000], "agents-md": [16_000], "openclaw": [20_000], "hermes": [2200, 1375]}[target]
    for file, limit in zip(reply["files"], limits, strict=True):
        size = len(file["content"]) if target == "hermes" else len(file["content"].encode("utf-16-le")) // 2
        assert limit - 130 < size == file["size"] <= limit
    shown = {entry["id"] for file in reply["files"] for entry in file["entries"]}
    assert reply["omitted_counts"] == {"over_budget": 434 + (target != "hermes") - len(shown)}
    named = {omission["id"] for omission in reply["omitted"]}
    assert (len(named), named & shown) == (200, set())


def test_a_client_says_how_much_room_is_left_and_what_to_skip(large):
    memory, user = large.get("projections/hermes", room=["memories/MEMORY.md:300", "memories/USER.md:0"])["files"]
    assert (220 < memory["size"] <= 300, user["content"]) == (True, "")
    skipped = memory["entries"][0]["id"]
    again = large.get("projections/hermes", max_chars=300, skip=skipped)
    assert again["omitted"][0] == {"id": skipped, "source": "record", "reason": "skipped"}
    assert again["files"][0]["entries"][0] == memory["entries"][1]
    assert large.get("projections/hermes", max_chars=9999)["files"][0]["limit"] == 2200
    for bad in ({"room": "USER.md:5"}, {"room": "memories/USER.md"}, {"max_chars": -1}, {"skip": "x"}):
        assert list(large.get("projections/hermes", 400, **bad)["errors"]) == list(bad)
    large.get("projections/wiki", 400, max_chars=5)
    large.get("projections/other", 404)


def test_long_entries_do_not_keep_a_short_one_out(owner):
    fill(owner.vault, [("Short", claims(1, "Brief")), ("Long", claims(60, "word " * 500 + "{}"))])
    assert texts(owner, "hermes") == ["Brief"]
    assert owner.get("projections/hermes")["omitted_counts"] == {"too_long": 60}


def test_a_room_too_small_for_anything_is_not_searched_to_the_end(large):
    counts = large.get("projections/context", max_chars=100)["omitted_counts"]
    assert counts == {"too_long": 21, "over_budget": 414}  # the block, and the first 20 records


def test_notes_take_the_room_that_canon_leaves(owner):
    owner.canonise("At nine")
    owner.write_all(*({"content": f"Note {n}", "pinned": True} for n in range(150)))
    reply = owner.get("projections/context")
    [file] = reply["files"]
    assert (file["size"] > 5900, file["entries"][0]["standing"]) == (True, "canon")
    assert reply["omitted_counts"] == {"over_budget": 151 - len(file["entries"])}


def test_get_context_is_the_context_target_and_reads_few_records(large):
    tools = Tools(large.agent(), project="north")
    with counting_queries() as statements:
        reply = tools.call("get_context")
    assert sum("governance_claimtext" in str(statement) for statement in statements) == 1
    rest = large.get("projections/context", project="north")
    assert reply["files"][0] | {"entries": rest["files"][0]["entries"]} == rest["files"][0]
    assert (reply["omitted"], reply["omitted_counts"]) == (rest["omitted"][:5], rest["omitted_counts"])
    assert tools.call("get_context", max_chars=500)["files"][0]["size"] <= 500


def test_get_context_stays_within_what_a_client_passes_on(owner, agent):
    fill(owner.vault, [("Words", claims(40, "語" * 500 + "{}"))])
    result = Tools(agent).result("get_context", max_chars=100_000)
    assert 20_000 < len(result.content[0].text.encode()) <= 24_000


def test_a_pinned_title_is_there_without_content(owner):
    owner.write(" \n", title="Keys are in the drawer", pinned=True)
    assert texts(owner) == ["Keys are in the drawer"]
