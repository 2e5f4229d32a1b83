import pytest

from tests.linking.test_titles import note, rebuild
from vault.tidy import tidy


def merge(person, kept, gone, *expect):
    return person.post(f"memories/{kept['id']}/merges", *expect, memory=gone["id"])


def edges(person):
    person.settle()
    return person.edges()


@pytest.fixture
def pair(owner):
    return owner.write_all(note("Kiln", "Hot", tags=["a"]), note("Furnace", "[[Clay]], ash", tags=["b"], pinned=True))


def test_a_merge_keeps_both_histories_and_all_connections_and_can_be_undone(owner, pair):
    kept, gone = pair
    others = note("Wood"), note("Clay"), note("Ash"), note("Glaze", "[[Furnace]]"), note("Pot", "From the furnace")
    wood, *_ = owner.write_all(*others)
    owner.post("connections", source=wood["id"], target=gone["id"], label="feeds")
    owner.post("connections", source=kept["id"], target=gone["id"], label="like")
    owner.patch(f"memories/{gone['id']}", type="fact")
    before = edges(owner)

    merged = merge(owner, kept, gone)
    assert (merged["content"], merged["tags"], merged["pinned"]) == ("Hot", ["a", "b"], True)
    after = [
        ("Glaze", "links_to", "Kiln"),
        ("Kiln", "links_to", "Clay"),
        ("Kiln", "mentions", "Ash"),
        ("Pot", "mentions", "Kiln"),
        ("Wood", "feeds", "Kiln"),
    ]
    assert edges(owner) == after
    rebuild(owner)
    assert edges(owner) == after
    [entry] = owner.get(f"memories/{kept['id']}/merges")["results"]
    assert (entry["memory"]["id"], entry["memory"]["status"]) == (gone["id"], "trashed")
    assert len(owner.get(f"memories/{gone['id']}/revisions")["results"]) == 2

    owner.post(f"memories/{gone['id']}/restore")
    assert edges(owner) == before
    assert owner.get(f"memories/{kept['id']}")["tags"] == ["a"]
    assert owner.get(f"memories/{kept['id']}/merges")["results"] == []
    actions = [event["action"] for event in owner.get("events")["results"]]
    assert actions.index("memory.merged") < actions.index("memory.unmerged")
    owner.verify()


def test_old_names_lead_to_the_last_keeper_even_from_later_text(owner, pair):
    kept, gone = pair
    oven = owner.write("", title="Oven")
    merge(owner, kept, gone)
    merge(owner, oven, kept)
    owner.write_all(note("Glaze", "[[Furnace]]"), note("Pot", "From the furnace"))
    assert edges(owner) == [("Glaze", "links_to", "Oven"), ("Pot", "mentions", "Oven")]
    assert len(owner.get(f"memories/{oven['id']}/merges")["results"]) == 2
    owner.post(f"memories/{gone['id']}/restore")
    assert edges(owner) == [("Glaze", "links_to", "Furnace"), ("Pot", "mentions", "Furnace")]


def test_a_removed_title_link_does_not_return_through_a_merge(owner, pair):
    owner.write("From the furnace", title="Pot")
    owner.settle()
    owner.delete(f"connections/{owner.get('connections')['results'][0]['id']}")
    merge(owner, *pair)
    assert edges(owner) == []


def test_who_may_merge_and_what(owner, pair):
    kept, gone = pair
    merge(owner.agent(scopes=["read", "write", "delete"]), kept, gone, 403)
    merge(owner.invite("reader"), kept, gone, 403)
    merge(owner, kept, kept, 400)
    blue = owner.write("Secret", project="blue")
    assert merge(owner, kept, blue, 409)["code"] == "different_projects"
    owner.post("connections", source=gone["id"], target=blue["id"], label="hides")
    limited = owner.invite("writer", projects=["red"])
    merge(limited, kept, blue, 404)
    merge(limited, kept, gone)
    assert edges(owner) == [("Kiln", "hides", "Secret")]
    assert "connection.created" not in [event["action"] for event in limited.get("events")["results"]]
    merge(owner, gone, kept, 409)


def test_neither_a_rollback_nor_an_expiry_takes_away_what_was_merged_in(owner, agent):
    for kept in (agent.write("Kiln"), owner.write("Oven", expires_at="2999-01-01")):
        merge(owner, kept, owner.write(f"A {kept['title']}"))
    owner.post(f"agents/{agent.id}/rollback")
    assert [(m["title"], m["expires_at"]) for m in owner.get("memories")["results"]] == [("Oven", None), ("Kiln", None)]


def test_the_purge_keeps_a_merged_memory_as_long_as_its_keeper(owner, pair, later):
    kept, gone = pair
    merge(owner, kept, gone)
    later(days=31)
    tidy.call(owner.vault_key)
    assert owner.titles(status="trashed") == ["Furnace"]
    owner.delete(f"memories/{kept['id']}")
    later(days=31)
    for _ in ("the keeper", "what it kept"):
        tidy.call(owner.vault_key)
    assert owner.titles(status="trashed") == []
    owner.verify()


def test_erasing_a_merged_memory_takes_its_name_and_erasing_the_keeper_takes_it(owner, pair, tables_with):
    kept, _ = pair
    gone, other = owner.write_all(note("Anagama"), note("Noborigama"))
    owner.write_all(note("Glaze", "[[Anagama]]"), note("Pot", "From the anagama"))
    merge(owner, kept, gone)
    merge(owner, kept, other)
    assert len(edges(owner)) == 2
    owner.delete(f"memories/{gone['id']}?erase=true")
    assert owner.edges() == []
    owner.delete(f"memories/{kept['id']}?erase=true")
    assert tables_with("Noborigama") == set()
    owner.verify()
