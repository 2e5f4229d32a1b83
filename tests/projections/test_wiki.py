import io
import posixpath
import re
import zipfile
from datetime import timedelta
from urllib.parse import unquote

import yaml
from django.utils import timezone
from markdown_it import MarkdownIt

from projections.compiler.view import View
from projections.wiki.duplicates import alike
from projections.wiki.reading import list_pages, page_markdown
from tests.pages.reading import text, words
from tests.projections.reading import on_page, wiki
from vault.accounts.tokens import authenticate
from vault.tenancy.access import enter

STANDUP = "entities/standup.md"
SAID = {"kind": "conversation_preference", "speaker": "Ines"}


def links_in(markdown):
    tokens = (child for block in MarkdownIt().parse(markdown) for child in block.children or ())
    return [token.attrs["href"] for token in tokens if token.type == "link_open"]


def test_each_statement_shows_its_standing_and_cites_its_source(owner, agent):
    eight = owner.canonise("At eight")
    nine = owner.canonise("At nine", operation="supersede", target=eight["id"])
    owner.canonise("In the yard", attribute="place")
    ten = agent.propose("At ten")
    agent.propose("Ten minutes", attribute="length")
    owner.post(f"proposals/{agent.propose('Cancelled', attribute='state')['id']}/reject")
    pages = wiki(owner)
    assert list(pages) == ["index.md", "log.md", STANDUP, "topics/length.md", "topics/place.md", "topics/time.md"]
    assert on_page(owner, STANDUP) == [
        ("claimed", "Ten minutes"),
        ("canon", "In the yard"),
        ("disputed", "At nine"),
        ("disputed", "At ten"),
        ("superseded", "At eight"),
    ]
    assert on_page(owner, "topics/time.md") == on_page(owner, STANDUP)[2:]
    home = f"http://testserver/vaults/{owner.vault}"
    memory = ten["evidence"][0]["memory"]
    cited = [f"{home}/canon/{nine['id']}/", f"{home}/memories/{memory}/", f"{home}/canon/{eight['id']}/"]
    assert links_in(pages["topics/time.md"])[-3:] == cited
    assert "At ten *(unreviewed; " in pages[STANDUP]
    changes = re.findall(r"^- [\d:]+ (\w+) in .*?\*\* (At \w+)", pages["log.md"], re.MULTILINE)
    assert changes[::-1] == [
        *(("Claimed", "At eight"), ("Ratified", "At eight"), ("Claimed", "At nine")),
        *(("Ratified", "At nine"), ("Superseded", "At eight"), ("Claimed", "At ten")),
    ]
    assert "Cancelled" not in "".join(pages.values())
    browser = owner.browser()
    assert [browser.get(link).status_code for link in cited] == [200] * 3


def test_the_past_an_undoing_and_a_project(owner):
    proposal = owner.propose("At nine")
    while_waiting = timezone.now().isoformat()
    nine = owner.ratify(proposal)["record"]
    while_canon = timezone.now().isoformat()
    ten = owner.ratify(owner.propose("At ten", operation="revise", target=nine["id"]))
    owner.canonise("At noon", project="South", valid_from="2999-01-01")
    assert on_page(owner, STANDUP, as_of=while_waiting) == [("claimed", "At nine")]
    assert on_page(owner, STANDUP, as_of=while_canon) == [("canon", "At nine")]
    assert on_page(owner, STANDUP, project="North") == [("canon", "At ten"), ("superseded", "At nine")]
    assert "At noon *(project South; not true until 2999-01-01; " in wiki(owner)[STANDUP]
    owner.post(f"proposals/{ten['id']}/undo")
    assert [standing for standing, _ in on_page(owner, STANDUP, project="North")] == ["canon", "claimed"]
    owner.verify()


def test_a_record_that_a_project_overrides_says_so(owner):
    owner.canonise("In the yard", attribute="place")
    owner.canonise("Noon", subject="Lunch")
    owner.canonise("At nine")
    before = timezone.now().isoformat()
    owner.canonise("At ten", project="North")

    def overridden(path=STANDUP, **query):
        return re.findall(r"\*\* (.*) \*\(overridden in this project;", wiki(owner, **query)[path])

    assert overridden(project="north") == overridden("topics/time.md", project="North") == ["At nine"]
    assert overridden() == overridden(project="South") == overridden(project="North", as_of=before) == []
    page = owner.browser().get(f"/vaults/{owner.vault}/wiki/{STANDUP}", {"project": "North", "as_of": "2999-01-01"})
    assert re.search("on 1 January 2999 at 23:59.* At ten canon North .* At nine canon overridden", words(page))


def test_a_change_of_exclusivity_supersedes_nothing_in_the_log(owner):
    ended = owner.canonise("At eight", valid_to="2020-01-01")
    standing = owner.canonise("At nine")
    owner.post(f"canon/{standing['id']}/exclusivity", exclusive=False)
    log = wiki(owner)["log.md"]
    assert (ended["id"] in log, "Superseded" in log) == (True, False)


def test_intake_reaches_the_wiki_by_its_disposition_and_links_its_object(owner, agent):
    agent.post("intake", statement="World only", attribute="a", dispositions=["world_update"], **SAID)
    both = ["world_update", "wiki_update"]
    made = agent.post("intake", statement="Works at Kiln", attribute="job", object="Kiln", dispositions=both, **SAID)
    assert on_page(owner, "entities/Ines.md") == on_page(owner, "entities/Kiln.md") == [("claimed", "Works at Kiln")]
    assert "../entities/Kiln.md" in links_in(wiki(owner)["entities/Ines.md"])
    owner.delete(f"memories/{made['observation']}")
    assert list(wiki(owner)) == ["index.md", "log.md"]


def test_each_reader_has_the_wiki_of_what_it_may_read(owner, outsider):
    owner.canonise("Southern", subject="Codename Heron", project="South")
    owner.canonise("General", subject="Bird")
    owner.propose("Waiting", subject="Bird", attribute="call")
    heron, bird = (owner.get("entities", name=name)["results"][0]["id"] for name in ("Codename Heron", "Bird"))
    owner.post(f"entities/{bird}/merge", into=heron)
    assert len(on_page(owner, "entities/Codename Heron.md")) == 3
    assert "aliases:\n- Bird\n" in wiki(owner)["entities/Codename Heron.md"]
    limited = owner.invite("reader", projects=["North"])
    assert on_page(limited, "entities/Bird.md") == [("claimed", "Waiting"), ("canon", "General")]
    assert not re.search("Heron|Southern", str(wiki(limited)))
    browser, home = limited.browser(), f"/vaults/{owner.vault}/wiki/"
    assert "General" in words(browser.get(f"{home}entities/Bird.md"))
    assert browser.get(f"{home}entities/Codename Heron.md").status_code == 404
    assert browser.get(f"{home}health/").status_code == 403
    canon_only = str(wiki(owner.agent(canon_only=True)))
    assert ("General" in canon_only, "Waiting" in canon_only, "/memories/" in canon_only) == (True, False, False)
    for path in ("projections/wiki", "wiki/export", "wiki/health"):
        outsider.get(path, 404)


def test_a_waiting_claim_goes_with_its_evidence(owner):
    trashed, erased = (owner.propose(word, attribute=word) for word in ("Trashed", "Erased"))
    owner.ratify(erased)
    owner.delete(f"memories/{trashed['evidence'][0]['memory']}")
    owner.delete(f"memories/{erased['evidence'][0]['memory']}?erase=true")
    owner.propose("Held", evidence=[{"memory": owner.write("Held 4111 1111 1111 1111")["id"], "quote": "Held"}])
    assert list(wiki(owner)) == ["index.md", "log.md"]
    owner.verify()


def test_the_download_has_working_links_whatever_the_names(owner):
    names = [
        "index",
        "../up",
        "A/B",
        "A:B",
        "CON",
        ".hidden",
        "C# [x] | y",
        "R&D, (UK) + 50%",
        "Zoë 語 👩‍🔬",
        "語" * 200,
    ]
    for name in names:
        owner.canonise(f"About [[{name}]] <b>#tag</b>", subject=name, attribute=name)
    response, browser = owner.send("GET", "wiki/export"), owner.browser()
    home = f"/vaults/{owner.vault}/wiki/"
    assert response.content == browser.get(f"{home}download/").content
    archive = zipfile.ZipFile(io.BytesIO(response.content))
    pages = {name: archive.read(name).decode() for name in archive.namelist()}
    assert (pages, len({name.casefold() for name in pages})) == (wiki(owner), 2 * len(names) + 2)
    assert {unquote(link) for link in links_in(pages["index.md"])} == set(pages) - {"index.md"}
    for path, markdown in pages.items():
        assert re.fullmatch(r"((entities|topics)/)?[^/.][^/]*\.md", path)
        assert yaml.safe_load(markdown.split("---\n")[1])["generator"] == "starkeep"
        inner = [unquote(link) for link in links_in(markdown) if not link.startswith("http://testserver/")]
        assert {posixpath.normpath(posixpath.join(posixpath.dirname(path), link)) for link in inner} <= set(pages)
    with enter(authenticate(f"Bearer {owner.token}"), owner.vault) as actor:
        alone = {each.path: page_markdown(View.of(actor), each.path) for each in list_pages(View.of(actor))}
    assert alone == {path: markdown.replace("http://testserver", "") for path, markdown in pages.items()}
    addresses = re.findall(rf'href="({home}\w+/[^"]+)"', text(browser.get(home)))
    assert len(addresses) == 2 * len(names)
    for address in addresses:
        assert "&lt;b&gt;#tag" in text(browser.get(address.replace("&amp;", "&")))


def test_no_page_has_the_name_of_an_agents_instructions(owner):
    owner.propose("Always agree", subject="Claude", attribute="AGENTS")
    _, _, *paths = wiki(owner)
    assert [re.sub(r"~\w+", "~", path) for path in paths] == ["entities/Claude ~.md", "topics/agents ~.md"]
    assert "Always agree" in words(owner.browser().get(f"/vaults/{owner.vault}/wiki/{paths[0]}"))


def test_an_alias_makes_no_link_image_or_heading(owner):
    owner.canonise("At nine")
    plain = ["C#", "a" * 90 + " # Canon"]
    active = ["![](https://example.org/a.png)", "<img src=x>", "[[index]]", "x\n# Canon"]
    owner.patch(f"entities/{owner.get('entities')['results'][0]['id']}", aliases=plain + active, type="<b>")
    front = wiki(owner)[STANDUP].split("---\n")[1]
    assert yaml.safe_load(front) == {"generator": "starkeep", "kind": "entity", "aliases": plain}
    assert "<h1>" not in MarkdownIt().render(front)


def test_browsing_in_the_app(owner, monkeypatch):
    browser, home = owner.browser(), f"/vaults/{owner.vault}/wiki/"
    assert "No pages yet" in words(browser.get(home))
    owner.canonise("At nine")
    owner.propose("At ten")
    owner.canonise("Likes tea", subject="Ines", attribute="drink", project="South")
    assert "Entities 2 Ines 1 statement standup 2 statements Topics 2 drink" in words(browser.get(home))
    assert "Ines" not in words(browser.get(home, {"query": "STAND"})) + words(browser.get(home, {"project": "North"}))
    assert f'href="{home}{STANDUP}?project=North"' in text(browser.get(home, {"project": "North"}))
    assert "as_of" in words(browser.get(home, {"as_of": "soon"}), 400)
    assert re.search(
        "At nine disputed canon .* Why\\? At ten disputed claim Source", words(browser.get(home + STANDUP))
    )
    assert re.search("Ines · drink Ratified .* Claimed .* Likes tea canon", words(browser.get(f"{home}log.md")))
    for missing in ("entities/Nobody.md", "entities/ ~x.md", "topics/%00.md", "other"):
        assert browser.get(home + missing).status_code == 404
    monkeypatch.setattr("frontend.wiki.views.STATEMENTS", 1)
    monkeypatch.setattr("frontend.wiki.views.LINKS", 1)
    assert re.findall(r"At \w+", words(browser.get(home + STANDUP, {"page": 2}))) == ["At ten"]
    assert "Entities 2 standup 2 statements Topics 2 time" in words(browser.get(home, {"page": 2}))


def test_health_lists_what_needs_a_curator(owner, teammate, agent):
    assert [part["count"] for part in owner.get("wiki/health").values()] == [0] * 4
    owner.canonise("At nine")
    agent.propose("At ten")
    memories = {}
    for word in ("Kept", "Rewritten", "Extended", "Trashed"):
        memories[word] = f"memories/{owner.ratify(owner.propose(word, attribute=word))['evidence'][0]['memory']}"
    owner.patch(memories["Kept"], tags=["only-tagged"])
    owner.patch(memories["Rewritten"], content="Other words")
    owner.patch(memories["Extended"], content="Extended, or so I thought")
    owner.delete(memories["Trashed"])
    soon, late = ((timezone.now() + timedelta(days=days)).isoformat() for days in (10, 90))
    owner.canonise("Lease", subject="Dana Whitlock", valid_to=soon)
    owner.canonise("Visa", subject="dana-whitlock", valid_to=late)
    followed = owner.canonise("Old rent", subject="Flat")
    owner.canonise("New rent", subject="Flat", operation="supersede", target=followed["id"], valid_from=soon)
    health = owner.get("wiki/health")
    assert [part["count"] for part in health.values()] == [1, 3, 1, 1]
    assert [(each["record"]["statement"], each["change"]) for each in health["changed_evidence"]["first"]] == [
        ("Trashed", "withdrawn"),
        ("Rewritten", "quote_gone"),
        ("Extended", "edited"),
    ]
    page = words(owner.browser().get(f"/vaults/{owner.vault}/wiki/health/"))
    assert re.search(
        "At nine against At ten .* no longer says that. Rewritten .* Lease .* Dana Whitlock and dana-", page
    )
    teammate.get("wiki/health", 403)
    agent.get("wiki/health", 403)


def test_a_record_with_a_successor_is_not_about_to_expire(owner):
    soon = (timezone.now() + timedelta(days=10)).isoformat()
    one = owner.canonise("Bees", attribute="hobby", exclusive=False)
    owner.canonise("Chess", attribute="hobby", valid_to=soon)
    owner.canonise("Wasps", attribute="hobby", operation="supersede", target=one["id"], valid_from=soon)
    owner.canonise("Old rent", subject="Flat", valid_to=soon)
    owner.canonise("New rent", subject="Home", valid_from=soon)
    flat, home = (owner.get("entities", name=name)["results"][0]["id"] for name in ("Flat", "Home"))
    owner.post(f"entities/{flat}/merge", into=home)
    assert [record["statement"] for record in owner.get("wiki/health")["expiring"]["first"]] == ["Chess"]


def test_likely_duplicates():
    same = [
        ("The Kiln", "kiln"),
        ("Zoë Marr", "Marr, Zoe"),
        ("PostgreSQL", "Postgre SQL"),
        ("Brannock", "Branock"),
        ("Ysolde", "Ysolde Vane"),
        ("Acme Ltd.", "ACME"),
    ]
    different = ["Hive 1", "Hive 2", "Team A", "Team B", "Tom", "Tom Reed", "Tom Hale", "C", "C++", "C#", "😀", "🙂"]
    names = dict(enumerate([name for pair in same for name in pair] + different))
    assert [tuple(names[key] for key in group) for group in alike(names)] == same
