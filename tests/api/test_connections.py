import pytest


def test_a_manual_connection_is_made_once_and_can_be_removed(owner, agent):
    a, b = (memory["id"] for memory in owner.write_all("A", "B"))
    made = owner.post("connections", 201, source=a, target=b, label="feeds")
    assert made == {"id": made["id"], "source": a, "target": b, "label": "feeds", "basis": "manual"}
    assert owner.post("connections", 200, source=a, target=b, label="feeds") == made
    owner.post("connections", 400, source=a, target=a)
    agent.delete(f"connections/{made['id']}", 403)
    assert owner.get("connections", memory=b)["results"] == [made]
    owner.delete(f"connections/{made['id']}")
    assert owner.edges() == []


def test_a_link_waits_for_its_note_and_follows_edits(owner):
    source = owner.write("See [[tide TABLE#June|the tides]]", title="Source")
    assert owner.edges() == []
    target = owner.write("Springs and neaps", title="Tide table")
    assert owner.edges() == [("Source", "links_to", "Tide table")]
    [link] = owner.get("connections")["results"]
    owner.delete(f"connections/{link['id']}", 409)
    owner.patch(f"memories/{source['id']}", content="Still [[Tide table]]")
    assert owner.get("connections")["results"] == [link]
    owner.patch(f"memories/{target['id']}", title="Moon")
    assert owner.edges() == []
    owner.patch(f"memories/{source['id']}", content="![[Moon]] ![[chart.png]] [[Source]]")
    assert owner.edges() == [("Source", "embeds", "Moon")]


@pytest.mark.parametrize(
    "code",
    [
        "`[[Sample]]`",
        "``a ` [[Sample]]``",
        "```\n[[Sample]]\n```",
        "~~~\n[[Sample]]",
        "Text\n\n    [[Sample]]",
        r"\[[Sample]]",
    ],
)
def test_a_link_inside_code_is_no_link(owner, code):
    owner.write_all("Sample", code)
    assert owner.edges() == []


@pytest.mark.parametrize("text", ["`a\n\n[[Sample]] `b`", "- a\n    - [[Sample]]", "```\nx\n```\r\n[[Sample]]"])
def test_a_link_near_code_is_a_link(owner, text):
    owner.write_all("Sample", {"title": "Source", "content": text})
    assert owner.edges() == [("Source", "links_to", "Sample")]


def test_similar_titles_are_told_apart(owner):
    owner.write_all("C", "C++", "C#", "TCP/IP", "IP", {"title": "S", "content": "[[C#]] [[C++]] [[TCP/IP]]"})
    assert [target for _, _, target in owner.edges()] == ["C#", "C++", "TCP/IP"]
