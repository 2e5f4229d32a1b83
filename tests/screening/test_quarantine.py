import logging

import pytest

CARD, OTHER_CARD = "4012 8888 8888 1881", "5105 1051 0510 5100"
SAID = {"kind": "conversation_preference", "subject": "Odile", "attribute": "payment"}


@pytest.mark.parametrize(
    ("field", "fields"),
    [
        ("content", {"content": f"Ferry fare on {CARD}"}),
        ("title", {"title": f"Card {CARD}", "content": "Ferry fare"}),
        ("tags", {"content": "Ferry fare", "tags": ["pay", CARD]}),
        ("metadata", {"content": "Ferry fare", "metadata": {"pay": [{"card": int(CARD.replace(" ", ""))}]}}),
        ("metadata", {"content": "Ferry fare", "metadata": {CARD: None}}),
        ("source_ref", {"content": "Ferry fare", "source_ref": f"visa {CARD}"}),
    ],
)
def test_a_hit_in_any_field_is_held_explained_and_can_be_redacted(owner, agent, field, fields, tables_with, caplog):
    caplog.set_level(logging.DEBUG)
    memory = agent.post("memories", 201, **fields)
    assert (memory["status"], [each["field"] for each in memory["findings"]]) == ("quarantined", [field])
    assert "1881" not in str(memory["findings"])
    assert agent.post("memories", 200, **fields)["id"] == memory["id"]
    owner.settle()
    assert owner.found("ferry fare") == owner.titles() == owner.get("graph")["nodes"] == []
    owner.verify()

    redacted = owner.post(f"memories/{memory['id']}/redact")
    assert (redacted["status"], redacted["findings"], "[redacted]" in str(redacted[field])) == ("active", [], True)
    assert len(agent.found("ferry fare")) == 1
    assert tables_with(CARD) == tables_with(CARD.replace(" ", "")) == set()
    assert "8888" not in caplog.text
    owner.verify()


def test_only_curators_and_the_writer_read_what_is_held(owner, teammate, outsider):
    agent = teammate.agent()
    path = f"memories/{agent.write(f'Fare on {OTHER_CARD}')['id']}"
    for reader in (owner, teammate, agent):
        assert reader.get(path)["status"] == "quarantined"
    for reader in (outsider, owner.agent(), owner.invite("writer")):
        reader.get(path, 404)
        reader.get(f"{path}/revisions", 404)
    assert owner.agent().titles(status="quarantined") == []
    for other in (teammate, agent):
        other.post(f"{path}/release", 403)
        other.post(f"{path}/redact", 403)
        other.get("quarantine", 403)
    owner.delete(path)
    assert owner.agent().titles(status="trashed") == []
    assert owner.post(f"{path}/restore")["status"] == "quarantined"
    owner.verify()


def test_an_edit_goes_in_and_out_of_quarantine_but_its_revision_stays_held(owner, teammate, agent):
    owner.write("The pier", title="Pier")
    memory = agent.write("Fare to [[Pier]]")
    path = f"memories/{memory['id']}"
    held = agent.patch(path, content=f"Fare to [[Pier]] on {OTHER_CARD}")
    assert (held["status"], owner.edges(), owner.found("fare")) == ("quarantined", [], [])
    assert agent.patch(path, pinned=True)["status"] == "quarantined"
    assert agent.patch(path, content="Fare to [[Pier]] by card")["status"] == "active"
    assert len(owner.edges()) == len(owner.found("fare")) == 1

    assert [each["revision"] for each in teammate.get(f"{path}/revisions")["results"]] == [4, 1]
    teammate.post(f"{path}/revisions/2/restore", 404)
    assert "5100" not in str(owner.recall("fare", as_of=held["updated_at"]))
    quoted = agent.propose("It has a fare", evidence=[{"memory": memory["id"], "revision": 2, "quote": "Fare"}])
    assert quoted["gates"][1]["reason_code"] == "memory_quarantined"

    assert [each["id"] for each in owner.get("quarantine")["results"]] == [memory["id"]]
    assert owner.post(f"{path}/redact")["revision"] == 4
    assert [each["revision"] for each in owner.get(f"{path}/revisions")["results"]] == [4, 1]
    owner.post(f"{path}/redact", 409)
    owner.verify()


def test_a_released_value_passes_from_then_on_and_no_other(owner, agent):
    memory = agent.write(f"The test card is {OTHER_CARD}")
    agent.patch(f"memories/{memory['id']}", pinned=True)
    owner.post(f"memories/{memory['id']}/release", 412, revision=1)
    assert owner.post(f"memories/{memory['id']}/release", revision=2)["status"] == "active"
    owner.settle()
    assert owner.recall("a dummy payment method")["gaps"] == []
    assert agent.patch(f"memories/{memory['id']}", content=f"Use {OTHER_CARD.replace(' ', '-')}")["status"] == "active"
    assert agent.write("Mine is 4242 4242 4242 4242")["status"] == "quarantined"
    owner.verify()


def test_a_redaction_that_leaves_the_value_is_refused_whole(owner):
    path = f"memories/{owner.write(f'Fare on {OTHER_CARD}')['id']}"
    owner.post(f"{path}/redact", 400, content=f"Still {OTHER_CARD}")
    assert owner.get(path)["revision"] == 1
    assert owner.post(f"{path}/redact", content="Fare on the blue card")["title"] == "Fare on the blue card"


def test_an_owner_switches_a_category_off(owner, teammate):
    teammate.patch("screening", 403, off=["financial"])
    owner.patch("screening", 400, off=["weather"])
    assert owner.patch("screening", off=["financial"]) == {"off": ["financial"]}
    written = owner.write_all(f"Fare on {OTHER_CARD}", "My SSN is 536-22-1048")
    assert [memory["status"] for memory in written] == ["active", "quarantined"]


def test_imports_and_blocks_are_screened(owner, agent):
    owner.import_files({"Fare.md": f"On {OTHER_CARD}", "Pier.md": "Open"})
    assert (owner.titles(), owner.titles(status="quarantined")) == (["Pier"], ["Fare"])
    assert agent.send("PUT", "blocks/plan", {"content": f"Pay with {OTHER_CARD}"}).json()["findings"]
    assert owner.get("blocks")["results"] == []


def test_a_proposal_with_a_hit_is_masked_and_its_words_are_kept_in_quarantine(owner, agent):
    claim = {"evidence": [{"memory": agent.write("She pays by card")["id"], "quote": "pays by card"}]}
    proposal = agent.propose(f"Her card is {OTHER_CARD}", 201, **claim)
    assert (proposal["status"], proposal["gates"][0]["reason_code"]) == ("rejected", "sensitive_text")
    assert agent.propose(f"Her card is {OTHER_CARD}", 200, **claim)["id"] == proposal["id"]
    assert "5100" not in str([owner.get(path) for path in ("proposals", "claims", "entities", "diagnostics")])
    assert OTHER_CARD in owner.post(f"memories/{proposal['quarantined']}/release")["content"]
    assert agent.propose(f"Her card is {OTHER_CARD}", 201, **claim)["status"] == "proposed"
    owner.post("canon", 409, kind="fact", subject="Tom", attribute="card", statement="It is 4242 4242 4242 4242")
    owner.verify()


@pytest.mark.parametrize("field", ["message", "statement", "episode"])
def test_an_intake_with_a_hit_waits_and_can_be_sent_again(owner, agent, field):
    said = SAID | {"statement": "Pays by card", "message": "I pay by card", "episode": "Paid", "external_id": "turn-1"}
    said[field] += f" {OTHER_CARD}"
    first = agent.post("intake", 201, **said)
    assert first["dispositions"] == [{"outcome": "diagnostic_only", "reason_code": "quarantined"}]
    assert agent.post("intake", 200, **said) == first
    assert owner.get("claims")["results"] == owner.get("episodes")["results"] == []
    owner.post(f"memories/{first['observation']}/release")
    second = agent.post("intake", 201, **said)
    assert (second["observation"], bool(second["proposal"])) == (first["observation"], True)
    assert agent.post("intake", 200, **said) == second
    owner.verify()


def test_a_curator_works_through_quarantine_in_the_console(owner, teammate):
    cards = (OTHER_CARD, "4242 4242 4242 4242", "3782 822463 10005")
    first, second, third = (f"/admin/{owner.vault}/memories/{teammate.write(f'<b>Fare</b> {c}')['id']}/" for c in cards)
    browser, home = owner.browser(), f"/admin/{owner.vault}/quarantine/"
    assert teammate.browser().get(first).status_code == 403
    assert browser.get(home).text.count("payment card") == 3
    assert "5100" not in browser.get(home).text
    assert f"&lt;b&gt;Fare&lt;/b&gt; <mark>{OTHER_CARD}</mark>" in browser.get(first).text
    assert browser.post(first, {"outcome": "released", "revision": 1, "content": "Unused"}).url == second
    assert browser.post(second, {"outcome": "redacted", "revision": 1, "content": "A fare"}).url == third
    assert "cannot be undone" in browser.get(f"{third}?erase").text
    assert browser.post(third, {"outcome": "erased"}).url == home
    assert owner.titles() == ["A fare", f"<b>Fare</b> {OTHER_CARD}"]
    browser.post(home, {"on": ["secret", "medical"]})
    assert owner.get("screening")["off"] == ["financial", "government_id"]


def test_an_edit_that_explains_a_number_holds_the_earlier_revisions_too(owner, tables_with):
    path = f"memories/{owner.write('548213907 is for Dana', title='For Dana')['id']}"
    assert owner.patch(path, title="Passport number")["status"] == "quarantined"
    owner.post(f"{path}/redact")
    assert tables_with("548213907") == set()
    owner.verify()


def test_a_title_that_is_sent_back_does_not_keep_the_start_of_a_value(owner):
    memory = owner.write(f"{'Fare ' * 12}on {OTHER_CARD}")
    assert owner.patch(f"memories/{memory['id']}", title=memory["title"], content="A fare")["title"] == "A fare"


def test_a_remark_with_a_hit_is_refused(owner, agent):
    text, (one, two) = f"Card {OTHER_CARD}", owner.write_all("One", "Two")
    refusals = [
        agent.post("threads", 400, name="call", summary=text),
        agent.patch(f"agents/{agent.id}", 400, objective=text),
        agent.post("connections", 400, source=one["id"], target=two["id"], label=text),
        owner.ratify(agent.propose("At nine"), 400, reason=text),
    ]
    assert [next(iter(each["errors"])) for each in refusals] == ["summary", "objective", "label", "reason"]
    assert "5100" not in str(refusals)
