"""The starfield's data, as its page fetches and changes it."""

import json
from datetime import timedelta
from random import Random
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from vault.accounts.models import Account
from vault.db.scope import scope
from vault.stars import kin
from vault.stars.models import Position

STAR = ("id", "title", "type", "pinned", "project", "tags", "at", "x", "y", "hold", "canon")


class Tab:
    """An open starfield, which keeps its copy of the sky as the script does."""

    def __init__(self, person):
        self.client, self.base = person.browser(), f"/vaults/{person.vault}/starfield/"
        self.rows, self.checksums, self.pulse = {"stars": {}, "lines": {}}, "", None

    def send(self, method, path, expect=200, **body):
        reply = self.client.generic(method, self.base + path, json.dumps(body) if body else "", "application/json")
        assert reply.status_code == expect, reply.content
        return reply.json()

    def poll(self):
        """The rows that were sent, or None if the pulse said that nothing changed."""
        if self.send("GET", "pulse/")["pulse"] == self.pulse:
            return None
        reply = self.send("GET", f"sky/?have={self.checksums}")
        self.pulse, self.checksums = reply["pulse"], reply["checksums"]
        for kind, rows in self.rows.items():
            kept = {id: row for id, row in rows.items() if int(id[:2], 16) not in reply[kind]["sectors"]}
            self.rows[kind] = kept | {row[0]: row for row in reply[kind]["rows"]}
        return reply["stars"]["rows"] + reply["lines"]["rows"]

    @property
    def stars(self):
        self.poll()
        return {row[1]: dict(zip(STAR, row, strict=True)) for row in self.rows["stars"].values()}

    def where(self, title):
        return tuple(self.stars[title][key] for key in ("x", "y", "hold"))

    def place(self, memory, x, y, hold, expect=200):
        return self.send("POST", "positions/", expect, places=[[memory["id"], x, y, hold]]).get("stored")

    def kin(self):
        title = {star["id"]: title for title, star in self.stars.items()}
        reply = self.send("POST", "kin/", memories=list(title))
        return {title[id]: [title[each] for each in near] for id, near in reply["nearest"].items()}, reply["waiting"]


def test_a_poll_fetches_only_what_changed(owner, agent):
    owner.write_all(*(f"Note {n}" for n in range(300)))
    tab = Tab(owner)
    assert len(tab.poll()) == 300
    assert tab.poll() is None
    new = agent.write("Seen at dusk", type="fact", tags=["owl"])
    sent = tab.poll()
    assert new["id"] in [row[0] for row in sent] and {row[0][:2] for row in sent} == {new["id"][:2]}
    assert len(tab.stars) == 301 and tab.stars["Seen at dusk"]["tags"] == ["owl"]


def test_an_open_page_agrees_with_the_graph_after_any_changes(owner, no_model):
    random, tab, ids = Random(1), Tab(owner), []
    for step in range(50):
        one, other = random.sample(ids, 2) if len(ids) > 3 else (None, None)
        match random.choice(["write", "edit", "connect", "trash", "restore", "erase"]) if one else "write":
            case "write":
                ids.append(owner.write(f"See [[Note {random.randrange(12)}]]", title=f"Note {step % 12}")["id"])
            case "edit":
                owner.send("PATCH", f"memories/{one}", {"title": f"Note {random.randrange(12)}"})
            case "connect":
                owner.send("POST", "connections", {"source": one, "target": other, "label": "near"})
            case "trash":
                owner.delete(f"memories/{one}")
            case "restore":
                owner.post(f"memories/{one}/restore")
            case "erase":
                owner.delete(f"memories/{ids.pop(ids.index(one))}?erase=true")
        tab.poll()
        graph = owner.get("graph")
        assert sorted(row[:2] for row in tab.rows["stars"].values()) == sorted(
            [node["id"], node["title"]] for node in graph["nodes"]
        )
        assert set(tab.rows["lines"]) == {edge["id"] for edge in graph["edges"]}


def test_a_connection_made_in_the_background_shows(owner):
    owner.write_all({"title": "Harbour Lights"}, "We sailed past the Harbour Lights at dusk")
    tab = Tab(owner)
    tab.poll()
    assert tab.rows["lines"] == {}
    owner.settle()
    tab.poll()
    assert len(tab.rows["lines"]) == len(owner.get("graph")["edges"]) > 0


def test_a_star_goes_when_it_expires(owner, later):
    owner.write("Milk", expires_at=(timezone.now() + timedelta(hours=1)).isoformat())
    tab = Tab(owner)
    assert list(tab.stars) == ["Milk"]
    later(hours=2)
    assert tab.stars == {}


def test_only_the_evidence_of_standing_canon_is_marked(owner):
    tab, proposal = Tab(owner), owner.propose("At nine")
    assert not tab.stars["At nine"]["canon"]
    record = owner.ratify(proposal)["record"]
    assert tab.stars["At nine"]["canon"]
    owner.canonise("At ten", operation="supersede", target=record["id"])
    assert {title: star["canon"] for title, star in tab.stars.items()} == {"At nine": False, "At ten": True}


def test_the_first_layout_stands_and_a_drag_beats_any(owner, teammate):
    memory, mine, theirs = owner.write("Vega"), Tab(owner), Tab(teammate)
    revision = owner.get()["revision"]
    holds = ["provisional", "provisional", "settled", "settled", "provisional", "dragged", "settled", "dragged"]
    for x, (hold, stands) in enumerate(zip(holds, [0, 1, 2, 2, 2, 5, 5, 7], strict=True)):
        assert mine.place(memory, x, -1.5, hold) == (stands == x)
        assert theirs.where("Vega") == (stands, -1.5, holds[stands])
    assert owner.get()["revision"] == revision


def test_rearranging_spares_dragged_stars_until_they_are_let_go(owner):
    tab, (vega, deneb) = Tab(owner), owner.write_all("Vega", "Deneb")
    tab.place(vega, 1, 2, "dragged")
    tab.place(deneb, 3, 4, "settled")
    tab.poll()
    tab.send("DELETE", "positions/")
    assert (tab.where("Vega"), tab.where("Deneb")) == ((1, 2, "dragged"), (3, 4, "provisional"))
    tab.send("DELETE", f"positions/?memory={vega['id']}")
    assert tab.where("Vega") == (1, 2, "provisional")


def test_a_position_survives_the_trash_and_goes_with_erasure(owner):
    tab, memory = Tab(owner), owner.write("Vega")
    tab.place(memory, 1, 2, "dragged")
    owner.delete(f"memories/{memory['id']}")
    owner.post(f"memories/{memory['id']}/restore")
    assert tab.where("Vega") == (1, 2, "dragged")
    owner.delete(f"memories/{memory['id']}?erase=true")
    with scope(owner.vault_key):
        assert not Position.objects.exists()


def test_a_reader_changes_nothing(owner):
    vega, deneb = owner.write_all("Vega", "Deneb")
    line = owner.post("connections", source=vega["id"], target=deneb["id"])
    tab = Tab(owner.invite("reader"))
    assert tab.send("GET", f"memories/{vega['id']}/")["connections"] == [line]
    tab.place(vega, 1, 2, "dragged", 403)
    tab.send("DELETE", "positions/", 403)
    tab.send("PATCH", f"memories/{vega['id']}/", 403, revision=1, changes={"title": "Mine"})
    tab.send("POST", "connections/", 403, source=deneb["id"], target=vega["id"])
    tab.send("DELETE", f"connections/{line['id']}/", 403)


def test_a_limited_member_finds_nothing_of_other_projects(owner):
    hidden, _, seen = owner.write_all(
        {"content": "Bees make honey", "project": "secret"}, "Wasps make paper", "Bees make honey and wax"
    )
    owner.post("connections", source=seen["id"], target=hidden["id"])
    owner.canonise("Bees make honey", project="secret", evidence=[{"memory": seen["id"], "quote": "Bees make honey"}])
    owner.settle()
    member = owner.invite("writer")
    tab = Tab(member)
    assert len(tab.stars) == 3 and tab.stars[seen["title"]]["canon"]
    owner.patch(f"members/{member.id}", projects=["open"])
    assert [star["canon"] for star in tab.stars.values()] == [False, False] and tab.rows["lines"] == {}
    assert hidden["id"] not in str(tab.send("POST", "kin/", memories=[hidden["id"], seen["id"]]))
    assert tab.send("GET", "search/?query=honey") == {"ids": [seen["id"]]}
    assert tab.send("GET", f"memories/{seen['id']}/")["connections"] == []
    assert tab.place(hidden, 1, 2, "dragged") == 0
    tab.send("GET", f"memories/{hidden['id']}/", 404)
    tab.send("DELETE", "positions/", 403)


def test_a_write_needs_a_session_and_its_csrf_token(owner, outsider, agent):
    tab, memory = Tab(owner), owner.write("Vega")
    Tab(outsider).send("GET", "sky/", 404)
    assert agent.client.get(f"{tab.base}sky/").json()["code"] == "signed_out"
    forged = Client(enforce_csrf_checks=True)
    forged.force_login(Account.objects.get(email=owner.email))
    body = {"places": [[memory["id"], 1, 2, "dragged"]]}
    assert forged.post(f"{tab.base}positions/", body, "application/json").status_code == 403


@pytest.mark.parametrize("bad", [[1e7, 0, "dragged"], ["nan", 0, "dragged"], [0, None, "dragged"], [0, 0, "x"], [0]])
def test_a_bad_place_stores_nothing(owner, bad):
    tab, memory = Tab(owner), owner.write("Vega")
    reply = tab.send("POST", "positions/", 400, places=[[memory["id"], 1, 2, "dragged"], [str(uuid4()), *bad]])
    assert reply["detail"].startswith("places") and tab.where("Vega") == (None, None, None)


def test_bad_requests_are_refused_with_their_cause(owner):
    tab = Tab(owner)
    assert "have" in tab.send("GET", "sky/?have=zz", 400)["errors"]
    assert "U+0000" in tab.send("GET", "search/?query=%00", 400)["detail"]
    assert "JSON" in tab.send("POST", "kin/", 400)["detail"]
    assert tab.send("POST", "kin/", memories=["nothing"]) == {"nearest": {}, "waiting": []}


def test_an_edit_of_an_older_revision_is_not_stored(owner, teammate):
    tab, path = Tab(owner), f"memories/{owner.write('Vega')['id']}"
    teammate.patch(path, content="Theirs")
    reply = tab.send("PATCH", f"{path}/", revision=1, changes={"content": "Mine"})
    assert (reply["conflict"], reply["content"], reply["revision"]) == (True, "Theirs", 2)
    reply = tab.send("PATCH", f"{path}/", revision=2, changes={"content": "**Mine** <script>"})
    assert not reply["conflict"] and reply["html"].strip() == "<p><strong>Mine</strong> &lt;script&gt;</p>"


PAIRS = [
    ("The dog barked at the postman", "A puppy growls when mail arrives"),
    ("Knead the dough and bake the loaf", "Sourdough bread needs a hot oven"),
    ("Interest rates rose again", "The central bank is fighting inflation"),
]


@pytest.mark.parametrize("exact_pairs", [kin.EXACT_PAIRS, 0])
def test_kin_are_nearest_in_meaning_with_no_word_in_common(owner, monkeypatch, exact_pairs):
    monkeypatch.setattr(kin, "EXACT_PAIRS", exact_pairs)
    owner.write_all(*(text for pair in PAIRS for text in pair))
    assert len(Tab(owner).kin()[1]) == 6
    owner.settle()
    nearest, waiting = Tab(owner).kin()
    assert waiting == []
    right = [nearest.get(one, [None])[0] == other for pair in PAIRS for one, other in (pair, pair[::-1])]
    assert sum(right) >= (6 if exact_pairs else 4)


def test_without_embeddings_kin_share_rare_words_or_tags(owner, no_model):
    tagged = [{"content": text, "tags": ["garden"]} for text in ("Prune roses", "Water beans")]
    owner.write_all("Kiln fired", "Kiln cracked", *tagged, "Alone")
    nearest, waiting = Tab(owner).kin()
    assert waiting == [] and nearest == {
        "Kiln fired": ["Kiln cracked"],
        "Kiln cracked": ["Kiln fired"],
        "Prune roses": ["Water beans"],
        "Water beans": ["Prune roses"],
    }


def test_the_queries_do_not_grow_with_the_vault(owner):
    tab, counts = Tab(owner), []
    for size in (2, 60):
        made = owner.write_all(*({"title": f"{size}-{n}", "content": f"[[{size}-0]]"} for n in range(size)))
        tab.client.get(tab.base)
        with CaptureQueriesContext(connection) as queries:
            for path in ("", "pulse/", "sky/", f"memories/{made[0]['id']}/"):
                assert tab.client.get(tab.base + path).status_code == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
