from datetime import timedelta

from django.utils import timezone
from django_q.models import OrmQ

from vault import tidy
from vault.tenancy.models import Vault


def sweep(person):
    """Do what the worker would, and say whether it found anything due."""
    OrmQ.objects.all().delete()
    tidy.wake_due()
    is_due = any(message.task["args"][1] == (person.vault_key,) for message in OrmQ.objects.all())
    if is_due:
        tidy.tidy.call(person.vault_key)
    return is_due


def test_a_memory_expires_and_is_purged_thirty_days_later(owner, later, tables_with):
    memory = owner.write("Fennelmoss", expires_at=(timezone.now() + timedelta(hours=1)).isoformat())
    assert not sweep(owner)
    later(hours=2)
    assert owner.found("fennelmoss") == []
    assert sweep(owner)
    assert owner.get("events")["results"][-1]["action"] == "memory.trashed"
    later(days=29)
    assert not sweep(owner)
    assert owner.get(f"memories/{memory['id']}")["status"] == "trashed"
    later(days=2)
    assert sweep(owner)
    assert tables_with("fennelmoss") == set()
    assert Vault.objects.get(uuid=owner.vault).tidy_at is None
    owner.verify()


def test_the_purge_keeps_only_what_canon_quotes(owner, later, tables_with):
    proposal = owner.ratify(owner.propose("At nine"))
    waiting = owner.propose("Bindlegrass at ten")
    restored = owner.write("Back again")["id"]
    quoted = proposal["evidence"][0]["memory"]
    owner.patch(f"memories/{quoted}", content="Bindlegrass")
    for memory in (quoted, waiting["evidence"][0]["memory"], restored):
        owner.delete(f"memories/{memory}")
    owner.post(f"memories/{restored}/restore")
    later(days=31)
    assert sweep(owner)
    assert tables_with("bindlegrass") == set()
    assert owner.get(f"canon/{proposal['record']['id']}/why")["evidence"][0]["quote"] == "At nine"
    assert (owner.canon(), owner.titles(), owner.titles(status="trashed")) == (["At nine"], ["Back again"], ["At nine"])
    assert not sweep(owner)
    owner.verify()


def test_an_expiry_that_an_agent_set_is_undone_with_the_agent(owner, later):
    memory, agent = owner.agent().write("Keep this"), owner.agent(scopes=["read", "write", "delete"])
    agent.patch(f"memories/{memory['id']}", expires_at=timezone.now().isoformat())
    assert sweep(owner)
    owner.post(f"agents/{agent.id}/rollback")
    assert owner.found("keep") == ["Keep this"]
    owner.verify()


def test_a_merged_memory_is_purged_only_after_its_keeper(owner, later):
    keepers = [owner.ratify(owner.propose("At nine"))["evidence"][0]["memory"], owner.write("Keeper")["id"]]
    for keeper, title in zip(keepers, ("Stays", "Goes"), strict=True):
        owner.post(f"memories/{keeper}/merges", memory=owner.write(title)["id"])
        owner.delete(f"memories/{keeper}")
    later(days=31)
    sweep(owner)
    tidy.tidy.call(owner.vault_key)
    assert owner.titles(status="trashed") == ["Stays", "At nine"]
    owner.verify()
