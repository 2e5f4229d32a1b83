from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.people import Person
from vault.connections.titles import text
from vault.memories.models import Memory
from vault.replay import replay
from vault.search.terms import words_of
from vault.tenancy.models import Vault


def note(title, content="", **fields):
    return {"title": title, "content": content, **fields}


def linked(person):
    person.settle()
    return [(source, target) for source, label, target in person.edges() if label == "mentions"]


def rebuild(person):
    replay(Vault.objects.get(uuid=person.vault))


@pytest.fixture
def few(monkeypatch):
    monkeypatch.setattr(text, "MENTIONS_OF_A_WORD", 2)
    monkeypatch.setattr(text, "MENTIONS_OF_A_PHRASE", 2)


MENTIONED = {
    "C++": "We moved to c++17.",
    "C#": "Ported from C#.",
    "Node.js": "It runs on node.js, mostly.",
    ".NET": "Built on .NET today",
    "What? (draft)": "Read What? (draft) first",
    "a*b [x] $HOME|^": "Is a*b [x] $HOME|^ set?",
    "東京タワー": "昨日は東京タワーに行った。",
    "北京": "我在北京工作",
    "서울": "서울에 갔다",
    "กรุงเทพ": "ฉันอยู่กรุงเทพมานาน",
    "Éclair": "Un E\u0301CLAIR au café",
    "Москва": "Это москва.",
    "القاهرة": "زرت القاهرة أمس",
    "Tide table": "The **tide\ntable**'s wrong",
    "Dana’s plan": "See Dana's plan",
}
NOT_MENTIONED = {
    "Vue": "Only vue.js and vues",
    "Form F": "Only Form F#",
    "Cat": "A catalogue, concatenated",
    "Don": "I don't",
    "Sample": "`Sample` and\n\n```\nSample\n```",
    "Ferry": "At https://example.org/ferry, or [there](ferry), or [[Ferry times]]",
    "Moon phase": "The moon\n\nPhase two",
    "The": "The end",
    "Notes": "My notes",
    "Go": "Go on",
    "2031": "In 2031",
}


@pytest.mark.parametrize("titles_first", [True, False])
def test_a_title_links_in_any_script_and_punctuation_whichever_comes_first(owner, agent, titles_first):
    cases = MENTIONED | NOT_MENTIONED
    batches = [[note(title) for title in cases], [note(f"On {title}", content) for title, content in cases.items()]]
    for batch in batches if titles_first else reversed(batches):
        agent.write_all(*batch)
        owner.settle()
    assert linked(owner) == sorted((f"On {title}", title) for title in MENTIONED)
    assert {edge["basis"] for edge in owner.get("graph")["edges"] if edge["label"] == "mentions"} == {"title"}


@given(*[st.text("aBé1 .+#_-'’?(東のタ서ก́ßİﬁ\n", max_size=7)] * 3)
def test_the_indexes_have_the_words_of_every_title_that_a_text_mentions(before, title, after):
    normal, content = text.normal(title), before + title + after
    prose = text.Prose(Memory(title="x", content=content))
    if normal and prose.mentions(normal):
        assert text.indexed_words(normal) <= set(words_of(content))
        assert text.word_pairs(text.TOKEN.findall(normal)) <= prose.pairs()


def test_an_import_is_linked_and_a_written_link_is_not_doubled(owner):
    files = {"Kiln.md": "Hot", "Glaze.md": "Dry it by the kiln", "Clay.md": "[[Kiln]], the kiln", "Ash.md": "Glaze"}
    owner.import_files(files)
    assert owner.edges() == [("Ash", "mentions", "Glaze"), ("Clay", "links_to", "Kiln"), ("Glaze", "mentions", "Kiln")]


def test_a_new_title_reads_only_the_memories_that_have_its_words_together(owner, owner_sql, monkeypatch):
    owner.write_all(note("Log", "The harbour pilot"), *(note(f"N{n}", "Pilot boat, harbour wall") for n in range(20)))
    owner.settle()
    read, mentions = [], text.Prose.mentions
    monkeypatch.setattr(text.Prose, "mentions", lambda self, title: read.append(self) or mentions(self, title))
    owner.write("", title="Harbour pilot")
    assert (linked(owner), len(read)) == ([("Log", "Harbour pilot")], 1)
    owner.post("erase", types=["episode"])
    assert not owner_sql.execute("SELECT FROM vault_wordpair WHERE vault_id = %s", [owner.vault_key]).rowcount


def test_links_follow_edits_renames_and_the_trash(owner):
    kiln, glaze, _ = owner.write_all(note("Kiln"), note("Glaze", "By the kiln"), note("Bread", "In the oven"))
    assert linked(owner) == [("Glaze", "Kiln")]
    owner.patch(f"memories/{kiln['id']}", title="Oven")
    assert linked(owner) == [("Bread", "Oven")]
    owner.patch(f"memories/{glaze['id']}", content="By the oven")
    assert linked(owner) == [("Bread", "Oven"), ("Glaze", "Oven")]
    owner.delete(f"memories/{kiln['id']}")
    assert linked(owner) == []
    owner.post(f"memories/{kiln['id']}/restore")
    assert linked(owner) == [("Bread", "Oven"), ("Glaze", "Oven")]


def test_a_quarantined_memory_has_no_links_until_it_is_released(owner):
    card = "Card 4111 1111 1111 1111"
    kiln, _, _ = owner.write_all(note("Kiln", "Takes clay"), note("Glaze", "By the kiln"), note("Clay"))
    both = linked(owner)
    assert owner.patch(f"memories/{kiln['id']}", content=f"Takes clay. {card}")["status"] == "quarantined"
    assert linked(owner) == []
    owner.post(f"memories/{kiln['id']}/release")
    assert linked(owner) == both == [("Glaze", "Kiln"), ("Kiln", "Clay")]


def test_a_pair_has_one_edge_and_a_removed_one_stays_removed(owner, teammate):
    kiln, glaze = owner.write_all(note("Kiln", "Fires the glaze"), note("Glaze", "By the kiln"))
    assert linked(owner) == [("Glaze", "Kiln")]
    teammate.delete(f"connections/{owner.get('connections')['results'][0]['id']}")
    for content in ("Gone", "By the kiln again"):
        owner.patch(f"memories/{glaze['id']}", content=content)
        assert linked(owner) == []
    owner.delete(f"memories/{kiln['id']}")
    owner.settle()
    owner.post(f"memories/{kiln['id']}/restore")
    rebuild(owner)
    assert linked(owner) == []


def test_a_title_link_gives_way_to_a_persons_and_does_not_replace_it(owner):
    kiln, glaze = owner.write_all(note("Kiln"), note("Glaze", "By the kiln"))
    owner.settle()
    made = owner.post("connections", source=kiln["id"], target=glaze["id"], label="fires")
    assert owner.edges() == [("Kiln", "fires", "Glaze")]
    owner.delete(f"connections/{made['id']}")
    assert owner.edges() == []


def test_an_agent_removes_only_links_from_its_own_text_and_that_rolls_back(owner, agent):
    agent.write("By the kiln", title="Glaze")
    owner.write_all(note("Kiln"), note("Clay", "For the kiln"))
    owner.settle()
    since = owner.write("Later")["created_at"]
    statuses = [agent.send("DELETE", f"connections/{e['id']}").status_code for e in owner.get("graph")["edges"]]
    assert (sorted(statuses), linked(owner)) == ([204, 403], [("Clay", "Kiln")])
    owner.post(f"agents/{agent.id}/rollback", since=since)
    assert linked(owner) == [("Clay", "Kiln"), ("Glaze", "Kiln")]


def test_a_turn_can_mention_a_title_but_has_none(owner):
    turns = ["Sounds good", "That sounds good to me", "Dana: Light the kiln"]
    owner.write_all(note("Kiln"), note("Dana"), *({"content": c, "thread": "t", "speaker": "Dana"} for c in turns))
    assert linked(owner) == [("Dana: Light the kiln", "Kiln")]


def test_a_common_title_links_nothing_until_it_is_rare_again(owner):
    most = text.MENTIONS_OF_A_WORD
    mentions = owner.write_all(*(note(f"N{n}", f"Meeting {n}") for n in range(3 * most)))
    owner.settle()
    owner.write("", title="Meeting")
    assert linked(owner) == []
    for memory in mentions[: 2 * most]:
        owner.delete(f"memories/{memory['id']}")
    assert len(linked(owner)) == most
    owner.write("One more meeting")
    assert linked(owner) == []


def test_erasing_a_mention_counts_again(owner, few):
    _, *mentions = owner.write_all(note("Kiln"), *(note(f"N{n}", "The kiln") for n in range(4)))
    assert linked(owner) == []
    owner.post("erase", memories=[memory["id"] for memory in mentions[:2]])
    assert linked(owner) == [("N2", "Kiln"), ("N3", "Kiln")]


def test_other_projects_change_nothing_that_a_limited_reader_sees(owner, few):
    limited = owner.invite("reader", projects=["red"])
    owner.write_all(note("Kiln"), note("Glaze", project="red"), note("Mine", "Kiln, glaze and ash", project="Red"))
    owner.settle()
    seen = limited.get("graph")
    assert limited.edges() == [("Mine", "mentions", "Glaze"), ("Mine", "mentions", "Kiln")]
    owner.write_all(note("Ash", project="blue"), *(note("Glaze", f"Kiln {n}", project="blue") for n in range(5)))
    assert linked(owner) == [("Mine", "Glaze"), ("Mine", "Kiln")]
    assert limited.get("graph") == seen


@pytest.mark.parametrize("seed", range(3))
def test_any_history_gives_the_links_of_writing_the_result_at_once(owner, owner_sql, few, seed):
    random, titles = Random(seed), ["Kiln", "Glaze", "Wood ash", "東京", "C++"]

    def fields():
        content = "x " + ", ".join(random.sample(titles, random.randrange(3)))
        return note(random.choice(titles), content, project=random.choice([None, None, "red", "blue"]))

    def pairs(person):
        person.settle()
        key = {memory["id"]: memory["external_id"] for memory in person.get("memories")["results"]}
        return sorted((key[edge["source"]], key[edge["target"]]) for edge in person.get("graph")["edges"])

    memories = owner.write_all(*(fields() | {"external_id": str(n)} for n in range(18)))
    for _ in range(30):
        path = f"memories/{random.choice(memories)['id']}"
        owner.post(f"{path}/restore")
        owner.patch(path, **fields()) if random.random() < 0.8 else owner.delete(path)
        if random.random() < 0.4:
            owner.settle()
    other = Person.new()
    other.write_all(*owner.get("memories")["results"])
    assert pairs(owner) == pairs(other) != []

    graph = owner.get("graph")
    for table in ("vault_title", "vault_titlemention", "vault_wordpair"):
        owner_sql.execute(f"DELETE FROM {table} WHERE vault_id = %s", [owner.vault_key])
    rebuild(owner)
    assert (owner.get("graph"), owner.get()["set_aside"]) == (graph, 0)
