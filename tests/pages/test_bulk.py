"""Changing many memories, and renaming tags, over REST and from the pages."""

from uuid import uuid4

from tests.pages.reading import words


def ids(*memories):
    return [memory["id"] for memory in memories]


def tags_by_title(person):
    return {memory["title"]: memory["tags"] for memory in person.get("memories")["results"]}


def test_many_are_tagged_moved_trashed_and_restored(owner):
    a, b, _ = owner.write_all({"content": "a", "tags": ["old", "oak"]}, {"content": "b", "tags": ["elm"]}, "c")
    assert owner.post("memories/bulk", ids=ids(a, b), add_tags=["#Elm"], remove_tags=["old"]) == {"count": 1}
    assert tags_by_title(owner) == {"a": ["oak", "elm"], "b": ["elm"], "c": []}
    owner.post("memories/bulk", ids=ids(a, b), project="Wood")
    owner.post("memories/bulk", ids=ids(b), project=None)
    assert [memory["project"] for memory in owner.get("memories")["results"]] == [None, None, "Wood"]
    assert owner.post("memories/bulk/trash", ids=ids(a, b, a)) == {"count": 2}
    assert owner.titles() == ["c"]
    owner.post("memories/bulk/restore", ids=ids(a))
    assert owner.titles() == ["c", "a"]
    assert owner.get("events/verify")["ok"]


def test_one_refusal_stops_them_all(owner, outsider):
    agent = owner.agent(scopes=["read", "write", "delete"])
    own, persons = agent.write("own"), owner.write("person's")
    full, trashed = owner.write("full", tags=[f"t{n}" for n in range(100)]), owner.write("trashed")
    secret = owner.write("secret", project="hidden")
    owner.delete(f"memories/{trashed['id']}")
    limited, reader = owner.invite("writer", projects=["open"]), owner.invite("reader")
    revision = owner.get()["revision"]
    for caller, other, status in [
        (agent, persons, 403),
        (limited, secret, 404),
        (reader, persons, 403),
        (outsider, persons, 404),
        (owner, {"id": str(uuid4())}, 404),
    ]:
        caller.post("memories/bulk", status, ids=ids(own, other), add_tags=["x"])
        caller.post("memories/bulk/trash", status, ids=ids(own, other))
    owner.post("memories/bulk", 409, ids=ids(own, trashed), add_tags=["x"])
    owner.post("memories/bulk", 400, ids=ids(own, full), add_tags=["x"])
    owner.post("memories/bulk", 400, ids=ids(own))
    owner.post("memories/bulk/trash", 400, ids=[])
    limited.post("memories/bulk", 403, ids=ids(own), project="hidden")
    assert owner.get()["revision"] == revision


def test_tags_are_counted_renamed_and_merged(owner, agent):
    owner.write_all(
        {"content": "a", "tags": ["film", "x", "movie"]},
        {"content": "b", "tags": ["movie"]},
        {"content": "c", "tags": ["movie", "hush"], "project": "hidden"},
        {"content": "expired", "tags": ["movie", "past"], "expires_at": "2001-01-01"},
    )
    owner.delete(f"memories/{owner.write('trashed', tags=['movie', 'gone'])['id']}")
    limited = owner.invite("writer", projects=["open"])

    def counts(person):
        return [(tag["name"], tag["count"]) for tag in person.get("tags")["results"]]

    assert counts(owner) == [("movie", 3), ("film", 1), ("hush", 1), ("x", 1)]
    assert counts(limited) == [("movie", 2), ("film", 1), ("x", 1)]
    limited.post("tags/rename", 404, tags=["hush"], to="y")
    agent.post("tags/rename", 403, tags=["movie"], to="y")
    owner.post("tags/rename", 400, tags=["movie"], to="a, b")
    assert limited.post("tags/rename", tags=["film", "movie"], to="#Cinema") == {"count": 2}
    assert tags_by_title(owner) == {"a": ["cinema", "x"], "b": ["cinema"], "c": ["movie", "hush"]}
    assert counts(owner) == [("cinema", 2), ("hush", 1), ("movie", 1), ("x", 1)]
    assert sorted(owner.found("cinema", tags=["cinema"])) == owner.titles(tags="cinema")[::-1] == ["a", "b"]


def test_the_pages_say_what_happened(owner):
    browser, home = owner.browser(), f"/vaults/{owner.vault}/"
    chosen = ids(*owner.write_all("a", "b"))

    def apply(**form):
        return words(browser.post(f"{home}memories/bulk/", {"ids": chosen} | form, follow=True))

    assert "Changed 2 memories." in apply(action="tag", value="oak, elm")
    assert "Nothing was changed." in apply(action="untag", value="")
    assert "Retagged 2 memories." in words(browser.post(f"{home}tags/", {"tags": ["oak"], "to": "elm"}, follow=True))
    assert tags_by_title(owner) == {"a": ["elm"], "b": ["elm"]}
    away = browser.post(
        f"{home}memories/bulk/", {"ids": chosen, "action": "trash"}, headers={"Referer": "//example.org"}
    )
    assert (away["Location"], owner.titles()) == (f"{home}memories/", [])
