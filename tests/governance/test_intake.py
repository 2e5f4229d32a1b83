from base64 import b64encode

import pytest

KINDS = ["conversation_preference", "openclaw_projection_feedback", "structured_preference_signal"]


def take(person, *expect, **fields):
    return person.post("intake", *expect, **{"kind": KINDS[0], "statement": "Likes tea"} | fields)


def outcomes(made):
    return [each["outcome"] for each in made["dispositions"]]


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_takes_any_claim_kind_and_a_retry_returns_the_first_result(owner, agent, kind):
    made = take(agent, 201, kind=kind, claim_kind="goal", thread="t")
    revision = owner.get()["revision"]
    assert take(agent, 200, kind=kind, claim_kind="goal", thread="t") == made
    assert owner.get()["revision"] == revision
    assert owner.get(f"proposals/{made['proposal']}")["kind"] == "goal"


def test_unrelated_statements_with_no_attribute_are_not_rivals(owner):
    for statement in ("Likes tea", "Likes hills"):
        owner.ratify({"id": take(owner, statement=statement)["proposal"]})
    assert (len(owner.canon()), owner.get("contradictions")["results"]) == (2, [])


@pytest.mark.parametrize(
    ("asked", "expected", "makes"),
    [
        ({"dispositions": ["evidence_only"]}, ["evidence_only"], set()),
        ({"dispositions": ["runtime_only"]}, ["runtime_only"], set()),
        ({"dispositions": ["diagnostic_only"]}, ["diagnostic_only"], {"diagnostic"}),
        ({"dispositions": ["wiki_update"]}, ["world_update", "wiki_update"], {"claim"}),
        ({"dispositions": ["queued_review"]}, ["world_update", "queued_review"], {"claim", "proposal"}),
        ({"claim_kind": "value"}, ["world_update", "wiki_update", "queued_review"], {"claim", "proposal"}),
    ],
)
def test_dispositions(owner, asked, expected, makes):
    made = take(owner, **asked)
    assert (outcomes(made), {name for name in ("claim", "proposal", "diagnostic") if made[name]}) == (expected, makes)
    assert bool(owner.get(f"memories/{made['observation']}")["expires_at"]) == (expected == ["runtime_only"])
    assert owner.get("events/verify")["ok"]


def test_an_agent_with_no_propose_scope_updates_only_the_world(owner):
    agent = owner.agent(scopes=["read", "write"])
    assert take(agent)["proposal"] is None
    take(agent, 403, statement="Likes hills", dispositions=["proposal_for_canon"])
    assert owner.titles() == ["Likes tea"]


@pytest.mark.parametrize(
    "bad",
    [
        {"quote": "coffee"},
        {"dispositions": ["evidence_only", "world_update"]},
        {"kind": "x"},
        {"attachments": [{"name": "a", "data": "?"}]},
    ],
)
def test_bad_intake_names_its_field_and_stores_nothing(owner, bad):
    assert take(owner, 400, **bad)["detail"].startswith(next(iter(bad)))
    assert owner.get()["revision"] == 1


def test_an_external_id_is_for_one_input(owner):
    take(owner, external_id="a")
    take(owner, 409, external_id="a", claim_kind="fact")


def test_an_attachment_is_kept_verbatim_and_only_downloaded(owner, agent, owner_sql):
    data = b"<script>\0\xff\r\n"
    file = {"name": '../Übung "1".html', "media_type": "text/html", "data": b64encode(data).decode()}
    made = take(owner, attachments=[file], project="Secret")
    path = f"attachments/{made['attachments'][0]}"
    for response in (agent.send("GET", path), owner.browser().get(f"/vaults/{owner.vault}/{path}/")):
        assert (response.content, response["Content-Type"]) == (data, "application/octet-stream")
        assert response["Content-Disposition"] == "attachment; filename*=utf-8''%C3%9Cbung%20%221%22.html"
    owner.agent(projects=["Open"]).get(path, 404)
    attachments = f"memories/{made['observation']}/attachments"
    owner.post(attachments, 200, **file)
    agent.post(attachments, 403, **file)
    owner.post(attachments, 400, name="big", data=b64encode(bytes(10 * 2**20 + 1)).decode())
    owner_sql.execute("UPDATE vault_attachment SET data = 'x' WHERE vault_id = %s", [owner.vault_key])
    assert "bytes of attachment" in owner.get("events/verify")["problem"]


def test_the_ontology_is_learned_until_a_curator_prescribes_it(owner, agent):
    take(agent, subject="Ines", subject_type="Person", relation_type="drinks", object="tea")
    assert owner.get("ontology") == {
        "entity_mode": "learned",
        "entity_types": ["person"],
        "relation_mode": "learned",
        "relation_types": ["drinks"],
    }
    agent.patch("ontology", 403, relation_types=["likes"])
    assert owner.patch("ontology", relation_types=["Likes"])["relation_types"] == ["likes"]
    refused = take(agent, statement="Drinks cocoa", relation_type="drinks")
    assert refused["dispositions"] == [{"outcome": "diagnostic_only", "reason_code": "relation_type_not_prescribed"}]
    assert [each["id"] for each in owner.get("diagnostics")["results"]] == [refused["diagnostic"]]
    assert take(agent, statement="Likes cocoa", relation_type="LIKES")["relation"]


def test_the_world_keeps_to_project_limits_and_the_trash(owner):
    made = take(
        owner,
        subject="Ines",
        project="Secret",
        thread="t",
        subject_type="spy",
        dispositions=["world_update"],
        occurred_at="2020-01-01",
        valid_to="2021-01-01",
    )
    limited = owner.agent(projects=["Open"])
    for path in ("claims", "entities", "relations", "episodes", "threads"):
        assert (bool(owner.get(path)["results"]), limited.get(path)["results"]) == (True, [])
    assert limited.get("ontology")["entity_types"] == []
    assert [len(owner.get("episodes", valid_at=f"{year}-06-01")["results"]) for year in (2019, 2020, 2021)] == [0, 1, 0]
    owner.delete(f"memories/{made['observation']}")
    assert [owner.get(path)["results"] for path in ("claims", "relations", "episodes")] == [[], [], []]
