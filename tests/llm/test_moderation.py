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
