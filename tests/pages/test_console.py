import html
import re
from datetime import timedelta

import pytest
from django.utils import timezone

from governance import digest
from tests.pages.test_pages import MARKUP, text


@pytest.fixture
def console(owner):
    browser = owner.browser()

    def visit(path="", form=None, status=200):
        address = f"/admin/{owner.vault}/{path}"
        return text(browser.get(address) if form is None else browser.post(address, form, follow=True), status)

    return visit


def statements(page):
    return re.findall(r'class="statement">(.*?)</p>', page)


def test_the_queue_has_conflicts_first_then_the_oldest_and_filters(owner, agent, console):
    owner.canonise("Nine")
    owner.propose("Old", attribute="a")
    agent.propose("New", attribute="b", kind="goal", project="Kiln")
    owner.propose("Ten")
    assert statements(console()) == ["Ten", "Old", "New"]
    assert statements(console(f"?author={agent.id}")) == statements(console("?kind=goal")) == ["New"]
    assert statements(console("?project=other")) == ["Ten", "Old"]
    assert 'Console <span class="count">3<' in text(owner.browser().get(f"/vaults/{owner.vault}/"))


def test_a_bulk_action_reports_each_outcome(owner, console):
    proposals = [owner.propose("Nine"), owner.propose("Ten"), owner.propose("Gone", attribute="a")]
    owner.delete(f"memories/{proposals[2]['evidence'][0]['memory']}")
    page = console("", {"outcome": "ratified", "proposals": [each["id"] for each in proposals]})
    results = re.findall(r'<tr><td>(\w+)</td><td class="\w+">(\w+ ?\w*)', page)
    assert results == [("Nine", "Ratified"), ("Ten", "Canon holds"), ("Gone", "Rejected by")]
    assert "proposals:" in console("", {"outcome": "ratified"}, 400)


def test_stating_resolving_merging_and_rolling_back(owner, agent, console):
    assert "Ratified: Nine" in console(
        "state/", {"statement": "Nine", "subject": "Standup", "attribute": "time", "kind": "fact", "project": ""}
    )
    agent.propose("Ten")
    page = console("contradictions/")
    assert statements(page) == ["Nine", "Ten"]
    console(re.search(r'(contradictions/[\w-]+/)"', page)[1], {"resolution": "supersede_existing"})
    agent.propose("Room 4", subject="Daily", attribute="room")
    daily = owner.get("entities", name="daily")["results"][0]["id"]
    assert all(part in console(f"subjects/{daily}/", {"into": "standup"}) for part in ("Nine", "Ten", "Room 4"))
    assert re.search(r"<td>2</td><td><a [^>]+>2</a></td>\s*<td>1</td><td>0</td>", console("agents/"))
    assert "1 withdrawn" in console(f"agents/{agent.id}/rollback/")
    assert len(owner.get("proposals", status="proposed")["results"]) == 1
    console(f"agents/{agent.id}/rollback/", {"confirm": "yes", "since": ""})
    assert "Mark as reviewed" in console("diagnostics/")
    assert "Mark as reviewed" not in console(f"canon/{owner.get('canon')['results'][0]['id']}/", {})


def test_the_policy_editor(owner, agent, console):
    assert "version 1" in console("policy/", {f"agent:{agent.id}": ["fact", "goal"], "max_waiting": "7"})
    assert owner.get("policy")["auto_ratify"] == [{"agent": agent.id, "kinds": ["fact", "goal"]}]
    console("policy/", {"form": "ontology", "entity_types": "Person, place", "relation_types": ""})
    assert owner.get("ontology")["entity_types"] == ["person", "place"]
    assert (
        owner.invite("curator").browser().post(f"/admin/{owner.vault}/policy/", {"max_waiting": "1"}).status_code == 403
    )


def test_the_log_shows_whether_it_verifies(owner, console, owner_sql):
    assert "Verified: 1 event," in console("log/", {})
    owner_sql.execute("UPDATE vault_event SET action = 'x' WHERE vault_id = %s", [owner.vault_key])
    assert "Verification failed. Event 1" in console("log/", {})


def test_every_page_is_for_curators_and_keeps_text_as_text(owner, teammate, console):
    agent = owner.post("agents", name=MARKUP)
    owner.patch(f"agents/{agent['id']}", objective=MARKUP)
    owner.canonise(MARKUP, subject=MARKUP, attribute=MARKUP)
    proposal = owner.propose(f"{MARKUP}!", subject=MARKUP, attribute=MARKUP)
    entity = owner.get("entities")["results"][0]["id"]
    shown = [
        "",
        f"proposals/{proposal['id']}/",
        "contradictions/",
        "subjects/",
        f"subjects/{entity}/",
        "agents/",
        "policy/",
        f"agents/{agent['id']}/rollback/",
    ]
    for path in [*shown, "log/", "diagnostics/", "state/"]:
        page = console(path)
        assert "<script>" not in page
        assert html.escape(MARKUP) in page or path not in shown
        assert teammate.browser().get(f"/admin/{owner.vault}/{path}").status_code == 403


def test_the_digest_is_daily_by_choice_and_holds_no_content(owner, console, mailoutbox, monkeypatch):
    def sent():
        digest.send_due()
        return [mail for mail in mailoutbox if mail.to == [owner.email]]

    owner.propose("Quillwort")
    assert sent() == []
    console("policy/", {"form": "digest", "digest": "on"})
    assert len(sent()) == len(sent()) == 1
    assert "waiting: 1" in sent()[0].subject
    assert "Quillwort" not in sent()[0].message().as_string()
    tomorrow = timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert len(sent()) == 2
