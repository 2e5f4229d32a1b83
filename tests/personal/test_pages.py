import re

from tests.model import error
from tests.pages.reading import counting_queries, text, words
from tests.people import Person
from tests.personal.rows import EVERY_SCOPE, imported, listed, neighbour_of
from vault.journal.importing import store_entries

MARKUP = '<img src=x onerror="alert(1)">'


class Visitor:
    def __init__(self, person):
        self.client, self.home = person.browser(), f"/vaults/{person.vault}/"

    def get(self, path):
        return self.client.get(self.home + path)

    def post(self, path, **form):
        return self.client.post(self.home + path, form, follow=True)


def test_an_entry_is_written_edited_shared_and_deleted(owner, teammate):
    me, other = Visitor(teammate), Visitor(owner)
    kept, trashed, dropped = (owner.write(title)["id"] for title in ("Kept", "Trashed", "Dropped"))
    form = {"summary": "Frost", "type": "dream", "felt": "Cold\r\n**very**", "memories": [kept, trashed]}
    assert "Dropped" in words(me.post("journal/new/", **form, link=dropped, relink="yes"))
    assert "always private" in words(me.post("journal/new/", **form | {"type": "raw"}, shared="on"), 400)
    assert listed(teammate, "journal", "id") == []
    assert "What I felt Cold very" in words(me.post("journal/new/", **form, link=dropped))
    [id] = listed(teammate, "journal", "id")
    assert other.get(f"journal/{id}/").status_code == other.post(f"journal/{id}/delete/").status_code == 404

    owner.delete(f"memories/{trashed}")
    assert "Cold\n**very**</textarea>" in text(me.get(f"journal/{id}/edit/"))
    me.post(f"journal/{id}/edit/", summary="Thaw", type="dream", memories=[kept])
    owner.post(f"memories/{trashed}/restore")
    entry = teammate.get(f"journal/{id}")
    assert (entry["felt"], [each["title"] for each in entry["memories"]]) == (None, ["Kept", "Trashed"])

    me.post(f"journal/{id}/share/", shared="true")
    assert "Thaw" in words(other.get(f"journal/?memory={kept}"))
    assert other.get(f"journal/{id}/edit/").status_code == 403
    assert "Thaw" not in words(other.post(f"journal/{id}/share/", shared="false"))
    assert "No entries yet" in words(me.post(f"journal/{id}/delete/"))


def test_the_timeline_places_each_mood_by_its_time(owner, teammate):
    days = {1: "calm", 2: "Calm", 11: "tense"}
    records = {str(d): {"summary": "x", "mood": mood, "created_at": f"2020-01-{d:02}"} for d, mood in days.items()}
    imported(owner, store_entries, records)
    teammate.post("journal", summary="x", mood="elated", shared=True)

    def chart():
        return text(Visitor(owner).get("journal/")).partition("<figure")[2].partition("</figure>")[0]

    assert re.findall(r'cx="([\d.]+)%" cy="(\d+)"', chart()) == [("2.00", "30"), ("11.60", "30"), ("98.00", "70")]
    assert "elated" not in chart()
    imported(teammate, store_entries, {"1": {"summary": "x", "mood": "ancient", "created_at": "0001-01-01"}})
    westerner = Visitor(teammate)
    westerner.client.cookies["starkeep_zone"] = "America/Lima"
    assert "ancient 1" in words(westerner.get("journal/"))
    imported(owner, store_entries, {f"more {n}": {"summary": "x", "mood": f"mood {n}"} for n in range(9)})
    assert re.findall(r"<tspan>(\d+)", chart()) == ["2", "1", "1", "1", "1", "1", "5"]


def test_a_prune_is_previewed_drafted_and_undone(owner, model):
    me, memory = Visitor(owner), owner.write("I promised a date")["id"]
    path = f"memories/{memory}/prune/"
    assert path in text(me.get(f"memories/{memory}/"))
    assert "I promised a date" in words(me.get(path))
    assert model.asked("lessons") == []
    model.answers["lessons"] = lambda memory: error(529)
    assert "cannot be reached" in words(me.post(path, draft="yes"), 400)
    model.answers["lessons"] = lambda memory: [{"type": "signal", "lesson": "I look first."}]
    assert "I look first.</textarea>" in text(me.post(path, draft="yes"))
    owner.patch(f"memories/{memory}", content="I promised two")
    assert "I look twice." in words(me.post(path, lesson="I look twice.", type="signal", revision=1), 412)
    assert "Signal I look twice." in words(me.post(path, lesson="I look twice.", type="signal", revision=2))
    assert owner.titles() == []
    me.post(f"compost/{listed(owner, 'compost', 'id')[0]}/undo/")
    assert owner.titles() == ["I promised two"]


def test_mail_is_written_read_answered_and_blocked(owner, teammate):
    me, other = Visitor(owner), Visitor(teammate)
    refused = me.post("mail/new/", to=teammate.id, body="Card 4242 4242 4242 4242")
    assert "4242 4242</textarea>" in text(refused, 400)
    me.post("mail/new/", to=teammate.id, subject="Seeds", body="Any left?")
    assert 'Mail <span class="count">1</span>' in text(other.get("canon/"))
    [id] = listed(teammate, "mail", "id")
    assert re.search(r"Any left\?.*Plenty", words(other.post(f"mail/{id}/", body="Plenty")))
    assert teammate.get("mail/unread") == {"unread": 0}
    assert "Unread: Seeds" in words(other.post(f"mail/{id}/unread/"))
    assert teammate.email in words(me.post("mail/blocked/", sender=teammate.id))
    assert "Nobody is blocked" in words(me.post(f"mail/blocked/{listed(owner, 'mail/blocked', 'id')[0]}/delete/"))
    assert "No letters" in words(other.post(f"mail/{id}/delete/"))
    assert "Seeds" in words(me.get("mail/sent/"))


def test_two_owners_agree_and_write(owner):
    neighbour = Person.new()
    me, other = Visitor(owner), Visitor(neighbour)
    assert "valid UUID" in words(me.post("mail/vaults/", vault="nonsense"), 400)
    assert "waiting for them" in words(me.post("mail/vaults/", vault=neighbour.vault))
    assert "asks to exchange mail" in words(other.get("mail/vaults/"))
    other.post("mail/vaults/", vault=owner.vault)
    assert "on its way" in words(me.post("mail/new/", to=f"vault:{neighbour.vault}", name="", body="Hello"))
    owner.settle()
    assert "another vault" in words(other.get("mail/"))
    assert "No other vault" in words(other.post(f"mail/vaults/{owner.vault}/delete/"))


def test_text_stays_text_and_pages_take_no_more_queries_as_they_fill(owner):
    me, neighbour = Visitor(owner), neighbour_of(owner)
    neighbour.patch("", name=MARKUP)

    def grow():
        agent = owner.agent(scopes=EVERY_SCOPE)
        memory = agent.write(MARKUP)["id"]
        agent.post("compost", memory=agent.write(f"{MARKUP} 2")["id"], lesson=MARKUP)
        agent.post("mail/board", body=MARKUP)
        agent.post("mail", to=owner.email, subject=MARKUP, body=MARKUP)
        neighbour.post("mail", vault=owner.vault, body=MARKUP)
        neighbour.settle()
        texts = dict.fromkeys(("summary", "felt", "mood", "tags", "avatar_prompt"), MARKUP)
        owner.post("journal", **texts, memories=[memory])
        entry = f"journal/{listed(owner, 'journal', 'id')[0]}/"
        paths = ["journal/", entry, f"{entry}edit/", "compost/", f"memories/{memory}/prune/", "mail/", "mail/new/"]
        paths += ["mail/board/", "mail/vaults/", f"mail/{listed(owner, 'mail', 'id')[0]}/"]
        me.get("")
        with counting_queries() as statements:
            for path in paths:
                assert ("&lt;img" in (page := text(me.get(path))), "<img" in page) == (True, False), path
            for path in ("journal", "compost", "mail", "mail/board"):
                owner.get(path)
        return len(statements)

    assert grow() == grow()
