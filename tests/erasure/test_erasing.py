import pytest

from tests.people import Person

SAID = {"kind": "conversation_preference", "speaker": "Odile", "thread": "call"}


def quote(memory, text=None):
    return {"memory": memory["id"], "quote": text or memory["content"]}


def test_erasing_a_memory_leaves_its_word_in_no_table(owner, agent, tables_with):
    other = owner.write("The pier is open")
    memory = agent.write("Zorrelwort grows by [[The pier is open]]", tags=["zorrelwort"], thread="zorrelwort talk")
    agent.patch(f"memories/{memory['id']}", metadata={"plant": "zorrelwort"})
    agent.post("threads", name="zorrelwort talk", summary="Of zorrelwort")
    owner.post(f"memories/{memory['id']}/attachments", name="zorrelwort.txt", data="Wm9ycmVsd29ydA==")
    owner.post("connections", source=other["id"], target=memory["id"], label="zorrelwort")
    claim = {"subject": "Zorrelwort", "attribute": "zorrelwort site", "evidence": [quote(memory, "Zorrelwort grows")]}
    record = owner.ratify(agent.propose("Zorrelwort is by the pier", **claim), reason="I saw zorrelwort")["record"]
    owner.post(f"canon/{record['id']}/exclusivity", exclusive=False, reason="Zorrelwort spreads")
    waiting = agent.propose("Zorrelwort is in the yard", **claim)
    agent.propose("Zorrelwort sings", **claim | {"evidence": [quote(memory, "zorrelwort sings")]})
    owner.settle()
    assert len(tables_with("zorrelwort")) > 10

    revision = owner.get()["revision"]
    preview = owner.post("erase", memories=[memory["id"]], dry_run=True)
    assert (owner.get()["revision"], owner.canon()) == (revision, ["Zorrelwort is by the pier"])
    assert owner.post("erase", memories=[memory["id"]]) == preview
    assert (preview["memories"], preview["canon"], len(preview["claims"])) == ([memory["id"]], [record["id"]], 4)

    owner.settle()
    assert tables_with("zorrelwort") == set()
    owner.verify()
    owner.get(f"memories/{memory['id']}", 404)
    assert (owner.canon(), owner.get("entities")["results"], owner.edges()) == ([], [], [])
    assert owner.get(f"proposals/{waiting['id']}")["status"] == "rejected"
    assert owner.titles() == ["The pier is open"]


def test_an_erased_record_is_a_tombstone_and_revives_nothing(owner):
    first = owner.canonise("At nine")
    second = owner.ratify(owner.propose("At ten", operation="supersede", target=first["id"]))
    before = owner.write("Meanwhile")["created_at"]
    owner.delete(f"memories/{second['evidence'][0]['memory']}?erase=true", 204)
    assert owner.canon() == owner.recall("ten")["canon"] == []
    why = owner.get(f"canon/{second['record']['id']}/why")
    assert (why["record"]["erased"], why["record"]["statement"], why["replaces"]) == (True, "", [first["id"]])
    assert [decision["outcome"] for decision in why["decisions"]] == ["ratified", "erased"]
    assert owner.canon(as_of=before) == [""]
    assert owner.post(f"proposals/{second['id']}/undo", 409)["code"] == "erased"
    owner.post(f"canon/{second['record']['id']}/exclusivity", 409, exclusive=False)
    owner.canonise("At noon")
    owner.verify()


def test_undoing_a_successor_does_not_bring_back_an_erased_record(owner):
    first = owner.ratify(owner.propose("At nine"))
    second = owner.ratify(owner.propose("At ten", operation="supersede", target=first["record"]["id"]))
    owner.post("erase", memories=[first["evidence"][0]["memory"]])
    owner.post(f"proposals/{second['id']}/undo")
    assert owner.canon() == []
    owner.verify()


def test_a_claim_stands_on_its_other_quotes_and_is_still_verified(owner, owner_sql):
    one, two = owner.write_all("Said once", "Said twice")
    proposal = owner.ratify(owner.propose("At nine", evidence=[quote(one), quote(two)]))
    assert owner.post("erase", memories=[one["id"]])["weakened"] == [proposal["record"]["id"]]
    assert [each["quote"] for each in owner.get(f"canon/{proposal['record']['id']}/why")["evidence"]] == ["Said twice"]
    owner.verify()
    owner.post(f"proposals/{proposal['id']}/undo")
    owner.ratify(proposal)
    owner_sql.execute("UPDATE governance_claimtext SET statement = 'At six' WHERE vault_id = %s", [owner.vault_key])
    assert not owner.get("events/verify")["ok"]


def test_text_that_no_erasure_names_may_not_be_missing(owner, owner_sql):
    one, two = owner.write_all("One", "Two")
    owner.post("erase", memories=[one["id"]])
    owner_sql.execute("DELETE FROM vault_memory WHERE uuid = %s", [two["id"]])
    assert "missing" in owner.get("events/verify")["problem"]


def test_everything_about_a_subject_goes_and_nothing_else(owner, agent, tables_with):
    intake = agent.post("intake", statement="Prefers tea", subject="Yzmerel Marr", subject_type="yzmerel kin", **SAID)
    owner.patch(f"entities/{intake['entities'][0]}", aliases=["Yzmerel", "伊索德"])
    owner.ratify({"id": intake["proposal"]})
    edited = owner.write("Lunch with YZMEREL  MARR")
    owner.patch(f"memories/{edited['id']}", content="Lunch")
    owner.delete(f"memories/{owner.write('明天见伊索德先生')['id']}")
    owner.write("A note", metadata={"with": "Tom,\nYzmerel"}, tags=["yzmerel-marr"])
    owner.ratify(owner.propose("At nine"), reason="Yzmerel agrees")
    agent.patch(f"agents/{agent.id}", objective="Help Yzmerel")
    agent.post("intake", statement="Likes piers", subject="Tom", object="Yzmerel's pier", **SAID)
    owner.write("Marrow soup, and a Yzmere")

    assert len(owner.post("erase", subject="yzmerel marr")["memories"]) == 5
    assert tables_with("yzmerel") == tables_with("伊索德") == set()
    assert (owner.titles(), owner.canon()) == (["Marrow soup, and a Yzmere", "At nine"], ["At nine"])
    owner.verify()


def test_a_name_matches_as_text_and_as_whole_words(owner):
    owner.write_all("Anna's boat", "Annabel", "Hosanna", "C++ (old)", "C", "a.c", "abc")
    assert [len(owner.post("erase", subject=name)["memories"]) for name in ("anna", "c++ (old)", "a.c", "\\")] == [
        1,
        1,
        1,
        0,
    ]
    assert owner.titles() == ["abc", "C", "Hosanna", "Annabel"]


@pytest.mark.parametrize(
    "body",
    [{}, {"tags": []}, {"metadata": {}}, {"project": " "}, {"subject": ""}, {"memories": []}, {"dry_run": False}],
)
def test_an_empty_filter_is_refused(owner, body):
    owner.write("Stays")
    owner.post("erase", 400, **body)
    assert owner.titles() == ["Stays"]


def test_a_project_filter_leaves_what_has_no_project(owner):
    owner.write_all("General", {"content": "In", "project": "Pier"}, {"content": "Out", "project": "yard"})
    owner.post("erase", project="PIER")
    assert owner.titles() == ["Out", "General"]


def test_a_link_to_an_erased_note_finds_another(owner):
    first, _, _ = owner.write_all({"title": "Plan"}, {"title": "Plan", "content": "Second"}, "See [[Plan]]")
    owner.post("erase", memories=[first["id"]])
    assert owner.edges() == [("See [[Plan]]", "links_to", "Plan")]


def test_who_may_erase_what(owner, teammate, outsider):
    agent = teammate.agent(scopes=["read", "write", "delete"])
    owners, own, agents = owner.write("Owner's"), teammate.write("Mine"), agent.write("Agent's")
    quoted = owner.ratify(teammate.propose("At nine"))["evidence"][0]["memory"]
    agent.delete(f"memories/{agents['id']}?erase=true", 403)
    owner.invite("reader").post("erase", 403, memories=[own["id"]])
    outsider.delete(f"memories/{own['id']}?erase=true", 404)
    assert Person.new().post("erase", memories=[own["id"]])["memories"] == []
    assert teammate.delete(f"memories/{owners['id']}?erase=true", 403)["code"] == "not_yours"
    assert teammate.delete(f"memories/{quoted}?erase=true", 403)["code"] == "evidence_of_canon"
    teammate.post("erase", 403, subject="Mine")
    assert len(teammate.post("erase", memories=[own["id"], agents["id"]])["memories"]) == 2

    owner.propose("In the yard", project="yard", evidence=[quote(owners)])
    limited = owner.invite("curator", projects=["pier"])
    assert limited.delete(f"memories/{owners['id']}?erase=true", 403)["code"] == "project_forbidden"
    assert owner.titles() == ["At nine", "Owner's"]
    owner.verify()


def test_a_thread_of_the_same_name_in_another_project_is_left_alone(owner):
    owner.post("threads", name="main", project="b", summary="Theirs")
    writer = owner.invite("writer", projects=["a"])
    assert writer.post("erase", memories=[writer.write("Hi", thread="main", project="a")["id"]])["threads"] == []
    assert owner.get("threads")["results"][0]["summary"] == "Theirs"


def test_a_slot_loses_a_name_that_only_an_erased_claim_used(owner, tables_with):
    first = owner.propose("At nine", subject="Bobzq")
    owner.patch(f"entities/{owner.get('entities')['results'][0]['id']}", aliases=["Robert"])
    owner.canonise("At ten", subject="Robert")
    owner.post("erase", memories=[first["evidence"][0]["memory"]])
    assert (tables_with("bobzq"), owner.canon(subject="robert")) == (set(), ["At ten"])
    assert owner.propose("At noon", subject="Bobzq")["status"] == "proposed"
    owner.verify()
