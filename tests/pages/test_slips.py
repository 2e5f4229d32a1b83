"""A slip of the hand, or someone else's change, loses and exposes nothing."""


def test_an_edit_of_a_memory_that_has_gone_from_view_is_shown_again(owner, teammate):
    memory = owner.write("Fare")["id"]
    owner.patch(f"memories/{memory}", content="Card 4242 4242 4242 4242")
    page = teammate.browser().post(f"/vaults/{owner.vault}/memories/{memory}/edit/", {"content": "My long edit"})
    assert "My long edit" in page.text
    assert f'action="/vaults/{owner.vault}/memories/new/"' in page.text


def test_memories_leave_their_project_only_when_that_is_chosen(owner):
    memory, browser = owner.write("Plan", project="yard")["id"], owner.browser()
    for action, project in (("move", "yard"), ("unmove", None)):
        browser.post(f"/vaults/{owner.vault}/memories/bulk/", {"ids": [memory], "action": action, "value": ""})
        assert owner.get(f"memories/{memory}")["project"] == project


def test_an_agent_is_undone_only_since_the_time_that_was_previewed(owner, agent):
    agent.write("Kept")
    for path in (f"/vaults/{owner.vault}/agents/{agent.id}/undo/", f"/admin/{owner.vault}/agents/{agent.id}/rollback/"):
        assert owner.browser().post(path, {"confirm": "yes", "since": "2001-01-01T00:00"}).status_code == 200
        assert owner.titles() == ["Kept"]


def test_a_heading_is_linked_to_by_its_words(owner):
    owner.write_all("# Kiln notes\nHot", "See [[Kiln notes]]")
    assert owner.edges() == [("See [[Kiln notes]]", "links_to", "# Kiln notes")]
