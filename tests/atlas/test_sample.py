import hashlib
import os
import re
from collections import Counter

from tests.atlas.reading import DECOY

SWAP = "project:spring-swap"
GERMINATION, COLD, PATTERNS, BACKLOG = (
    f"knowledge:{name}" for name in ("germination", "cold-storage", "patterns", "improvement-backlog")
)
GLOBAL = ["deep_review", "dialogue", "identity", COLD, GERMINATION, BACKLOG, PATTERNS]
GLOBAL += ["reflections", "registry", "scratchpad", "world"]
IN_PROJECT = [f"{SWAP}:{name}" for name in ("journal", "knowledge:venue", "reflections", "workpad")]
GAPS = {("memory/knowledge", "entry_excluded"): 1, ("memory/knowledge/index-full.md", "derived_excluded"): 1}


def test_the_catalog_has_fifteen_sources_with_their_natures(atlas, root):
    assert atlas.ids(limit=4) == sorted(GLOBAL + IN_PROJECT)
    assert (atlas.ids(scope="global"), atlas.ids(scope=SWAP)) == (GLOBAL, IN_PROJECT)
    items = {item["id"]: item for item in atlas.every("catalog")}
    expected = hashlib.sha256(b"identity\0" + (root / "memory/identity.md").read_bytes()).hexdigest()
    assert items["identity"]["revision"] == atlas.get("document", id="identity")["revision"] == expected
    assert [id for id in items if not items[id]["compare_supported"]] == [BACKLOG]
    some = ("identity", "scratchpad", "dialogue", "reflections", f"{SWAP}:knowledge:venue")
    assert [(items[id]["nature"], items[id]["history"]) for id in some] == [
        ("authored", "mixed"),
        ("generated", "mixed"),
        ("summary", "none"),
        ("evidence", "activity"),
        ("authored", "unavailable"),
    ]


def test_there_are_29_edges_and_one_dangling_link(atlas):
    graphs = [atlas.get("graph", focus=id) for id in atlas.ids()]
    edges = [edge for graph in graphs for edge in graph["edges"]]

    def pairs(kind):
        return {(edge["source"], edge["target"]) for edge in edges if edge["kind"] == kind}

    assert len(edges) == 29
    assert pairs("markdown_link") == {
        *(("identity", PATTERNS), (GERMINATION, COLD), (GERMINATION, "dialogue"), (COLD, PATTERNS)),
        *(("registry", "reflections"), ("deep_review", BACKLOG)),
        *((f"{SWAP}:workpad", f"{SWAP}:journal"), (f"{SWAP}:workpad", GERMINATION)),
    }
    assert pairs("wiki_link") == {
        *(("identity", GERMINATION), (COLD, GERMINATION), (PATTERNS, GERMINATION), (GERMINATION, COLD)),
        *(("registry", f"{SWAP}:workpad"), (f"{SWAP}:workpad", f"{SWAP}:knowledge:venue")),
    }
    assert pairs("journal_source_ref") == {("scratchpad", GERMINATION)}
    tasks = Counter(edge["basis"] for edge in edges if edge["kind"] == "shared_task_id")
    assert tasks == {"shared task_id a1000003": 6, "shared task_id a1000004": 2, "shared task_id b2000001": 6}
    assert all(edge["evidence"]["source_excerpt"] for edge in edges)
    assert [link["target"] for graph in graphs for link in graph["dangling"]] == ["seed-scarification"]
    back = [(edge["source"], edge["target"], edge["kind"]) for graph in graphs for edge in graph["backlinks"]]
    assert sorted(back) == sorted((e["source"], e["target"], e["kind"]) for e in edges if e["kind"] != "shared_task_id")


def test_every_route_but_dialogue_states_the_two_gaps(atlas):
    for route, query in [
        *(("catalog", {}), ("outline", {}), ("search", {"q": "a"}), ("graph", {"focus": "world"})),
        *(("document", {"id": "world"}), ("history", {"id": "identity"})),
    ]:
        assert atlas.gaps(route, **query) == GAPS
    assert atlas.gaps("dialogue") == {}
    venue = f"{SWAP}:knowledge:venue"
    assert atlas.gaps("history", id=venue) == GAPS | {(venue, "history_unavailable"): 1}


def test_a_gap_in_the_dialogue_is_known_by_its_marks(atlas):
    blocks = atlas.every("dialogue", "blocks", limit=3)
    assert [(block["type"], bool(block["gap_id"])) for block in blocks] == [
        *(("era", False), ("gap", False), ("summary", False), ("gap", True))
    ]
    assert atlas.get("dialogue")["meta"]["chat_log_signature"]["size"] == 89


def test_history_has_snapshots_only_where_the_text_is_whole(atlas):
    found = {id: Counter(e["representation"] for e in atlas.every("history", id=id, limit=4)) for id in atlas.ids()}
    assert {id: counts for id, counts in found.items() if counts} == {
        "identity": {"digest_preview": 1, "snapshot": 2},
        "scratchpad": {"snapshot": 7, "activity": 3},
        GERMINATION: {"snapshot": 4, "activity": 2},
        COLD: {"snapshot": 2, "activity": 1},
        PATTERNS: {"snapshot": 2},
        BACKLOG: {"activity": 1},
        "reflections": {"activity": 3},
        f"{SWAP}:journal": {"activity": 3},
        f"{SWAP}:reflections": {"activity": 1},
    }
    summaries = [event["summary"] for event in atlas.every("history", id="reflections")]
    assert summaries == ["task reflection", "task reflection", "project reflection pointer"]


def test_two_snapshots_have_a_diff_and_a_digest_has_none(atlas):
    digested, old, new = (event["event_id"] for event in atlas.every("history", id="identity"))
    assert atlas.get("history/event", id="identity", event_id=new)["content"].endswith("[[knowledge:germination]].\n")
    parts = atlas.get("history/diff", id="identity", old=old, new=new)["parts"]
    assert [part["text"].split()[:3] for part in parts if part["kind"] in ("new", "gone")] == [
        ["My", "recurring", "mistakes"]
    ]
    assert not atlas.get("history/diff", id="identity", old=new, new="current")["changed"]
    assert atlas.refusal("history/diff", 409, id="identity", old=digested, new=new) == "no_snapshot"
    assert atlas.refusal("history/event", 404, id="identity", event_id="f00") == "event_not_found"


def test_search_is_literal_and_folds_case(atlas):
    hits = atlas.every("search", q="parsnip", limit=2)
    assert Counter(hit["id"] for hit in hits) == {"dialogue": 2, "reflections": 1, "scratchpad": 2}
    [hit] = atlas.every("search", q="strasse")
    assert (hit["line"], hit["column"], hit["excerpt"][hit["match_start"] : hit["match_end"]]) == (6, 51, "Straße")
    for query in ({"q": "decoy"}, {"q": "strasse", "case_sensitive": "true"}, {"q": "pars.ip"}):
        assert atlas.every("search", **query) == []


def test_every_page_shows_no_decoy_and_leaves_the_folder_as_it_was(atlas, root):
    def state():
        paths = [root, *root.rglob("*")]
        return {path: (path.stat().st_mtime_ns, path.stat().st_ctime_ns, path.stat().st_size) for path in paths}

    files = [path for path in root.rglob("*") if path.is_file()]
    contents = [path.read_bytes() for path in files]
    for path in files:
        os.utime(path, (1, 2))
    before, waiting, seen = state(), ["/", "/search/?q=e"], set()
    while waiting:
        seen.add(address := waiting.pop())
        response = atlas.client.get(address)
        assert response.status_code == 200 and DECOY not in response.text, address
        linked = {link.replace("&amp;", "&") for link in re.findall(r'href="(/(?!static)[^"#]*)', response.text)}
        waiting += linked - seen - set(waiting)
    assert len(seen) > 3 * 15
    if hasattr(os, "O_NOATIME"):
        assert {path.stat().st_atime for path in files} == {1}
    assert (state(), [path.read_bytes() for path in files]) == (before, contents)


def test_the_pages_say_what_they_do_not_show(atlas):
    def page(address):
        return atlas.client.get(address).text

    assert "venue" not in page("/") and "Raw chat" in page("/") and "venue" in page(f"/?scope={SWAP}")
    assert "No provable edges" in page("/graph/?focus=world")
    assert "no timeline and no diff" in page("/history/?id=deep_review")
    assert "only digests, so there is no diff" in page(f"/history/?id={BACKLOG}")
    assert "digest only: no diff" in page("/history/?id=identity")
    assert re.findall(r'class="block (\w+)', page("/dialogue/")) == ["era", "gap", "summary", "gap"]
