import re
from collections import Counter

from django.db import connection
from django.test.utils import CaptureQueriesContext

from projections.atlas.vault.source import VaultSource
from tests.archive.archives import files_of, restore
from tests.atlas.reading import Atlas
from tests.people import zipped
from vault.accounts.tokens import authenticate
from vault.db.scope import scope
from vault.tenancy.access import enter

CARD = "My card is 4111 1111 1111 1111"


def named(memory):
    return f"memory:{memory['id']}"


def test_every_kind_of_document_is_listed_read_and_shown(owner, agent):
    atlas, record = Atlas.of(owner), owner.canonise("Standup is at nine")
    owner.write("I keep the records", type="core")
    owner.send("PUT", "blocks/plan", {"content": "Sow beans"})
    agent.write("Hello", thread="talk", speaker="Ilse")
    owner.post("threads", name="other", summary="We agreed on beans")
    owner.write("The hall", project="Swap")
    items = atlas.every("catalog", limit=2)
    families = Counter(item["family"] for item in items)
    assert families.pop("wiki") > 2
    assert families == {"canon": 1, "identity": 1, "block": 1, "knowledge": 2, "turn": 1, "thread": 2, "agent": 1}
    assert [item["id"] for item in items if item["nature"] == "canon"] == [f"canon:{record['id']}"]
    for item in items:
        assert item["revision"] in (None, atlas.get("document", id=item["id"])["revision"])
    outline = atlas.get("outline", scope="global")
    counts = {each["family"]: each["count"] for each in outline["families"]}
    assert (counts, outline["projects"]) == (Counter(i["family"] for i in items if not i["project"]), ["swap"])
    assert [item["title"] for item in atlas.every("catalog", scope="project:SWAP", family="knowledge")] == ["The hall"]
    assert {hit["family"] for hit in atlas.every("search", q="BEANS")} == {"block", "thread"}

    browser, home = owner.browser(), f"/vaults/{owner.vault}/atlas/"
    assert "The hall" not in browser.get(home).text and "Journal and mail" in browser.get(home).text
    waiting, seen = [home, f"{home}search/?q=beans", f"{home}dialogue/"], set()
    while waiting:
        seen.add(address := waiting.pop())
        response = browser.get(address)
        assert response.status_code == 200, address
        linked = {link.replace("&amp;", "&") for link in re.findall(f'href="({home}[^"#]*)', response.text)}
        waiting += linked - seen - set(waiting)
    assert len(seen) > 3 * len(items)


def test_trash_and_quarantine_are_withheld_even_from_the_owner(owner):
    atlas, kept = Atlas.of(owner), owner.write("See [[Gone]] and [[Held]]", title="Kept")
    gone, held = owner.write("Quince [[Kept]]", title="Gone", thread="t"), owner.write(f"Quince {CARD}", title="Held")
    owner.delete(f"memories/{gone['id']}")
    assert held["status"] == "quarantined"
    assert atlas.ids() == [named(kept)] and atlas.every("search", q="quince") == atlas.get("dialogue")["blocks"] == []
    for memory in (gone, held):
        for route, query in (("document", {}), ("history", {}), ("history/event", {"event_id": 1})):
            assert atlas.refusal(route, 404, id=named(memory), **query) == "source_not_found"
    graph = atlas.get("graph", focus=named(kept))
    assert (graph["edges"], graph["backlinks"], len(graph["dangling"])) == ([], [], 2)

    owner.patch(f"memories/{held['id']}", content="Nothing to see")
    assert [event["event_id"] for event in atlas.every("history", id=named(held))] == ["2"]
    assert atlas.gaps("history", id=named(held)) == {(named(held), "revisions_withheld"): 1}
    assert atlas.refusal("history/diff", 404, id=named(held), old=1, new=2) == "event_not_found"


def test_journal_and_mail_are_withheld_and_so_is_the_fact_of_them(owner):
    atlas, agent = Atlas.of(owner), owner.agent(scopes=["read", "journal", "mail"])
    agent.post("journal", summary="About quince", shared=True)
    owner.post("mail", to=agent.id, subject="Quince", body="Dear quince")
    assert atlas.ids() == [f"agent:{agent.id}"]
    assert atlas.every("search", q="quince") == atlas.every("history", id=f"agent:{agent.id}") == []


def test_each_reader_sees_only_what_they_may(owner, outsider):
    open_ = owner.write("Quince [[Hidden]]", title="Open")
    hidden = owner.write("Quince [[Open]]", title="Hidden", project="b", thread="t")
    owner.canonise("Quince is ripe", project="b")
    owner.post("connections", source=open_["id"], target=hidden["id"])
    limited = Atlas.of(owner.invite("reader", projects=["a"]))
    assert limited.ids() == [hit["id"] for hit in limited.every("search", q="quince")] == [named(open_)]
    assert limited.get("outline")["projects"] == limited.get("dialogue")["blocks"] == []
    graph = limited.get("graph", focus=named(open_))
    assert graph["edges"] == graph["backlinks"] == []
    assert limited.refusal("document", 404, id=named(hidden)) == "source_not_found"
    assert limited.refusal("document", 404, id="wiki:index.md?b") == "source_not_found"
    assert limited.refusal("catalog", 403, scope="project:b") == "project_forbidden"
    canon_only = Atlas.of(owner.agent(canon_only=True))
    assert {hit["family"] for hit in canon_only.every("search", q="quince")} == {"canon", "wiki"}
    assert canon_only.edges(canon_only.ids(family="canon")[0]) == []
    assert Atlas.of(owner.agent(scopes=["write"])).refusal("catalog", 403) == "missing_scope"
    assert Atlas.of(outsider.at(owner.vault)).refusal("catalog", 404) == "not_found"


def test_edges_are_those_that_can_be_proved(owner):
    atlas = Atlas.of(owner)
    drying, jars, task = owner.write_all(
        {"title": "Drying rule", "content": "Ten days"},
        {"title": "Jars", "content": "Glass", "source_ref": "jars.md"},
        {"title": "Task", "content": "Done", "metadata": {"task_id": "t1"}},
    )
    note = owner.write("See [[Drying rule|it]], [jars](jars.md), `[[Task]]`, [[None]]", metadata={"task_id": "t1"})
    mention = owner.write("The Drying rule is only mentioned")
    owner.post("connections", source=note["id"], target=jars["id"], label="uses")
    record = owner.canonise("Dry for ten days", evidence=[{"memory": drying["id"], "quote": "Ten days"}])
    owner.settle()
    assert ("The Drying rule is only mentioned", "mentions", "Drying rule") in owner.edges()
    assert atlas.edges(named(mention)) == []
    assert atlas.edges(named(note)) == [
        *(("manual_connection", named(jars)), ("markdown_link", named(jars))),
        *(("shared_task_id", named(task)), ("wiki_link", named(drying))),
    ]
    assert [link["target"] for link in atlas.get("graph", focus=named(note))["dangling"]] == ["None"]
    assert atlas.edges(f"canon:{record['id']}") == [("quoted_evidence", named(drying))]
    backlinks = atlas.get("graph", focus=named(drying))["backlinks"]
    assert [(edge["source"], edge["evidence"]["source_excerpt"][:8]) for edge in backlinks] == [
        (named(note), "See [[Dr"),
        (f"canon:{record['id']}", "Ten days"),
    ]
    assert ("markdown_link", "wiki:entities/standup.md") in atlas.edges("wiki:index.md")
    assert ("markdown_link", f"canon:{record['id']}") in atlas.edges("wiki:entities/standup.md")


def test_history_of_a_memory_of_canon_and_of_an_agent(owner, agent):
    atlas, memory = Atlas.of(owner), agent.write("At nine", title="Standup")
    agent.patch(f"memories/{memory['id']}", content="At ten")
    assert [event["kind"] for event in atlas.every("history", id=named(memory), limit=1)] == ["created", "updated"]
    parts = atlas.get("history/diff", id=named(memory), old=1, new=2)["parts"]
    assert [(part["kind"], part["text"]) for part in parts] == [("same", "At "), ("gone", "nine"), ("new", "ten")]
    first = owner.canonise("At nine")
    id = f"canon:{owner.canonise('At ten', operation='supersede', target=first['id'])['id']}"
    assert atlas.ids(family="canon") == [id]
    assert atlas.get("history/event", id=id, event_id=first["id"])["content"] == "At nine"
    done = atlas.every("history", id=f"agent:{agent.id}")
    assert [(e["kind"], e["fields"]["title"]) for e in done] == [
        ("memory.created", "Standup"),
        ("memory.updated", "Standup"),
    ]
    for bad in ("memory:7", "memory", "canon:", "turns:x", "wiki:../x", "nothing"):
        assert atlas.refusal("history", 404, id=bad) == "source_not_found"
    assert atlas.refusal("history/event", 404, id=named(memory), event_id="9" * 17) == "event_not_found"


def test_search_folds_in_sql_as_in_python_and_pages_inside_a_memory(owner):
    atlas, texts = (
        Atlas.of(owner),
        ["Die STRAẞE\nund Straße, strasse", "ΟΔΟΣ οδός", "ﬁne İstanbul \u212a", "100% a_b \\"],
    )
    owner.write_all(*({"title": f"Note {n}", "content": text} for n, text in enumerate(texts)))
    hits = atlas.every("search", q="strasse", limit=1)
    assert [(hit["line"], hit["column"]) for hit in hits] == [(1, 5), (2, 5), (2, 13)]
    for query in ("se", "as", "ß", "οδοσ", "ΌΣ", "FI", "in", "i\u0307s", "k", "%", "_", "\\", "a%b", " "):
        found = {hit["title"] for hit in atlas.every("search", q=query, limit=3) if hit["line"]}
        assert found == {f"Note {n}" for n, text in enumerate(texts) if query.casefold() in text.casefold()}, query
    assert len(atlas.every("search", q="Straße", case_sensitive="true")) == 1
    assert [hit["line"] for hit in atlas.every("search", q="note 2")] == [0]


def test_the_wiki_is_searched_and_keeps_projects_apart(owner):
    atlas = Atlas.of(owner)
    owner.canonise("Die Straße is closed")
    owner.canonise("Quince by the Straße", project="b")
    owner.propose("Medlar by the Straße", project="c")
    hits = [hit for hit in atlas.every("search", q="strasse", limit=1) if hit["family"] == "wiki"]
    paths = ("log.md", "entities/standup.md", "topics/time.md")
    assert list(dict.fromkeys(hit["id"] for hit in hits)) == [f"wiki:{p}{e}" for e in ("", "?b", "?c") for p in paths]
    assert hits == [hit for hit in atlas.get("search", q="strasse", limit=100)["items"] if hit["family"] == "wiki"]
    for hit in hits:
        line = atlas.get("document", id=hit["id"])["content"].split("\n")[hit["line"] - 1]
        assert line[hit["column"] - 1 :].startswith("Straße")
    assert atlas.every("search", q="quince", scope="global") == []
    assert atlas.every("search", q="closed", scope="project:b") == []
    assert "Quince" not in atlas.get("document", id="wiki:entities/standup.md")["content"]
    assert atlas.get("outline", scope="global")["projects"] == ["b", "c"]
    assert (len(atlas.ids(family="wiki", limit=3)), atlas.ids(scope="project:none")) == (12, [])
    limited = Atlas.of(owner.invite("reader", projects=["b"]))
    assert {hit["project"] for hit in limited.every("search", q="strasse")} == {"", "b"}
    assert "Other people's agents" in [each["what"] for each in limited.get("outline")["withheld"]]


def test_a_revision_covers_the_wiki_that_was_read(owner, owner_sql):
    with enter(authenticate(f"Bearer {owner.token}"), owner.vault) as actor:
        pass
    owner.canonise("At nine")  # between the request's start and its snapshot
    with scope(actor.vault.pk):
        source = VaultSource(actor)
        assert "At nine" in source.document("wiki:log.md")[1]
        revision = source.revision()
    Atlas.of(owner).get("search", q="nine", revision=revision)
    owner_sql.execute(
        "INSERT INTO governance_summary (vault_id, page, digest, claims, text) VALUES (%s, 1, '', '{}', 'Nineish')",
        [owner.vault_key],
    )
    assert Atlas.of(owner).refusal("search", 409, q="nine", revision=revision) == "revision_drift"


def test_a_restored_author_does_not_pass_for_an_account(owner):
    one, other = owner.write_all("One", "Other")
    owner.post("connections", source=one["id"], target=other["id"])
    copy = restore(owner, zipped(files_of(owner)))
    atlas = Atlas.of(copy)
    [edge] = [edge for id in atlas.ids() for edge in atlas.get("graph", focus=id)["edges"]]
    assert edge["basis"].endswith(" (restored)")


def test_a_thread_is_a_dialogue(owner):
    atlas = Atlas.of(owner)
    turns = [
        {"content": "Hi", "speaker": "Ilse"},
        {"content": "[MEMORY GAP]"},
        {"content": "So", "metadata": {"type": "era"}},
    ]
    owner.write_all(*(turn | {"thread": "talk"} for turn in turns), {"content": "No", "thread": "talk", "project": "a"})
    [id] = atlas.ids(family="thread", scope="global")
    assert [block["type"] for block in atlas.every("dialogue", "blocks", id=id, limit=2)] == ["turn", "gap", "era"]


def test_a_pinned_revision_moves_with_writes_and_with_expiry(owner, later):
    atlas = Atlas.of(owner)
    memory, _ = owner.write_all("One", {"content": "Two", "expires_at": "2099-01-01T00:00:00Z"})
    first, text = atlas.get("catalog", limit=1), atlas.get("document", id=named(memory))
    owner.write("Three")
    assert atlas.refusal("catalog", 409, cursor=first["next_cursor"]) == "revision_drift"
    atlas.get("document", id=named(memory), revision=text["revision"])
    page = owner.browser().get(f"/vaults/{owner.vault}/atlas/catalog/", {"limit": 1})
    owner.write("Four")
    more = re.search(r'hx-get="([^"]*cursor[^"]*)', page.text)[1].replace("&amp;", "&")
    assert ">Two<" in owner.browser().get(more).text
    revision = atlas.get("catalog")["revision"]
    later(days=365 * 80)
    assert atlas.refusal("catalog", 409, revision=revision) == "revision_drift"


def test_reads_take_no_more_queries_as_a_vault_grows(owner):
    atlas, hub = Atlas.of(owner), owner.write("The hub", title="Hub")

    def queries(numbers):
        owner.write_all(*({"content": f"Ferry {n} [[Hub]]", "thread": f"t{n}"} for n in numbers))
        with CaptureQueriesContext(connection) as captured:
            for route, query in (("outline", {}), ("catalog", {}), ("search", {"q": "ferry"}), ("dialogue", {})):
                atlas.get(route, **query)
            atlas.get("graph", focus=named(hub))
        return len(captured)

    assert queries(range(3)) == queries(range(3, 15))
