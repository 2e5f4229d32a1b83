import json
import os
import re
import shutil
from urllib.parse import unquote

import pytest
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from hypothesis import given, settings
from hypothesis import strategies as st

from projections.atlas.folder.tree import Disk
from projections.atlas.text import Needle
from tests.atlas.reading import DECOY, jsonl

MIB = 2**20
READS = [
    ("catalog", {}),
    ("search", {"q": "Wren"}),
    ("graph", {"focus": "world"}),
    ("history", {"id": "identity"}),
    ("document", {"id": "identity"}),
]


def topic(root, name, text):
    (root / f"memory/knowledge/{name}.md").write_bytes(text if isinstance(text, bytes) else text.encode())
    return f"knowledge:{name}"


def moved(cursor, offset):
    return urlsafe_base64_encode(json.dumps([*json.loads(urlsafe_base64_decode(cursor))[:-1], offset]).encode())


def once_opening(monkeypatch, name, action, after=False):
    """Act just before the first read of a file, or just after it."""
    read, waiting = Disk.read, [action]

    def reading(self, path, size):
        data = read(self, path, size) if after else None
        if path.endswith(name) and waiting:
            waiting.pop()()
        return data if after else read(self, path, size)

    monkeypatch.setattr(Disk, "read", reading)


def test_pages_never_split_a_character(atlas, root):
    id = topic(root, "wide", text := "a€😀é\n" * 3)
    reply = atlas.get("document", id=id, limit=2)
    first, pages = reply, [reply["content"]]
    while not reply["complete"]:
        reply = atlas.get("document", id=id, limit=2, cursor=reply["next_cursor"], revision=reply["revision"])
        pages.append(reply["content"])
    assert ("".join(pages), pages[:2]) == (text, ["a€", "😀"])
    cursor, revision = first["next_cursor"], first["revision"]
    assert atlas.refusal("document", 400, id=id, cursor=cursor) == "revision_required"
    for bad in (moved(cursor, 2), moved(cursor, 999), moved(cursor, -1), moved(cursor, "1"), "e30", "%", "a" * 4097):
        assert atlas.refusal("document", 400, id=id, cursor=bad, revision=revision) == "invalid_cursor"
    assert atlas.refusal("document", 400, id="world", cursor=cursor, revision=revision) == "invalid_cursor"


def test_bad_requests_have_codes(atlas):
    for route, query, status, code in [
        ("catalog", {"path": "x"}, 400, "unknown_parameter"),
        ("document", {}, 400, "missing_parameter"),
        ("catalog", {"limit": 201}, 400, "invalid_limit"),
        ("search", {"q": "a", "case_sensitive": "maybe"}, 400, "invalid_boolean"),
        ("search", {"q": "a" * 129}, 400, "invalid_query"),
        ("search", {"q": ""}, 400, "invalid_query"),
        ("document", {"id": "../settings.json"}, 400, "invalid_source_id"),
        ("document", {"id": "knowledge:index-full"}, 404, "source_not_found"),
        ("settings", {}, 404, "route_not_found"),
    ]:
        assert atlas.refusal(route, status, **query) == code
    assert atlas.client.post("/api/v1/atlas/catalog").status_code == 405
    assert atlas.client.get("/api/v1/atlas/catalog")["Cache-Control"] == "no-store"
    for address in ("/", "/healthz", "/static/favicon.svg"):
        assert atlas.client.get(address, headers={"Host": "example.org"}).json()["code"] == "unknown_host"


@pytest.mark.parametrize(("route", "query"), READS)
def test_a_revision_follows_content_and_not_times(atlas, root, route, query):
    file, revision = root / "memory/identity.md", atlas.get(route, **query)["revision"]
    os.utime(file, (5, 5))
    atlas.get(route, **query, revision=revision)
    file.write_text(file.read_text().replace("Wren", "Wron"))
    os.utime(file, (5, 5))
    refused = atlas.get(route, 409, **query, revision=revision)
    assert (refused["code"], refused["revision"]) == ("revision_drift", atlas.get(route, **query)["revision"])


def test_the_graph_moves_with_any_journal_and_a_cursor_with_its_list(atlas, root):
    journal, cursor = root / "memory/knowledge_journal.jsonl", atlas.get("catalog", limit=1)["next_cursor"]
    kept, revisions = journal.read_text(), []
    for change in (str, lambda: journal.write_text(""), journal.unlink, lambda: journal.write_text(kept)):
        change()
        revisions.append(atlas.get("graph", focus="world")["revision"])
    assert len(set(revisions)) == 3 and revisions[0] == revisions[3]
    topic(root, "new", "")
    assert atlas.refusal("catalog", 409, cursor=cursor) == "revision_drift"


def test_the_catalog_moves_when_a_history_goes(atlas, root):
    revision = atlas.get("catalog")["revision"]
    (root / "memory/identity_journal.jsonl").unlink()
    assert atlas.refusal("catalog", 409, revision=revision) == "revision_drift"


@pytest.mark.parametrize(("route", "query"), READS[:4])
def test_a_file_that_changes_mid_request_is_a_conflict(atlas, root, monkeypatch, route, query):
    file = root / "memory/identity.md"
    once_opening(monkeypatch, "identity.md", lambda: file.write_text(file.read_text().swapcase()), after=True)
    assert atlas.refusal(route, 409, **query) == "revision_drift"
    atlas.get(route, **query)


def test_a_file_that_grows_as_it_is_opened_is_a_conflict(atlas, root, monkeypatch):
    once_opening(monkeypatch, "identity.md", lambda: (root / "memory/identity.md").write_text("x" * 999))
    assert atlas.refusal("document", 409, id="identity") == "revision_drift"


@pytest.mark.parametrize(
    "swapped", ["projects/spring-swap/knowledge/venue.md", "projects/spring-swap/knowledge", "projects"]
)
def test_a_link_that_is_swapped_in_is_not_followed(atlas, root, monkeypatch, swapped):
    outside = shutil.copytree(root, root.parent / "outside")
    venue = outside / "projects/spring-swap/knowledge/venue.md"
    venue.write_text(DECOY.ljust(venue.stat().st_size))

    def swap():
        (root / swapped).rename(root.parent / "aside")
        (root / swapped).symlink_to(outside / swapped)

    once_opening(monkeypatch, "identity.md", swap)
    assert atlas.refusal("search", 409, q="decoy") == "revision_drift"
    assert atlas.every("search", q="decoy") == []
    assert atlas.refusal("document", 404, id="project:spring-swap:knowledge:venue") == "source_not_found"
    assert len(atlas.gaps("catalog")) == 3


def test_links_and_special_files_are_listed_as_unread(atlas, root):
    for name in ("identity.md", "WORLD.md", "knowledge_history.jsonl"):
        (root / "memory" / name).unlink()
    (root / "memory/identity.md").symlink_to(root / "settings.json")
    (root / "memory/knowledge_history.jsonl").symlink_to(root / "logs/chat.jsonl")
    os.mkfifo(root / "memory/WORLD.md")
    unread = {item["id"]: item["read_error"] for item in atlas.every("catalog") if item["revision"] is None}
    assert unread == {"identity": "unreadable", "world": "unreadable"}
    assert atlas.refusal("document", 409, id="identity") == "unreadable"
    assert ("knowledge_history.jsonl", "unreadable") in atlas.gaps("history", id="knowledge:germination")


def test_a_root_that_goes_or_becomes_a_link_fails_closed(atlas, root):
    root.rename(root.parent / "moved")
    assert atlas.refusal("catalog", 503) == "invalid_root"
    root.symlink_to(root.parent / "moved")
    assert atlas.refusal("catalog", 503) == "invalid_root"
    assert [atlas.client.get(address).status_code for address in ("/", "/healthz")] == [503, 503]


def test_names_of_secrets_are_withheld_and_harmless_ones_shown(atlas, root):
    harmless = ["authors", "secretary", "tokenizers", "possessions"]
    secret = ["api-token", "githubtoken", "Auth", "authorization", "author-secrets", "private_key", "site.pem", "a b"]
    for name in harmless + secret:
        topic(root, name, DECOY if name in secret else "Fine.")
    assert {id for id in atlas.ids() if id.removeprefix("knowledge:") in harmless + secret} == {
        f"knowledge:{name}" for name in harmless
    }
    assert atlas.gaps("search", q="decoy")["memory/knowledge", "entry_excluded"] == 1 + len(secret)


def test_bad_lines_are_gaps_and_the_rest_is_read(atlas, root):
    good = jsonl({"ts": 7, "type": ["x"], "old_content": "a", "new_content": "b", "content_digested": "true"}).encode()
    bad = [b"{", b"[1]", b'{"a": NaN}', b'{"a": 1e999}', b'{"a": "\\ud800"}', b'{"a": "\xff"}']
    bad += [b'{"a":' + b"[" * 64 + b"]" * 64 + b"}", b"[" * 30_000, b'{"a": "' + b"x" * 2**16 + b'"}']
    (root / "memory/identity_journal.jsonl").write_bytes(b"\r\n".join([*bad, b"", good]))
    assert [event["representation"] for event in atlas.every("history", id="identity")] == ["snapshot"] * 2
    gaps = {reason: n for (scope, reason), n in atlas.gaps("history", id="identity").items() if "identity" in scope}
    assert gaps.pop("malformed_json") + gaps.pop("malformed_record") == 7
    assert gaps == {"invalid_utf8": 1, "line_too_large": 1}
    (root / "memory/identity_journal.jsonl").write_bytes(good * 10_002)
    gaps = atlas.gaps("history", id="identity")
    assert (gaps["identity_journal.jsonl", "record_scan_limit"], gaps["history", "record_limit"]) == (2, 10_000)


def test_odd_dialogue(atlas, root):
    blocks, meta = root / "memory/dialogue_blocks.json", root / "memory/dialogue_meta.json"
    blocks.write_text(json.dumps([{"content": "€" * 3000, "type": {}}, 7, {}, {"content": "", "gap_id": "gap:1"}]))
    meta.write_text("[")
    reply = atlas.get("dialogue")
    assert [(b["type"], len(b["content"]), b["truncated"]) for b in reply["blocks"]] == [
        ("unknown", 2730, True),
        ("gap", 0, False),
    ]
    assert (reply["meta"]["reason"], reply["gaps"][0]["count"]) == ("malformed_json", 2)
    blocks.write_text("{}")
    meta.unlink()
    assert atlas.gaps("dialogue") == {("dialogue_blocks.json", "malformed_array"): 1}
    assert atlas.get("dialogue")["meta"]["reason"] == "missing"


def test_invalid_utf8_and_oversized_files_are_refused(atlas, root):
    latin, huge = topic(root, "latin", b"caf\xe9"), topic(root, "huge", "caf" * 2 * MIB)
    assert atlas.refusal("document", 409, id=latin) == "invalid_utf8"
    assert atlas.refusal("document", 413, id=huge) == "file_too_large"
    assert atlas.gaps("search", q="caf").keys() >= {(latin, "invalid_utf8"), (huge, "file_too_large")}
    assert atlas.every("search", q="caf") == []
    escaped = topic(root, "escaped", "\x01" * 2**16)
    assert atlas.refusal("document", 413, id=escaped, limit=2**16) == "response_too_large"


def test_reading_stops_at_the_first_file_past_the_budget(atlas, root):
    for name in ("a1", "a2", "a3"):
        topic(root, name, "x" * 3 * MIB)
    read = [item["id"] for item in atlas.every("catalog") if item["revision"]]
    assert read == ["deep_review", "dialogue", "identity", "knowledge:a1", "knowledge:a2"]
    assert atlas.gaps("catalog")["catalog", "revision_scan_limit"] == 13
    assert atlas.gaps("search", q="Wren")["search", "byte_scan_limit"] == 13
    assert ("graph", "revision_scan_limit") in atlas.gaps("graph", focus="knowledge:a3")
    for store in ("knowledge_history.jsonl", "knowledge_journal.jsonl"):
        (root / "memory" / store).write_text("x" * 3 * MIB)
    assert atlas.refusal("history", 413, id="knowledge:a1") == "read_budget_exhausted"


def test_too_many_files_and_hits_are_gaps(atlas, root):
    topic(root, "0", "q" * 10_200)
    cursor = atlas.get("search", q="q")["next_cursor"]
    deepest = atlas.get("search", q="q", cursor=moved(cursor, 10_000))
    assert deepest["next_cursor"] is None and "page_limit_reached" in str(deepest["gaps"])
    assert atlas.refusal("search", 400, q="q", cursor=moved(cursor, 10_001)) == "invalid_cursor"
    for number in range(2010):
        topic(root, f"t{number}", "[[identity]]")
    gaps = atlas.gaps("search", q="q")
    assert gaps["search", "file_scan_limit"] == 1800
    assert gaps.keys() >= {("discovery", "entry_scan_limit"), ("catalog", "source_limit")}
    graph = atlas.get("graph", focus="identity", limit=10)
    assert len(graph["backlinks"]) == 9 and "edge_limit" in str(graph["gaps"])


def test_the_reader_links_exactly_what_the_graph_does_and_markup_stays_text(atlas, root):
    text = """[[patterns#x|a]] [b](<../WORLD.md> "t") [c](patterns) [d](/memory/identity.md) [e](..\\identity.md)
        \\[[identity]] `[[registry]]` ![f](../registry.md) [g](gone.md) [[knowledge:gone]] [h](javascript:alert(1))
        [i][ref] <script>alert(1)</script> [[patterns]] ![[a.PNG]]\n\n[ref]: germination.md\n\n    [[scratchpad]]\n"""
    id = topic(root, "links", text.replace("\n        ", " "))
    assert atlas.edges(id) == [("markdown_link", "world"), ("wiki_link", "knowledge:patterns")]
    assert [link["target"] for link in atlas.get("graph", focus=id)["dangling"]] == ["gone.md", "knowledge:gone"]
    prose = atlas.client.get("/document/", {"id": id}).text.partition('class="prose"')[2].partition("</article>")[0]
    assert set(map(unquote, re.findall('href="([^"]*)', prose))) == {
        "/document/?id=world",
        "/document/?id=knowledge:patterns",
    }
    assert "<script" not in prose and "<img" not in prose


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text("aSsßẞİiﬃfΣς😀\n", max_size=30), st.text("aSsßifσ😀", min_size=1, max_size=3))
def test_hits_stand_where_they_say(text, query):
    hits, lines = list(Needle(query, False).hits(text)), text.split("\n")
    assert {hit.line for hit in hits} == {n for n, line in enumerate(lines, 1) if query.casefold() in line.casefold()}
    for hit in hits:
        matched = hit.excerpt[hit.match_start : hit.match_end]
        assert lines[hit.line - 1][hit.column - 1 :].startswith(matched) and hit.excerpt == lines[hit.line - 1]
        assert query.casefold() in matched.casefold() and len(matched) <= len(query.casefold())
