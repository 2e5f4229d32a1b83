import pytest
from django.utils import timezone


def entity(person, name):
    return f"entities/{person.get('entities', name=name)['results'][0]['id']}"


@pytest.mark.parametrize(
    ("one", "other"),
    [("Café  Nord", "cafe\u0301 nord"), ("ＡＢＣ 仓库", "abc 仓库"), ("ΟΔΟΣ", "οδός".replace("ό", "ο"))],
)
def test_spellings_of_a_name_share_a_slot(owner, one, other):
    owner.canonise("Open", subject=one, attribute=one)
    owner.ratify(owner.propose("Shut", subject=other, attribute=other), 409)


def test_different_names_in_any_script_do_not(owner):
    for subject in ("仓库", "会议"):
        owner.canonise(f"{subject} is open", subject=subject)
    assert owner.canon(subject="仓库") == ["仓库 is open"]


def test_a_reply_names_similar_slots(owner):
    owner.canonise("Postgres", subject="billing service", attribute="database")
    owner.canonise("Blue", subject="bicycle", attribute="colour")
    owner.canonise("Hidden", subject="billing", attribute="database", project="Secret")
    similar = [{"subject": "billing service", "attribute": "database", "project": ""}]
    assert owner.propose("MySQL", subject="Billing Service", attribute="db")["similar_slots"] == similar
    assert owner.propose("SQLite", subject="billing", attribute="databases")["similar_slots"] == similar


def test_after_a_merge_both_names_are_one_subject(owner, agent):
    owner.canonise("Lives in Porto", subject="Bob", attribute="home")
    waiting = owner.propose("Lives in Braga", subject="Robert", attribute="home")
    bob, robert = entity(owner, "bob"), entity(owner, "robert")
    agent.post(f"{bob}/merge", 403, into=owner.get(robert)["id"])
    assert owner.post(f"{bob}/merge", into=owner.get(robert)["id"])["aliases"] == ["Bob", "Robert"]
    assert owner.get(bob) == owner.get(robert)
    assert len(owner.get("contradictions", status="open")["results"]) == 1
    owner.ratify(waiting, 409)
    owner.ratify(waiting, resolution="supersede_existing")
    owner.patch(robert, aliases=["Bobby"])
    assert owner.canon(subject="bob") == owner.canon(subject="BOBBY") == ["Lives in Braga"]
    owner.ratify(owner.propose("Lives in Faro", subject="Bobby", attribute="home"), 409)
    assert owner.get("events/verify")["ok"]


def test_a_merge_that_would_give_a_slot_two_values_is_refused(owner):
    owner.canonise("Porto", subject="Bob", attribute="home")
    owner.canonise("Braga", subject="Robert", attribute="home")
    refusal = owner.post(f"{entity(owner, 'bob')}/merge", 409, into=owner.get(entity(owner, "robert"))["id"])
    assert "home" in refusal["detail"]
    owner.patch(entity(owner, "bob"), 409, aliases=["Robert"])
    assert len(owner.get("entities")["results"]) == 2


def test_only_a_curator_changes_a_slots_exclusivity(owner, agent):
    monday = owner.canonise("Monday")
    friday, path = agent.propose("Friday"), f"canon/{monday['id']}/exclusivity"
    agent.post(path, 403, exclusive=False)
    assert owner.post(path, exclusive=False)["exclusive"] is False
    assert owner.get("contradictions", status="open")["results"] == []
    owner.ratify(friday)
    assert owner.post(path, 409, exclusive=True)["code"] == "many_values"
    assert [memory["stale"] for memory in owner.recall("monday")["memories"]] == [None]
    assert (owner.canon(), owner.get("events/verify")["ok"]) == (["Friday", "Monday"], True)


def test_a_merge_changes_no_past_answer(owner):
    owner.canonise("Nine", subject="Bob")
    owner.canonise("Ten", subject="Robert", project="P")
    owner.canonise("Room 4", subject="Rob", attribute="room")
    answers = {}
    for gone, kept in (("rob", "bob"), ("bob", "robert"), ("robert", "robert")):
        moment = timezone.now().isoformat()
        answers[moment] = [owner.canon(as_of=moment, **query) for query in ({"project": "P"}, {"subject": "Rob"})]
        owner.post(f"{entity(owner, gone)}/merge", into=owner.get(entity(owner, kept))["id"])
    assert [len(in_project) + len(of_rob) for in_project, of_rob in answers.values()] == [4, 5, 5]
    for moment, answer in answers.items():
        assert [owner.canon(as_of=moment, **query) for query in ({"project": "P"}, {"subject": "Rob"})] == answer


def test_a_limited_reader_knows_an_entity_only_by_its_names_in_their_projects(owner):
    said = {"kind": "conversation_preference", "statement": "x", "project": "Secret"}
    owner.post("intake", subject="Operation Zed", subject_type="layoff", **said)
    limited = owner.agent(projects=["Open"])
    limited.propose("Is late", subject="zed", project="Open")
    owner.post(f"{entity(owner, 'zed')}/merge", into=owner.get(entity(owner, "operation zed"))["id"])
    [seen] = limited.get("entities")["results"]
    assert (seen["name"], seen["type"], seen["aliases"]) == ("zed", None, ["zed"])
    assert (
        limited.get("entities", query="operation")["results"] == limited.get("entities", type="layoff")["results"] == []
    )
