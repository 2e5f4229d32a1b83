"""What is private stays so through every operation that spans the vault."""

import json

import pytest
from django.urls import reverse

from tests.archive.archives import export, files_of, restore, rows, sealed, unpacked, upload, with_rows
from tests.people import Person
from tests.personal.rows import EVERY_SCOPE, fill, imported, listed, neighbour_of
from vault.compost.importing import store_lessons

PATHS = ("journal", "compost", "mail", "mail?box=sent", "mail/board", "mail/blocked")


def write_privately(member, word):
    """In each place that is theirs alone. Returns their agent."""
    agent = member.agent(scopes=EVERY_SCOPE)
    member.post("journal", summary=f"About {word}", mood=word)
    agent.patch(f"journal/{agent.post('journal', summary='x', felt=word)['id']}", summary=word)
    member.post("mail", to=agent.id, subject=word, body=f"Dear {word}")
    return agent


def text_of(files):
    return b"".join(files.values()).decode(errors="replace")


def test_an_owner_learns_nothing_of_a_members_private_writing(owner, teammate):
    before = owner.get()["revision"]
    agent = write_privately(teammate, "Fernwhistle")
    events = owner.get("events", cursor=before)["results"]
    assert {each["actor"]["name"] for each in events if each["action"] != "agent.created"} == {"private"}
    assert owner.get(f"agents/{agent.id}/events")["results"] == []
    browser, home = owner.browser(), f"/vaults/{owner.vault}"
    seen = [browser.get(f"{home}/{path}") for path in ("", "journal/", "mail/", f"mail/?mailbox={agent.id}")]
    seen += [
        browser.get(reverse(name, args=[owner.vault])) for name in ("admin:log", "admin:agents", "admin:diagnostics")
    ]
    seen += [browser.get(reverse(name, args=[owner.vault, agent.id])) for name in ("agent", "admin:rollback")]
    assert [(each.status_code, "Fernwhistle" in each.text) for each in seen] == [(200, False)] * len(seen)
    assert not any(owner.post(f"agents/{agent.id}/rollback", dry_run=True).values())
    assert "Fernwhistle" not in text_of(files_of(owner))
    assert text_of(files_of(teammate)).count("Fernwhistle") == 8


def test_it_reaches_no_recall_graph_or_model(owner, teammate, model, tables_with):
    write_privately(owner, "Dunmarrow")
    owner.post("journal", summary="Dunmarrow", shared=True, memories=[owner.write("A memory")["id"]])
    owner.post("mail/board", body="Dunmarrow")
    owner.settle()
    assert model.requests
    assert "Dunmarrow" not in json.dumps([model.requests, owner.get("graph"), owner.recall("Dunmarrow")["memories"]])
    assert tables_with("Dunmarrow") == {"vault_journalentry", "vault_formerentry", "vault_letter", "vault_post"}


def test_erasing_a_subject_takes_only_the_name_from_private_writing_and_does_not_tell(owner, teammate, tables_with):
    agent = write_privately(teammate, "Oakenshaw")
    teammate.post("journal", summary="Something else")

    def erase(subject):
        revision = owner.get()["revision"]
        page = owner.browser().post(f"/vaults/{owner.vault}/settings/erase/", {"subject": subject})
        assert (page.status_code, "About" in page.text.partition("<main")[2]) == (200, False)
        return owner.post("erase", subject=subject), listed(owner, "events", "action", cursor=revision)

    assert erase("Unheardof") == erase("oakenshaw")
    assert tables_with("Oakenshaw") == set()
    assert listed(teammate, "journal", "summary") == ["Something else", "[erased]", "About [erased]"]
    assert listed(agent, "mail", "body") == listed(teammate, "mail", "body", box="sent") == ["Dear [erased]"]
    assert "vault_formerentry" in tables_with("[erased]")
    owner.verify()
    teammate.patch(f"journal/{listed(teammate, 'journal', 'id')[-1]}", shared=True)
    owner.patch(f"members/{teammate.id}", role="curator")
    assert len(listed(restore(teammate, export(teammate)), "journal", "id")) == 3


def test_a_name_is_struck_out_in_each_spelling_and_nothing_else_changes(owner, teammate, tables_with):
    texts = {
        "summary": "Ysolde Marr, YSOLDE-marr ysolde marr… ½ of Ysolde Marrow",
        "felt": "Saw\nＹｓｏｌｄｅ Marr and Ysolde\nMarr",
        "learned": "和Ysolde Marr说",
        "decided": "½",
    }
    entry = teammate.post("journal", **texts, tags=["ysolde_marr", "two words"])
    imported(teammate, store_lessons, {"1": {"type": "soil", "lesson": "Kept", "project": "Ysolde Marr"}})
    owner.post("erase", subject="Ysolde Marr")
    assert teammate.get(f"journal/{entry['id']}") == entry | {
        "summary": "[erased], [erased] [erased]… ½ of Ysolde Marrow",
        "felt": "Saw\n[erased] and [erased]",
        "learned": "和[erased]说",
        "tags": ["[erased]", "two words"],
    }
    assert (listed(teammate, "compost", "lesson"), tables_with("ysolde marr")) == (["Kept"], {"vault_journalentry"})
    owner.post("erase", subject="说")
    assert listed(teammate, "journal", "learned") == ["和[erased][erased]"]
    owner.verify()


@pytest.mark.parametrize("damage", ["UPDATE vault_journalentry SET shared = true", "DELETE FROM vault_journalentry"])
def test_an_erasure_excuses_neither_the_loss_nor_the_sharing_of_private_writing(owner, teammate, owner_sql, damage):
    teammate.post("journal", summary="Met Pellam")
    owner.post("erase", subject="Pellam")
    owner_sql.execute(f"{damage} WHERE vault_id = {owner.vault_key}")
    assert not owner.get("events/verify")["ok"]


def test_erasing_a_subject_lists_what_the_curator_can_read(owner, teammate, tables_with):
    made = {
        "journal_entries": teammate.post("journal", summary="Met Wrenfield", shared=True),
        "letters": owner.post("mail", to=teammate.id, body="Ask Wrenfield"),
        "posts": teammate.post("mail/board", body="Wrenfield is away"),
        "lessons": teammate.post("compost", memory=teammate.write("x")["id"], lesson="Trust Wrenfield"),
    }
    preview = owner.post("erase", subject="Wrenfield", dry_run=True)
    assert {kind: preview[kind] for kind in made} == {kind: [row["id"]] for kind, row in made.items()}
    assert (
        "Met Wrenfield" in owner.browser().post(f"/vaults/{owner.vault}/settings/erase/", {"subject": "wrenfield"}).text
    )
    assert owner.post("erase", subject="Wrenfield") == preview
    assert tables_with("Wrenfield") == set()
    owner.verify()


def test_deleting_an_account_takes_what_was_private_and_leaves_other_peoples_copies(owner, teammate, tables_with):
    write_privately(teammate, "Larkhollow")
    teammate.post("journal", summary="Shared", shared=True)
    teammate.post("mail", to=owner.email, body="Farewell")
    owner.post("mail/blocked", sender=teammate.id)
    teammate.set_password()
    teammate.post("/api/v1/account/delete", password=teammate.PASSWORD)
    assert tables_with("Larkhollow") == tables_with(teammate.email) == set()
    assert listed(owner, "journal", "summary") + listed(owner, "mail", "body") == ["Shared", "Farewell"]
    owner.verify()


def test_a_restore_gives_the_exporter_their_own_and_nobody_elses(owner, teammate):
    ids = fill(owner)
    write_privately(teammate, "Sedgemoor")
    owner.post("mail", vault=neighbour_of(owner).vault, body="In the outbox")

    def everything(person):
        return [[row["id"] for row in person.get(path)["results"]] for path in PATHS]

    copy = restore(Person.new(), export(restore(owner, export(owner))))
    assert everything(copy) == everything(owner)
    assert listed(copy, "mail", "delivery", box="sent") == ["undeliverable", "sent"]
    assert listed(copy, "mail/vaults", "id") == listed(copy.invite("curator"), "journal", "id", shared=False) == []
    copy.patch(f"journal/{ids['journal']}", summary="Still mine")
    copy.settle()
    copy.verify()


@pytest.mark.parametrize(
    ("table", "change"), [("journal_entries", {"shared": True}), ("letters", {"body": "Forged"}), ("posts", None)]
)
def test_an_archive_that_was_tampered_with_is_refused(owner, table, change):
    fill(owner)
    files = unpacked(export(owner))
    changed = [row | change for row in rows(files, table)] if change else []
    assert "does not verify" in upload(owner, sealed(with_rows(files, table, changed))).json()["detail"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE vault_journalentry SET felt = 'x'",
        "UPDATE vault_lesson SET text = 'x'",
        "UPDATE vault_letter SET party_id = NULL",
        "DELETE FROM vault_letter",
    ],
)
def test_verify_finds_damage(owner, owner_sql, damage):
    fill(owner)
    owner.verify()
    owner_sql.execute(f"{damage} WHERE vault_id = {owner.vault_key}")
    assert not owner.get("events/verify")["ok"]
