import pytest

from tests.archive.archives import export, restore
from tests.mappings.taking import answers_for, chain, markers_of, take
from tests.tools.calling import Tools
from vault.markers.kinds import STONES

OF_THE_VAULT = {"ringed_planet", "dragon", "crystal"}
NAMES = [f"{colour} {thing}" for colour in ("Amber", "Slate", "Ochre") for thing in "ABCDEFGHI"]


def by_import(owner):
    owner.import_files({f"Note {n}.md": f"[[Note {n - 1}]]" for n in range(26)})
    return owner


def by_mcp(owner):
    tools = Tools(owner.agent())
    ids = [tools.call("create_memory", content=f"Note {n}")["id"] for n in range(15)]
    for n in range(25):
        tools.call("create_connection", source=ids[n % 15], target=ids[(n + 1 + n // 15) % 15])
    return owner


def by_title_links(owner):
    titles = [f"{name}x quay" for name in NAMES]
    owner.write_all(*({"title": title, "content": f"Next to {titles[n - 1]}"} for n, title in enumerate(titles)))
    return owner


def by_restore(owner):
    chain(owner, 25)
    assert markers_of(owner) == {}
    return restore(owner, export(owner))


@pytest.mark.parametrize("arrive", [by_import, by_mcp, by_title_links, by_restore])
def test_the_vaults_markers_unlock_whichever_way_memories_arrive(owner, arrive):
    owner = arrive(owner)
    owner.settle()
    assert markers_of(owner).keys() == OF_THE_VAULT
    owner.verify()


def test_each_unlocks_at_its_number_and_none_is_revoked(owner, teammate):
    for connections, kinds in [(7, ""), (8, "crystal"), (13, "crystal"), (14, "crystal ringed_planet")]:
        chain(owner, connections)
        owner.settle()
        assert markers_of(owner).keys() == set(kinds.split())
    chain(owner, 24)
    owner.settle()
    [dragon] = [slot for slot in owner.get("markers")["results"] if slot["kind"] == "dragon"]
    assert (dragon["marker"], dragon["progress"]) == (None, {"have": 24, "need": 25, "of": "connections"})
    memories = chain(owner, 25)
    owner.settle()
    earned = markers_of(owner)
    assert (earned["crystal"]["value"] in STONES, earned["crystal"]["matched"]) == (True, False)
    owner.post("erase", memories=[each["id"] for each in memories])
    owner.settle()
    assert markers_of(owner) == markers_of(teammate) == earned
    assert earned.keys() == OF_THE_VAULT


def test_the_trash_and_quarantine_do_not_count(owner):
    memories = owner.write_all(*(f"Note {n}" for n in range(15)), "Card 4111 1111 1111 1111")
    owner.delete(f"memories/{memories[0]['id']}")
    owner.settle()
    assert markers_of(owner) == {}
    owner.post(f"memories/{memories[0]['id']}/restore")
    owner.settle()
    assert markers_of(owner).keys() == {"ringed_planet"}


def test_progress_counts_only_what_the_viewer_can_read(owner, outsider):
    chain(owner, 5, project="harbour")
    slots = owner.invite("reader", ["orchard"]).get("markers")["results"]
    assert [slot["progress"]["have"] for slot in slots if slot["progress"]] == [0, 0, 0]
    outsider.get("markers", 404)


def test_a_mapping_gives_its_taker_a_marker_which_follows_a_retake(owner, teammate, agent):
    chain(owner, 12)
    owner.settle()
    drawn = markers_of(owner)["crystal"]
    results = {key: take(agent, key) for key in ("book", "colour", "crystal", "signal")}
    markers = markers_of(agent)
    assert [(kind, each["value"], each["matched"]) for kind, each in markers.items()] == [
        ("shooting_star", "", True),
        ("aura", results["colour"]["colour"], True),
        ("crystal", results["crystal"]["outcome"], True),
        ("signal", results["signal"]["outcome"], True),
    ]
    assert markers_of(owner) == markers_of(teammate, holder=agent.id) == markers
    assert markers_of(teammate) == {"crystal": drawn}
    own = take(owner, "colour", answers_for("colour", "b"))["colour"]
    retaken = take(agent, "colour", answers_for("colour", "d"))["colour"]
    assert [markers_of(each)["aura"]["colour"] for each in (owner, agent)] == [own, retaken]
    assert len({own, retaken, results["colour"]["colour"]}) == 3
    owner.verify()
