"""Home, search, the memory page and canon, as each kind of member sees them."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from tests.archive.archives import export, restore
from tests.pages.reading import counting_queries, text, words

CARD = "My card is 4532 0151 1283 0366"


@pytest.fixture
def home(owner):
    return f"/vaults/{owner.vault}/"


def test_home_marks_what_agents_wrote_since_the_last_visit(owner, agent, home, later):
    browser = owner.browser()

    def new():
        return re.findall(r'>([^<>]+)</a>\s*<span class="badge accent">new', text(browser.get(home)))

    first = agent.write("First")
    owner.write("Mine")
    assert new() == new() == ["First"]
    later(hours=1)
    agent.write("Second")
    assert new() == new() == ["Second"]
    later(hours=2)
    agent.patch(f"memories/{first['id']}", content="Edited")
    assert new() == ["Edited"]


def test_the_three_steps_go_once_they_are_done(owner, home):
    browser = owner.browser()
    assert "No memories yet" in words(browser.get(home))
    browser.post(home, {"content": "Captured", "type": "fact", "tags": "a"})
    assert owner.titles(types="fact") == ["Captured"]
    owner.agent()
    assert "Write or import done" in words(browser.get(home))
    owner.canonise("At nine")
    assert "Write or import" not in words(browser.get(home))


def test_the_sample_is_a_vault_of_its_own_with_everything_in_it(owner):
    browser = owner.browser()
    home = browser.post("/sample/")["Location"]
    assert browser.post("/sample/")["Location"] == home
    sample = owner.at(home.split("/")[2])
    assert owner.titles() == []
    graph = sample.get("graph")
    assert len(graph["nodes"]) == 70
    assert len({node["type"] for node in graph["nodes"]}) == 5
    assert len(graph["edges"]) > 120
    assert len(sample.get("proposals", status="proposed")["results"]) == 4
    assert [len(sample.get(part)["results"]) for part in ("journal", "compost", "mail", "mail/board")] == [4, 1, 1, 2]
    assert sample.get("events/verify")["ok"]
    assert "stale: superseded" in words(browser.get(f"{home}memories/", {"query": "open nights on Fridays"}))
    assert "either side of low water. disputed" in words(browser.get(f"{home}canon/"))
    last_spring = f"{timezone.now() - timedelta(days=150):%Y-%m-%d}"
    assert "on Fridays" in words(browser.get(f"{home}canon/", {"valid_at": last_spring}))
    for node in graph["nodes"][::10]:
        assert "unresolved" not in text(browser.get(f"{home}memories/{node['id']}/"))


def test_a_limited_member_sees_nothing_of_other_projects(owner, agent, home):
    shared = owner.write("Shared note", thread="t", tags=["open"])
    hidden = agent.write("Quillwort [[Shared note]]", title="Quillwort", project="x", tags=["quillwort"], thread="t")
    owner.propose("Quillwort", project="x", evidence=[{"memory": shared["id"], "quote": "Shared"}])
    owner.canonise("Quillwort grows", project="x", subject="Quillwort")
    memory = f"memories/{shared['id']}/"
    pages = ["", "memories/", "memories/?query=grows+quill", "find/?query=quill", "tags/", "canon/", memory]
    limited = owner.invite("curator", projects=["y"]).browser()
    for page in [*pages, f"{memory}propose/"]:
        assert "uillwort" in text(owner.browser().get(home + page)), page
        assert "uillwort" not in text(limited.get(home + page)), page
    assert "uillwort" not in text(limited.get(f"{home}{memory}thread/"))
    preview = f"{home}memories/new/preview/", {"content": "[[Quillwort]]"}
    assert hidden["id"] in text(owner.browser().post(*preview))
    assert hidden["id"] not in text(limited.post(*preview))


def test_a_reader_is_offered_no_changes_and_can_make_none(owner, home):
    memory, other = owner.write_all("One", "Two")
    reader, page = owner.invite("reader").browser(), f"{home}memories/{memory['id']}/"
    revision = owner.get()["revision"]
    assert not re.search("Edit|Propose|Connect to|Remember|Apply", " ".join(words(reader.get(p)) for p in (home, page)))
    for action in ("edit", "pin", "trash", "propose", "connect"):
        assert reader.post(f"{page}{action}/", {"target": other["id"]}).status_code == 403
    assert reader.post(home, {"content": "x"}).status_code == 403
    assert owner.get()["revision"] == revision


def test_a_conflict_keeps_the_others_changes_to_other_fields(owner, teammate, home):
    memory = owner.write("Base", title="T", tags=["a"])
    teammate.patch(f"memories/{memory['id']}", content="Theirs", tags=["a", "b"])
    form = {"title": "T", "content": "Ours", "tags": "a", "revision": "1"}
    conflict = text(owner.browser().post(f"{home}memories/{memory['id']}/edit/", form), 412)
    assert all(part in conflict for part in ("<ins>Theirs</ins>", "Ours</textarea>", 'name="tags" value="a, b"'))


def test_times_are_shown_and_read_in_the_readers_zone(owner, home):
    memory, browser = owner.write("x", occurred_at="2031-03-09T23:30:00Z"), owner.browser()
    page = f"{home}memories/{memory['id']}/"
    browser.cookies["starkeep_zone"] = "Nowhere/Land"
    assert "9 Mar 2031, 23:30" in words(browser.get(page))
    browser.cookies["starkeep_zone"] = "Asia/Tokyo"
    assert "10 Mar 2031, 08:30" in words(browser.get(page))
    browser.post(f"{page}edit/", {"expires_at": "2099-01-01T09:00"})
    assert owner.get(f"memories/{memory['id']}")["expires_at"] == "2099-01-01T00:00:00Z"
    assert 'value="2099-01-01T09:00"' in text(browser.get(f"{page}edit/"))
    assert "x episode" in words(browser.get(f"{home}memories/", {"since": "2031-03-10", "until": "2031-03-10"}))
    assert "since: Give an ISO" in words(browser.get(f"{home}memories/", {"since": "soon"}), 400)


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/Lima"])
def test_the_ends_of_time_break_no_page(owner, home, zone):
    memory = owner.write("x", occurred_at="0001-01-01T00:00:00Z", expires_at="9999-12-31T23:59:59Z")
    browser, page = owner.browser(), f"{home}memories/{memory['id']}/"
    browser.cookies["starkeep_zone"] = zone
    assert all("9999" in text(browser.get(path)) for path in (page, f"{page}edit/"))
    assert "x episode" in words(browser.get(home))
    for day in ("0001-01-01", "9999-12-31"):
        assert browser.get(f"{home}canon/", {"as_of": day}).status_code in (200, 400)


def test_a_long_thread_is_read_in_order_a_stretch_at_a_time(owner, home):
    start = timezone.now()
    said = [
        {"content": f"<{n}>", "thread": "t", "occurred_at": str(start + timedelta(hours=n // 2))} for n in range(120)
    ]
    owner.write_all(*said[60:], *said[:60])
    first = owner.get("memories", query="<0>")["results"][0]
    page, seen = f"{home}memories/{first['id']}/thread/", []
    while page:
        shown = text(owner.browser().get(page))
        seen += [int(n) for n in re.findall(r"&lt;(\d+)&gt;", shown)]
        page = (later := re.search(r'href="([^"#]+)#here">Later', shown)) and later[1]
    assert list(dict.fromkeys(seen)) == list(range(120))


def test_canon_is_paged_by_subject_and_shows_what_was_believed(owner, home, later):
    for subject in ("Cedar", "alder", "Birch", "alder"):
        owner.canonise(f"{subject} {owner.get()['revision']}.", subject=subject, exclusive=False)
    browser, page, seen = owner.browser(), "?limit=1", []
    while page:
        shown = text(browser.get(f"{home}canon/{page}"))
        seen += re.findall(r'class="said">(\w+)', shown)
        page = (more := re.search(r'href="(\?[^"]+)">More', shown)) and more[1].replace("&amp;", "&")
    assert seen == ["alder", "alder", "Birch", "Cedar"]
    record, today = owner.canonise("At nine"), f"{timezone.now():%Y-%m-%d}"
    later(days=2)
    owner.canonise("At ten", operation="revise", target=record["id"])
    assert "At ten" in words(browser.get(f"{home}canon/", {"query": "stand"}))
    assert re.findall(r"At \w+", words(browser.get(f"{home}canon/", {"as_of": today}))) == ["At nine"]


def test_a_claim_whose_quote_is_not_there_comes_back_with_the_reason(owner, home):
    page = f"{home}memories/{owner.write('Fires at dawn')['id']}/propose/"
    assert "nothing is extracted by itself" in words(owner.browser().get(page))
    claim = {"quote": "at dusk", "statement": "Kept", "subject": "s", "attribute": "a", "kind": "fact"}
    assert re.search("The claim was rejected.*quote.*Kept", words(owner.browser().post(page, claim), 409))


def test_quarantine_shows_its_reason_to_those_who_may_read_it(owner, agent, teammate, home):
    held = agent.write(CARD)
    page = f"{home}memories/{held['id']}/"
    assert held["findings"][0]["reason"] in words(owner.browser().get(page))
    assert "1 in quarantine" in words(owner.browser().get(home))
    assert teammate.browser().get(page).status_code == 404
    for path in ("", "memories/?status=quarantined", "find/?query=card"):
        assert "4532" not in text(teammate.browser().get(home + path))


def test_erased_canon_is_a_tombstone(owner, home):
    first = owner.propose("At nine")
    record = owner.ratify(first)["record"]
    successor = owner.canonise("At ten", operation="supersede", target=record["id"])
    owner.delete(f"memories/{first['evidence'][0]['memory']}?erase=true")
    for each in (record, successor):
        shown = words(owner.browser().get(f"{home}canon/{each['id']}/"))
        assert "words were erased" in shown
        assert "nine" not in shown


def test_a_name_from_an_archive_is_marked(owner, agent):
    memory = agent.write("x")
    for person, is_marked in ((owner, False), (restore(owner, export(owner)), True)):
        shown = words(person.browser().get(f"/vaults/{person.vault}/memories/{memory['id']}/"))
        assert ("scribe restored" in shown) == is_marked


def test_a_page_takes_as_many_queries_however_much_it_shows(owner, home, no_model):
    hub, browser = owner.write("kiln", title="Hub", thread="t"), owner.browser()
    record = owner.canonise("kiln", evidence=[{"memory": hub["id"], "quote": "kiln"}], subject="kiln")
    memory = f"memories/{hub['id']}/"
    pages = ["", "memories/", "memories/?query=kiln", "find/?query=kiln", "tags/", "trash/", "canon/", memory]
    pages += [f"canon/{record['id']}/", *(f"{memory}{part}/" for part in ("history", "thread", "propose", "edit"))]

    def grow(n):
        agent, evidence = owner.agent(), [{"memory": hub["id"], "quote": "kiln"}]
        note = agent.write(f"kiln {n} [[Hub]]", tags=[f"t{n}"], thread="t")
        owner.post("connections", source=hub["id"], target=note["id"])
        owner.patch(f"memories/{hub['id']}", content=f"kiln [[{note['title'][:6]}]] [[Hub]]")
        owner.delete(f"memories/{agent.write(f'gone {n}')['id']}")
        owner.ratify(agent.propose(f"kiln {n}", subject=f"s{n}", evidence=evidence))
        agent.propose(f"rival {n}", subject=f"s{n}", evidence=evidence)

    def count(page):
        browser.get(home + page)
        with counting_queries() as statements:
            text(browser.get(home + page))
        return len(statements)

    grow(0)
    few = {page: count(page) for page in pages}
    for n in range(1, 4):
        grow(n)
    assert {page: count(page) for page in pages} == few
