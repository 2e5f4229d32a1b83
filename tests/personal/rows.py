"""What tests of the journal, compost and mail share."""

from uuid import uuid4

from tests.people import Person
from vault.accounts.tokens import authenticate
from vault.log.writer import writing
from vault.tenancy.access import enter

EVERY_SCOPE = ["read", "write", "propose", "delete", "journal", "mail"]


def listed(caller, path, field, **query):
    return [row[field] for row in caller.get(path, **query)["results"]]


def neighbour_of(owner):
    """The owner of another vault, with which this one exchanges mail."""
    neighbour = Person.new()
    owner.post("mail/vaults", vault=neighbour.vault)
    neighbour.post("mail/vaults", vault=owner.vault)
    return neighbour


def imported(person, store, records, job=None, **options):
    with enter(authenticate(f"Bearer {person.token}"), person.vault) as actor, writing(actor) as log:
        return store(log, job or uuid4(), records, **options)


def fill(owner):
    """A row in each of their tables, and ids by the word that stands before one in a route."""
    agent, neighbour = owner.agent(scopes=EVERY_SCOPE), neighbour_of(owner)
    memory = owner.write("Quillwort was repotted")["id"]
    entry = agent.post("journal", summary="Quillwort", mood="calm", tags=["fern"], memories=[memory], shared=True)
    agent.patch(f"journal/{entry['id']}", felt="Quillwort")
    neighbour.post("mail", vault=owner.vault, body="Quillwort")
    neighbour.settle()
    return {
        "journal": owner.post("journal", summary="Quillwort")["id"],
        "compost": owner.post("compost", memory=memory, lesson="Quillwort")["id"],
        "mail": owner.post("mail", to=agent.id, body="Quillwort")["id"],
        "board": owner.post("mail/board", body="Quillwort")["id"],
        "blocked": owner.post("mail/blocked", sender=neighbour.vault)["id"],
        "vaults": neighbour.vault,
    }
