TEXT = "Odile is off this week. She has stage 2 lymphoma."


def report(quote):
    return lambda notes: [
        {"note": note["note"], "kind": "diagnosis", "quote": quote} for note in notes if "lymphoma" in note["text"]
    ]


def test_a_diagnosis_is_quarantined_until_it_is_redacted(owner, agent, model, tables_with):
    model.answers["passages"] = report("stage 2 lymphoma")
    memory, _ = agent.write_all(TEXT, "I have a dentist appointment")
    path = f"memories/{memory['id']}"
    agent.patch(path, pinned=True)
    owner.settle()
    assert [each["kind"] for each in agent.get(path)["findings"]] == ["diagnosis"]
    assert owner.found("odile") == []
    assert "lymphoma" not in str(model.asked("claims"))
    assert agent.patch(path, tags=["leave"], content=f"Note: {TEXT}")["status"] == "quarantined"
    owner.verify()

    assert owner.post(f"{path}/redact")["content"] == "Note: Odile is off this week. She has [redacted]."
    owner.settle()
    assert (len(owner.found("odile")), tables_with("lymphoma")) == (1, set())
    owner.verify()


def test_a_finding_with_a_made_up_quote_still_holds_the_memory(owner, model):
    model.answers["passages"] = report("a cancer")
    owner.write(TEXT)
    owner.settle()
    assert owner.titles(status="quarantined") == [TEXT]


def test_what_a_curator_released_or_an_owner_switched_off_is_not_held(owner, model):
    model.answers["passages"] = report("stage 2 lymphoma")
    path = f"memories/{owner.write(TEXT)['id']}"
    owner.settle()
    owner.post(f"{path}/release")
    owner.patch(path, content=f"{TEXT} Send flowers.")
    owner.settle()
    model.answers["passages"] = report("lymphoma")
    owner.patch("screening", off=["medical"])
    owner.write("Tom has lymphoma too")
    owner.settle()
    assert (len(owner.titles()), owner.get("quarantine")["results"]) == (2, [])


def test_a_redaction_erases_only_the_claims_that_had_the_value(owner, teammate, agent, model, tables_with):
    memory = agent.write(TEXT.replace("2", "4"))
    evidence = [{"memory": memory["id"], "quote": "Odile is off this week"}]
    owner.ratify(agent.propose("She is away", evidence=evidence))
    agent.propose("She is off with stage 4 lymphoma", evidence=evidence)
    model.answers["passages"] = report("stage 4 lymphoma")
    owner.settle()
    assert "lymphoma" not in str([teammate.get(path) for path in ("proposals", "claims", "contradictions")])
    assert "<li>She is off with" in owner.browser().get(f"/admin/{owner.vault}/memories/{memory['id']}/").text

    erased = owner.post(f"memories/{memory['id']}/redact")["erased"]
    assert (len(erased["claims"]), erased["canon"], tables_with("4 lymphoma")) == (1, [], set())
    [record] = owner.get("canon")["results"]
    assert [each["revision"] for each in teammate.get(f"canon/{record['id']}/why")["evidence"]] == [2]
    owner.verify()


def test_what_patterns_held_is_moderated_once_released(owner, model):
    model.answers["passages"] = report("stage 2 lymphoma")
    path = f"memories/{owner.write(f'{TEXT} Her card is 4242 4242 4242 4242.')['id']}"
    assert owner.post(f"{path}/release")["unchecked"]
    owner.settle()
    assert ([each["kind"] for each in owner.get(path)["findings"]], model.asked("claims")) == (["diagnosis"], [])
    assert "4242" not in str(model.requests)
    owner.post(f"{path}/release")
    owner.settle()
    assert (owner.get(path)["status"], len(model.asked("claims"))) == ("active", 1)


def test_what_was_edited_out_before_the_check_is_held_too(owner, teammate, model):
    model.answers["passages"] = report("stage 2 lymphoma")
    path = f"memories/{owner.write(TEXT)['id']}"
    owner.patch(path, content="Odile is off this week.")
    owner.settle()
    assert [each["revision"] for each in teammate.get(f"{path}/revisions")["results"]] == [2]
    assert teammate.get(path)["status"] == "active"
