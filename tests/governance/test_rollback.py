import pytest
from django.utils import timezone


@pytest.fixture
def agent(owner):
    return owner.agent(scopes=["read", "write", "propose", "delete"])


def roll_back(person, agent, *expect, **options):
    return person.post(f"agents/{agent.id}/rollback", *expect, **options)


def state(person):
    return {m["title"]: (m["content"], m["tags"]) for m in person.get("memories")["results"]}, person.edges()


def test_creations_edits_and_deletions_are_reversed_and_the_preview_changes_nothing(owner, agent):
    a, b, c = (agent.write(f"Good {name}", title=name)["id"] for name in "ABC")
    kept = agent.post("connections", source=a, target=b)["id"]
    before, since = state(owner), timezone.now().isoformat()
    agent.patch(f"memories/{a}", content="Bad")
    agent.patch(f"memories/{a}", tags=["bad"])
    agent.delete(f"memories/{c}")
    agent.delete(f"connections/{kept}")
    junk, link = agent.write("Junk")["id"], agent.post("connections", source=b, target=a)["id"]
    damaged, revision = state(owner), owner.get()["revision"]

    preview = roll_back(owner, agent, since=since, dry_run=True)
    assert (state(owner), owner.get()["revision"]) == (damaged, revision)
    assert roll_back(owner, agent, since=since) == preview
    done = {"trashed": [junk], "reverted": [a], "restored": [c], "disconnected": [link], "reconnected": [kept]}
    assert {name: ids for name, ids in preview.items() if ids} == done
    assert state(owner) == before
    assert not any(roll_back(owner, agent, since=since).values())
    assert owner.found("junk") == []
    assert owner.get("events/verify")["ok"]


def test_later_work_by_others_is_kept(owner, agent):
    shared = owner.agent().write("Good", title="Shared")["id"]
    agent.patch(f"memories/{shared}", content="Bad", tags=["bad"])
    adopted = agent.write("Draft", title="Adopted")["id"]
    owner.patch(f"memories/{shared}", tags=["checked"])
    owner.patch(f"memories/{adopted}", content="Finished")
    assert roll_back(owner, agent)["kept"] == [adopted]
    assert state(owner)[0] == {"Shared": ("Good", ["checked"]), "Adopted": ("Finished", [])}


def test_its_proposals_are_withdrawn_and_canon_that_rests_on_it_is_flagged(owner, agent):
    its_words = [{"memory": agent.write("In room 4")["id"], "quote": "room 4"}]
    resting = [
        owner.ratify(agent.propose("At nine"))["record"]["id"],
        owner.canonise("Room 4", attribute="room", evidence=its_words)["id"],
    ]
    owner.canonise("Daily", attribute="days")
    waiting = agent.propose("At ten")
    receipt = roll_back(owner, agent)
    assert (receipt["withdrawn"], receipt["flagged"]) == ([waiting["id"]], resting)
    assert owner.get("contradictions", status="open")["results"] == []
    assert [record["needs_review"] for record in owner.get("canon")["results"]] == [False, True, True]
    assert owner.post(f"canon/{resting[0]}/confirm")["needs_review"] is False
    assert owner.get("events/verify")["ok"]


def test_who_may_roll_an_agent_back(owner, teammate, agent):
    roll_back(agent, agent, 403)
    roll_back(teammate, agent, 404)
    roll_back(teammate, teammate.agent(), 200)
    curator = owner.invite("curator")
    roll_back(curator, agent, 200)
    curator.delete(f"agents/{agent.id}", 403)


def test_rollbacks_add_up(owner, agent):
    other, path = owner.agent(), f"memories/{owner.agent().write('Good')['id']}"
    agent.patch(path, content="First bad")
    other.patch(path, content="Second bad")
    mine = agent.write("Mine")["id"]
    since = timezone.now().isoformat()
    agent.patch(f"memories/{mine}", content="Mine, edited")
    assert roll_back(owner, agent, since=since)["reverted"] == [mine]
    assert roll_back(owner, agent)["trashed"] == [mine]
    roll_back(owner, other)
    assert owner.titles() == ["Good"]


def test_an_edit_is_reversed_in_the_trash_too_and_an_attachment_counts_as_work(owner, agent):
    path, attached = f"memories/{owner.agent().write('Good')['id']}", agent.write("Scan")["id"]
    agent.patch(path, content="Bad")
    owner.delete(path)
    owner.post(f"memories/{attached}/attachments", name="a.txt", data="eA==")
    assert roll_back(owner, agent)["kept"] == [attached]
    assert (owner.titles(), owner.get("events/verify")["ok"]) == (["Scan"], True)
    assert owner.post(f"{path}/restore")["content"] == "Good"
