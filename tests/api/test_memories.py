from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

EVERY_FIELD = {
    "title": "Ferry: winter timetable",
    "content": "  Leaves at 07:10.\n",
    "type": "fact",
    "tags": ["ferry", "winter"],
    "pinned": True,
    "source_ref": "https://example.org/ferry",
    "occurred_at": "2031-03-09T09:30:00Z",
    "speaker": "Ines",
    "thread": "harbour",
    "project": "Harbour",
    "expires_at": "2099-01-01T00:00:00Z",
    "external_id": "ferry-1",
    "metadata": {"pier": 3, "crew": ["Ines", None]},
}


def nested(depth):
    return {"a": nested(depth - 1)} if depth else 1


def test_every_field_comes_back_as_written(owner):
    made = owner.post("memories", 201, **EVERY_FIELD | {"occurred_at": "2031-03-09T11:30:00+02:00"})
    assert made == owner.get(f"memories/{made['id']}")
    assert {name: made[name] for name in EVERY_FIELD} == EVERY_FIELD
    assert (made["revision"], made["status"], made["author"]["name"]) == (1, "active", owner.email)


def test_the_title_defaults_to_the_first_line_and_follows_it(owner):
    assert owner.write("x" * 200)["title"] == "x" * 80
    memory = owner.write("\nKiln log\nCone 6")
    assert (memory["title"], memory["type"]) == ("Kiln log", "episode")
    assert owner.patch(f"memories/{memory['id']}", content="Glaze log")["title"] == "Glaze log"
    owner.patch(f"memories/{memory['id']}", title="Mine")
    assert owner.patch(f"memories/{memory['id']}", content="Clay log")["title"] == "Mine"


@pytest.mark.parametrize("tags", ["oak, elm", ["oak,elm"], ["#Oak", "elm", "oak"]])
def test_tags_are_read_in_any_form(owner, tags):
    assert owner.write("Trees", tags=tags)["tags"] == ["oak", "elm"]
    owner.write("One tree", tags=["oak"])
    assert owner.titles(tags=tags) == owner.found("tree", tags=tags) == ["Trees"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("content", " \n"),
        ("content", "é" * (2**19 + 1)),
        ("content", "scan\0ned"),
        ("content", "\ud800"),
        ("content", {"a": 1}),
        ("title", "t" * 501),
        ("title", "scan\0ned"),
        ("type", "dream"),
        ("tags", [f"t{n}" for n in range(101)]),
        ("tags", [["oak"]]),
        ("tags", ["scan\0ned"]),
        ("occurred_at", "last week"),
        ("occurred_at", "0001-01-01T00:00:00+09:00"),
        ("pinned", []),
        ("project", "ﷺ" * 200),
        ("metadata", [1]),
        ("metadata", {"a": "x" * 2**16}),
        ("metadata", {"scan\0ned": 1}),
        ("metadata", nested(33)),
        ("contnet", "misspelt"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_bad_input_names_its_field_and_stores_nothing(owner, field, value):
    before = owner.get()
    response = owner.send("POST", "memories", {"content": "Fine", field: value})
    assert (response.status_code, response["Content-Type"]) == (400, "application/problem+json")
    assert [name.partition("[")[0] for name in response.json()["errors"]] == [field]
    assert owner.get() == before


@pytest.mark.parametrize(
    "body", ["{", "[]", "null", '"text"', "[" * 100_000, '{"content":"x","metadata":{"a":1e999}}'], ids=len
)
def test_a_malformed_body_is_a_problem_document(owner, body):
    assert owner.send("POST", "memories", body).json()["status"] == 400


def test_input_at_the_limits_is_kept(owner):
    fields = {"content": "a" * 2**20, "title": "t" * 500, "tags": [f"t{n}" for n in range(100)], "metadata": nested(32)}
    made = owner.post("memories", 201, **fields)
    assert {name: made[name] for name in fields} == fields


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


def test_any_input_is_refused_or_stored_so_that_the_log_verifies(owner):
    @settings(max_examples=80)
    @given(st.text(min_size=1), JSON, st.sampled_from(list(EVERY_FIELD)), JSON)
    def send(content, metadata, field, value):
        owner.post("memories", 200, 201, 400, content=content, metadata={"a": metadata})
        owner.post("memories", 200, 201, 400, 409, **{"content": content, field: value})

    send()
    assert owner.get("events/verify")["problem"] is None


def test_a_repeat_is_the_same_authors_equal_untrashed_memory(owner, teammate):
    first = owner.post("memories", 201, content="Bins go out on Tuesday")
    assert owner.post("memories", 200, content="Bins go out on Tuesday", type="episode") == first
    owner.post("memories", 201, content="Bins go out on Tuesday", pinned=True)
    teammate.post("memories", 201, content="Bins go out on Tuesday")
    owner.delete(f"memories/{first['id']}")
    owner.post("memories", 201, content="Bins go out on Tuesday")
    assert owner.post(f"memories/{first['id']}/restore")["status"] == "active"


def test_a_turn_with_no_id_or_time_is_never_a_repeat(owner):
    assert len({memory["id"] for memory in owner.write_all(*[{"content": "Yes", "thread": "t"}] * 2)}) == 2
    timed = {"content": "Yes", "thread": "t", "occurred_at": "2031-03-09"}
    assert len({memory["id"] for memory in owner.write_all(timed, timed)}) == 1


def test_an_external_id_makes_a_retry_safe_and_is_unique(owner, teammate):
    first = owner.write("Tide", external_id="a")
    assert owner.post("memories", 200, content="Tide", external_id="a", pinned=True) == first
    assert owner.post("memories", 409, content="Moon", external_id="a")["code"] == "external_id_in_use"
    teammate.post("memories", 409, content="Tide", external_id="a")
    owner.patch(f"memories/{owner.write('Moon')['id']}", 409, external_id="a")
    owner.delete(f"memories/{first['id']}")
    owner.post("memories", 201, content="Sun", external_id="a")
    owner.post(f"memories/{first['id']}/restore", 409)


def test_a_batch_keeps_its_order_and_is_all_or_none(owner):
    assert [memory["title"] for memory in owner.write_all("C", "C++", "C#", "C")] == ["C", "C++", "C#", "C"]
    before = owner.get()
    assert list(owner.post("memories/batch", 400, memories=[{"content": "a"}, {"type": "x"}])["errors"]) == [
        "memories[1].type"
    ]
    owner.post("memories/batch", 409, memories=[{"content": c, "external_id": "same"} for c in "ab"])
    owner.post("memories/batch", 400, memories=[{"content": "a"}] * 1001)
    assert owner.get() == before
    assert before["memory_count"] == 3


def test_filters(owner):
    owner.write(
        "A", type="fact", project="Harbour", speaker="Ines", occurred_at="2031-03-09T18:00", metadata={"k": [1, 2]}
    )
    owner.write("B", project="Kiln", thread="t", occurred_at="2031-04-01")
    owner.write("C", type="core")
    assert owner.titles(types="fact,core") == owner.titles(types=["fact", "core"]) == ["C", "A"]
    assert owner.titles(project="HARBOUR") == ["C", "A"]
    assert owner.titles(speaker="ines") == owner.titles(metadata='{"k":[2]}') == ["A"]
    assert owner.titles(thread="t") == owner.titles(since="2031-03-10") == owner.titles(query="b") == ["B"]
    assert owner.titles(since="2031-03-09", until="2031-03-09") == ["A"]
    assert "type" in owner.get("memories", 400, type="fact")["errors"]


def test_pages_do_not_drift_while_others_write(owner):
    owner.write_all(*"abcde")
    page, seen = owner.get("memories", limit=2), []
    while page["next"]:
        seen += page["results"]
        owner.write(f"new {len(seen)}")
        page = owner.send("GET", page["next"]).json()
    assert [memory["title"] for memory in seen + page["results"]] == list("edcba")


def test_an_edit_keeps_the_earlier_revision_and_one_action_restores_it(owner, agent):
    path = f"memories/{agent.write('A long note')['id']}"
    assert agent.patch(path, content="ok")["revision"] == 2
    assert agent.patch(path, **agent.get(path))["revision"] == 2
    assert [(r["content"], r["author"]["kind"]) for r in owner.get(f"{path}/revisions")["results"]] == [
        ("ok", "agent"),
        ("A long note", "agent"),
    ]
    assert owner.found("long") == []
    assert owner.post(f"{path}/revisions/1/restore")["revision"] == 3
    assert owner.found("long") == ["A long note"]


def test_a_stale_edit_names_the_current_revision(owner):
    path = f"memories/{owner.write('One')['id']}"
    etag = owner.send("GET", path)["ETag"]
    assert owner.send("PATCH", path, {"content": "Two"}, headers={"If-Match": etag}).status_code == 200
    stale = owner.send("PATCH", path, {"content": "Three"}, headers={"If-Match": etag})
    assert (stale.status_code, stale.json()["revision"]) == (412, 2)
    assert owner.send("PATCH", path, {"content": "Three"}, headers={"If-Match": "abc"}).status_code == 400
    assert owner.get(path)["content"] == "Two"


def test_the_trash_hides_a_memory_until_it_is_restored(owner):
    path = f"memories/{owner.write('Quillwort')['id']}"
    owner.write("See [[Quillwort]]")
    owner.delete(path, 204)
    assert (owner.get(path)["status"], owner.titles(status="trashed")) == ("trashed", ["Quillwort"])
    assert (owner.titles(), owner.found("quillwort"), owner.edges()) == (
        ["See [[Quillwort]]"],
        ["See [[Quillwort]]"],
        [],
    )
    owner.patch(path, 409, content="Edited")
    owner.post(f"{path}/restore")
    assert (len(owner.found("quillwort")), len(owner.edges())) == (2, 1)
    assert owner.get("events/verify")["ok"]


def test_a_delete_with_an_unknown_option_does_nothing(owner):
    path = f"memories/{owner.write('Kept')['id']}"
    owner.delete(f"{path}?forever=true", 400)
    assert owner.get(path)["status"] == "active"


def test_an_expired_memory_is_in_the_trash_with_no_worker(owner):
    past = (timezone.now() - timedelta(seconds=1)).isoformat()
    old = owner.write("Gate code", expires_at=past, external_id="gate")
    other = owner.write("Door code", expires_at=past)
    assert (owner.titles(), owner.found("code"), len(owner.titles(status="trashed"))) == ([], [], 2)
    assert owner.post("memories", 201, content="New gate code", external_id="gate")["id"] != old["id"]
    assert owner.post(f"memories/{other['id']}/restore")["expires_at"] is None
    assert sorted(owner.found("code")) == ["Door code", "New gate code"]
