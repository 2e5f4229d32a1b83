from unittest.mock import patch
from uuid import uuid4

import pytest

from tests.people import Person
from tests.personal.rows import EVERY_SCOPE, imported, listed, neighbour_of
from vault import limits
from vault.mail.importing import store_letters, store_posts
from vault.work.tasks import catch_up


def inbox(caller, **query):
    return listed(caller, "mail", "body", **query)


def fates(caller):
    return listed(caller, "mail", "delivery", box="sent")


def newest(caller):
    return caller.get("mail")["results"][0]


def test_a_letter_is_sent_read_and_answered(owner, teammate, outsider):
    sent = owner.post("mail", 201, to=teammate.email.upper(), subject="Seeds", body="Any left?")
    got = newest(teammate)
    assert (got["party"]["name"], got["untrusted"], got["read"], sent["untrusted"]) == (owner.email, True, False, False)
    assert [each.get("mail/unread")["unread"] for each in (teammate, owner)] == [1, 0]
    teammate.patch(f"mail/{got['id']}", read=True)
    assert (teammate.get("mail/unread"), inbox(teammate, unread=True)) == ({"unread": 0}, [])
    teammate.post("mail", reply_to=got["id"], body="Plenty")
    assert newest(owner)["subject"] == "Re: Seeds"
    assert inbox(owner, thread=sent["thread"]) == ["Plenty", "Any left?"]
    for other in (owner, outsider):
        other.get(f"mail/{got['id']}", 404)
        other.post("mail", 404, reply_to=got["id"], body="x")
    assert inbox(owner, mailbox=teammate.id) == []
    owner.delete(f"mail/{sent['id']}")
    assert (inbox(owner, box="sent"), inbox(teammate)) == ([], ["Any left?"])
    owner.verify()


def test_agents_need_the_scope_and_their_sponsor_sees_their_mail(owner, teammate, agent):
    agent.get("mail", 403)
    agent.post("mail", 403, to=owner.email, body="x")
    owner.post("mail", 400, to=agent.id, body="x")
    courier = teammate.agent(scopes=["mail"])
    assert listed(owner, "mail/contacts", "id") == [teammate.id, courier.id]
    owner.post("mail", to="Scribe", body="Hello")
    path = f"mail/{newest(courier)['id']}"
    assert (inbox(teammate), inbox(teammate, mailbox=courier.id), inbox(owner, mailbox=courier.id)) == (
        [],
        ["Hello"],
        [],
    )
    teammate.patch(path, 403, read=True)
    teammate.post("mail", 400, reply_to=newest(courier)["id"], body="In its name")
    courier.delete(path, 403)  # without the delete scope
    teammate.delete(path)


def test_a_reader_receives_but_does_not_send(owner):
    reader = owner.invite("reader")
    owner.post("mail", to=reader.id, body="Welcome")
    assert inbox(reader) == ["Welcome"]
    reader.post("mail", 403, to=owner.email, body="x")
    reader.post("mail/board", 403, body="x")


def test_a_letter_that_cannot_be_sent_says_why(owner, teammate, scribe):
    owner.agent(scopes=["mail"])
    owner.post("agents", name=teammate.email, scopes=["mail"])
    for field, letter in [
        ("to", {}),
        ("to", {"to": owner.email}),
        ("to", {"to": "nobody@example.org"}),
        ("to", {"to": "scribe"}),
        ("body", {"to": teammate.id, "body": ""}),
        ("subject", {"to": teammate.id, "subject": "Card 4242 4242 4242 4242"}),
        ("reply_to", {"to": teammate.id, "reply_to": str(uuid4())}),
    ]:
        assert list(owner.post("mail", 400, **{"body": "x"} | letter)["errors"]) == [field]
    assert fates(owner) == []
    sent = owner.post("mail", to=teammate.email, body="x")
    assert sent["party"]["id"] == teammate.id  # not the agent of that name
    owner.delete(f"members/{teammate.id}")
    assert owner.post("mail", 409, reply_to=sent["id"], body="x")["code"] == "no_mailbox"


def test_a_block_covers_both_sides_agents_and_is_not_told(owner, teammate, scribe):
    block = owner.post("mail/blocked", 201, sender=teammate.id)
    assert (owner.post("mail/blocked", 200, sender=teammate.id), block["name"]) == (block, teammate.email)
    for sender in (teammate, teammate.agent(scopes=["mail"])):
        assert [sender.post("mail", to=to, body="No")["delivery"] for to in (owner.email, scribe.id)] == ["sent"] * 2
    assert inbox(owner) == inbox(scribe) == listed(teammate, "mail/blocked", "id") == []
    for other in (teammate, scribe):
        other.delete(f"mail/blocked/{block['id']}", 404)
    owner.post("mail/blocked", 400, sender=str(uuid4()))
    scribe.post("mail/blocked", 400, sender=listed(scribe, "mail/contacts", "id")[0])  # its sponsor
    owner.delete(f"mail/blocked/{block['id']}")
    teammate.post("mail", to=owner.email, body="Yes")
    assert inbox(owner) == ["Yes"]


def test_the_rate_limit_outlasts_deleting_and_new_agents(owner, teammate, scribe, later, monkeypatch):
    monkeypatch.setattr(limits, "MAIL_AN_HOUR", 2)
    monkeypatch.setattr(limits, "MAIL_AN_HOUR_WITH_AGENTS", 3)
    owner.delete(f"mail/{owner.post('mail', to=teammate.id, body='1')['id']}")
    owner.post("mail/board", body="2")
    refusal = owner.post("mail", 429, to=teammate.id, body="3")
    assert (refusal["code"], 0 < refusal["retry_after"] <= 3600) == ("too_much_mail", True)
    scribe.post("mail", to=teammate.id, body="3")
    owner.agent(scopes=["mail"]).post("mail/board", 429, body="4")
    teammate.post("mail", to=owner.email, body="Theirs is their own")
    later(hours=1)
    owner.post("mail", to=teammate.id, body="5")
    assert inbox(teammate) == ["5", "3", "1"]


def test_vaults_exchange_mail_only_while_both_agree(owner, teammate):
    other, nowhere = Person.new(), str(uuid4())
    teammate.post("mail/vaults", 403, vault=other.vault)
    for vault in (other.vault, nowhere):  # an offer does not tell whether there is such a vault
        assert owner.post("mail/vaults", 201, vault=vault) == {"id": vault, "name": None, "state": "offered"}
        assert owner.post("mail", 409, vault=vault, body="x")["code"] == "no_accord"
    other.post("mail", 409, vault=owner.vault, body="x")
    assert other.get("mail/vaults")["results"] == [{"id": owner.vault, "name": owner.get()["name"], "state": "asked"}]
    assert listed(teammate, "mail/vaults", "id") == []
    assert other.post("mail/vaults", vault=owner.vault)["state"] == "agreed"
    assert listed(teammate, "mail/vaults", "name") == [other.get()["name"]]

    assert teammate.post("mail", vault=other.vault, subject="Hi", body="Over there")["delivery"] == "queued"
    owner.settle()
    got = newest(other)
    assert (got["body"], got["party"]["name"], got["party"]["vault"]) == ("Over there", teammate.email, owner.vault)
    other.post("mail", reply_to=got["id"], body="Back again")
    other.settle()
    assert (inbox(teammate, thread=got["thread"]), inbox(owner)) == (["Back again", "Over there"], [])

    teammate.post("mail", vault=other.vault, body="Too late")
    other.delete(f"mail/vaults/{owner.vault}")
    owner.settle()
    assert (fates(teammate), inbox(other)) == (["undeliverable", "sent"], ["Over there"])
    for each in (owner, other):
        each.verify()


def test_the_other_vault_decides_what_arrives(owner, tables_with):
    other = neighbour_of(owner)
    agent = other.agent(scopes=["mail"])
    owner.patch("screening", off=["financial"])
    owner.post("mail", vault=other.vault, to="scribe", body="By name")
    owner.post("mail", vault=other.vault, to="nobody", body="Lost")
    owner.post("mail", vault=other.vault, body="Card 4242 4242 4242 4242")
    owner.delete(f"mail/{owner.post('mail', vault=other.vault, body='Marrowfield')['id']}")
    owner.verify()
    owner.settle()
    assert fates(owner) == ["undeliverable", "undeliverable", "sent"]
    assert (inbox(agent), inbox(other)) == (["By name"], ["Marrowfield"])
    other.post("mail/blocked", sender=owner.vault)
    other.delete(f"mail/{newest(other)['id']}")
    assert tables_with("Marrowfield") == set()
    owner.post("mail", vault=other.vault, body="Blocked")
    owner.settle()
    assert (fates(owner)[0], inbox(other)) == ("sent", [])

    owner.post("mail", vault=other.vault, body="To nowhere")
    other.set_password()
    other.post("delete", password=other.PASSWORD)
    owner.settle()
    assert (fates(owner)[0], listed(owner, "mail/vaults", "id")) == ("undeliverable", [])
    owner.verify()


@pytest.mark.parametrize("where", ["vault.personal.sealing.add", "vault.mail.outbox._note"])
def test_a_letter_arrives_once_though_its_worker_dies(owner, where):
    other = neighbour_of(owner)
    owner.post("mail", vault=other.vault, body="Once")
    with patch(where, side_effect=SystemExit), pytest.raises(SystemExit):
        catch_up.call(owner.vault_key)
    assert fates(owner) == ["queued"]
    early = other.get("mail")["results"]
    assert len(early) == where.endswith("_note")
    for letter in early:  # not even deleting it lets a second copy in
        other.delete(f"mail/{letter['id']}")
    owner.settle()
    assert (fates(owner), len(early) + len(inbox(other))) == (["sent"], 1)
    other.verify()


def test_the_board_is_for_the_whole_vault(owner, teammate, outsider, agent, scribe):
    mine, theirs = owner.post("mail/board", 201, body="Owner"), teammate.post("mail/board", body="Teammate")
    assert listed(scribe, "mail/board", "body") == listed(owner.invite("reader"), "mail/board", "body")
    assert listed(scribe, "mail/board", "untrusted") == [True, True]
    agent.get("mail/board", 403)
    outsider.get("mail/board", 404)
    owner.post("mail/board", 400, body="Card 4242 4242 4242 4242")
    for other in (teammate, scribe):
        other.delete(f"mail/board/{mine['id']}", 403)
    owner.delete(f"mail/board/{theirs['id']}")
    assert listed(teammate, "mail/board", "body") == ["Owner"]
    owner.verify()


def test_a_rollback_withdraws_what_is_waiting_and_leaves_other_peoples_copies(owner, teammate, scribe):
    other = neighbour_of(owner)
    scribe.post("mail", to=teammate.id, body="Theirs")
    scribe.post("mail", to=owner.email, body="Read")
    owner.patch(f"mail/{newest(owner)['id']}", read=True)
    scribe.post("mail", to=owner.email, body="Unread")
    waiting = [newest(owner)["id"], scribe.post("mail", body="Queued", vault=other.vault)["id"]]
    scribe.delete(f"mail/{scribe.post('mail', body='Hidden', vault=other.vault)['id']}")
    post = scribe.post("mail/board", body="Spam")
    receipt = owner.post(f"agents/{scribe.id}/rollback")
    assert (receipt["letters"], receipt["posts"]) == (waiting, [post["id"]])
    owner.settle()
    assert (inbox(teammate), inbox(owner), inbox(other)) == (["Theirs"], ["Read"], [])
    assert fates(scribe) == ["withdrawn", "withdrawn", "sent", "sent"]
    owner.verify()


def test_a_curators_rollback_leaves_the_letters_between_a_member_and_their_agent(owner, teammate):
    teammate.agent(scopes=["mail"]).post("mail", to=teammate.id, body="Between us")
    assert owner.post(f"agents/{newest(teammate)['party']['id']}/rollback")["letters"] == []
    assert inbox(teammate) == ["Between us"]


def test_imported_mail_and_private_posts_are_the_importers_alone(owner, teammate):
    when = {"created_at": "2020-03-15T10:00:05.310000Z"}
    imported(
        teammate, store_letters, {"1": {"box": "inbox", "party": "Account 9", "body": "Old", "read": False} | when}
    )
    imported(teammate, store_posts, {"1": {"body": "Closed"} | when, "2": {"body": "Open", "private": False}})
    got = newest(teammate)
    assert (got["party"]["name"], got["created_at"], got["read"]) == ("Account 9", when["created_at"], False)
    teammate.post("mail", 409, reply_to=got["id"], body="x")
    assert [listed(each, "mail/board", "body") for each in (teammate, owner)] == [["Open", "Closed"], ["Open"]]
    assert inbox(teammate.agent(scopes=EVERY_SCOPE)) == inbox(owner) == []
    owner.verify()
