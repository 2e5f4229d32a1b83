"""From a conversation to canon, through a record's life, and through a contradiction."""

from django.utils import timezone

from tests.projections.reading import on_page, said

SAID = {"kind": "conversation_preference", "speaker": "Ines", "thread": "morning", "attribute": "answer length"}
INES, TOPIC = "entities/Ines.md", "topics/answer length.md"


def standings(person, path="claims"):
    return [each["standing"] for each in reversed(person.get(path)["results"])]


def projected(agent):
    """What every runtime is told, which is the same."""
    first, *others = (said(agent, target) for target in ("context", "agents-md", "openclaw", "hermes"))
    assert others == [first] * 3
    return first


def test_a_conversation_becomes_canon(owner, agent):
    made = agent.post("intake", 201, statement="Ines likes short answers", message="Keep it short, please.", **SAID)
    assert [each["outcome"] for each in made["dispositions"]] == ["world_update", "wiki_update", "proposal_for_canon"]
    observation = owner.get(f"memories/{made['observation']}")
    assert (observation["content"], observation["speaker"], observation["thread"]) == (
        "Keep it short, please.",
        "Ines",
        "morning",
    )
    assert [thread["name"] for thread in owner.get("threads")["results"]] == ["morning"]
    assert [owner.get(f"entities/{each}")["name"] for each in made["entities"]] == ["Ines", "answer length"]
    [relation], [episode] = (owner.get(path)["results"] for path in ("relations", "episodes"))
    assert [relation["source"], relation["target"], relation["id"], episode["id"]] == [
        *made["entities"],
        made["relation"],
        made["episode"],
    ]
    assert (standings(owner), owner.canon()) == (["claimed"], [])
    assert on_page(owner, INES) == on_page(owner, TOPIC) == [("claimed", "Ines likes short answers")]
    assert projected(agent) == []

    proposal = owner.ratify({"id": made["proposal"]})
    assert [gate["passed"] for gate in proposal["gates"]] == [True] * 5
    assert (standings(owner), standings(owner, "relations"), owner.canon()) == (
        ["canon"],
        ["canon"],
        ["Ines likes short answers"],
    )
    assert owner.get(f"canon/{proposal['record']['id']}/why")["evidence"][0]["quote"] == "Keep it short, please."
    assert on_page(owner, INES) == projected(agent) == [("canon", "Ines likes short answers")]
    manifest = agent.get("projections/openclaw")
    assert (manifest["revision"], manifest["omitted"]) == (owner.get()["revision"], [])
    assert [entry["id"] for entry in manifest["files"][0]["entries"]] == [proposal["record"]["id"]]

    again = agent.post("intake", 201, statement="Ines likes short answers", message="Short, as I said.", **SAID)
    assert again["proposal"] == made["proposal"]
    assert on_page(owner, INES) == projected(agent) == [("canon", "Ines likes short answers")]
    assert (len(owner.canon()), owner.get("events/verify")["ok"]) == (1, True)


def test_a_record_is_revised_and_then_withdrawn(owner):
    a = owner.canonise("Short answers")
    b = owner.canonise("Short answers, with sources", operation="revise", target=a["id"])
    assert owner.get(f"canon/{a['id']}/why")["replaced_by"] == [b["id"]]
    assert owner.get(f"canon/{b['id']}/why")["replaces"] == [a["id"]]
    assert projected(owner) == [("canon", "Short answers, with sources")]
    assert on_page(owner, "topics/time.md") == [*projected(owner), ("superseded", "Short answers")]
    while_b_held = timezone.now().isoformat()
    owner.post("canon", 201, operation="supersede", target=b["id"], reason="No longer wanted")
    assert (owner.canon(), standings(owner)) == ([], ["historical", "historical"])
    assert owner.canon(valid_at=while_b_held) == ["Short answers, with sources"]
    assert owner.get(f"canon/{b['id']}/why")["replaced_by"] == []
    assert [standing for standing, _ in on_page(owner, "topics/time.md")] == ["superseded", "superseded"]
    assert projected(owner) == []
    assert said(owner, as_of=while_b_held) == [("canon", "Short answers, with sources")]
    actions = [event["action"] for event in owner.get("events")["results"]]
    assert (actions.count("proposal.ratified"), owner.get("events/verify")["ok"]) == (3, True)


def test_after_a_contradiction_canon_holds_only_the_winner(owner, agent):
    p = agent.post("intake", statement="Ines likes short answers", valid_from="2026-01-01T09:00", **SAID)
    owner.ratify({"id": p["proposal"]})
    q = agent.post("intake", statement="Ines likes long answers", valid_from="2026-01-01T10:00", **SAID)
    assert q["dispositions"][-1] == {"outcome": "queued_review", "reason_code": "contradiction_open"}
    [contradiction] = owner.get("contradictions", status="open")["results"]
    assert (contradiction["resolution"], contradiction["suggested"]) == ("manual_review", "coexist_temporally")
    assert [record["disputed"] for record in agent.recall("answers")["canon"]] == [True]
    assert standings(owner) == ["disputed", "disputed"]
    assert projected(agent) == [("disputed", "Ines likes short answers")]
    assert on_page(owner, INES) == [*projected(agent), ("disputed", "Ines likes long answers")]

    owner.post(f"contradictions/{contradiction['id']}/resolve", resolution="coexist_temporally")
    reply = agent.recall("answers")
    assert [(record["statement"], record["disputed"]) for record in reply["canon"]] == [
        ("Ines likes long answers", False)
    ]
    assert [(m["id"], bool(m["stale"])) for m in reply["memories"]] == [
        (q["observation"], False),
        (p["observation"], True),
    ]
    assert standings(owner) == standings(owner, "relations") == ["historical", "canon"]
    assert owner.get("relations")["results"][1]["valid_to"] == "2026-01-01T10:00:00Z"
    assert projected(agent) == [("canon", "Ines likes long answers")]
    assert on_page(owner, INES) == [*projected(agent), ("superseded", "Ines likes short answers")]
    assert owner.get("events/verify")["ok"]
