from datetime import timedelta

import pytest
from django.utils import timezone
from django_q.models import OrmQ

from vault.search.encoder import Encoder
from vault.tenancy.models import Vault
from vault.work import sweep
from vault.work.consumers import ATTEMPTS
from vault.work.tasks import catch_up


def messages_for(person):
    return [message for message in OrmQ.objects.all() if message.task["args"][1] == (person.vault_key,)]


@pytest.fixture
def settled(owner):
    owner.settle()
    OrmQ.objects.all().delete()
    return owner


def test_many_writes_send_one_message_and_an_idle_vault_gets_none(settled):
    settled.write_all("One", "Two")
    settled.write("Three")
    assert (settled.get()["pending"], len(messages_for(settled))) == (3, 1)
    settled.settle()
    OrmQ.objects.all().delete()
    sweep.wake_overdue()
    sweep.wake_all_behind()
    assert messages_for(settled) == []


def test_the_sweep_makes_up_for_a_lost_message(settled, monkeypatch):
    settled.write("One")
    OrmQ.objects.all().delete()
    sweep.wake_overdue()
    assert messages_for(settled) == []
    later = timezone.now() + timedelta(minutes=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    sweep.wake_overdue()
    assert len(messages_for(settled)) == 1


def test_work_waits_while_the_model_is_missing(settled, settings, tmp_path):
    model, settings.STARKEEP_EMBEDDING_MODEL = settings.STARKEEP_EMBEDDING_MODEL, str(tmp_path)
    settled.write("Bake the plum tart")
    for _ in range(ATTEMPTS + 1):
        catch_up.call(settled.vault_key)
    assert (settled.get()["pending"], settled.get()["set_aside"]) == (1, 0)
    assert Vault.objects.get(uuid=settled.vault).due_at
    settings.STARKEEP_EMBEDDING_MODEL = model
    settled.settle()
    assert settled.found("a fruit dessert") == ["Bake the plum tart"]


def test_an_event_that_always_fails_is_set_aside_and_blocks_nothing(settled, monkeypatch, caplog):
    encode = Encoder.encode
    monkeypatch.setattr(
        Encoder, "encode", lambda self, text, *more: {}[text] if "poison" in text else encode(self, text, *more)
    )
    settled.write_all("The ferry leaves at dawn", "Quillwort poison", "Bake the plum tart")
    settled.settle()
    assert settled.get()["set_aside"] == 1
    assert settled.found("a fruit dessert")[0] == "Bake the plum tart"
    assert settled.found("quillwort")[0] == "Quillwort poison"
    assert "KeyError" in caplog.text
    assert "Quillwort" not in caplog.text


def test_a_memory_that_goes_while_it_is_embedded_leaves_nothing(settled, monkeypatch, owner_sql):
    memory = settled.write("Brief")
    encode = Encoder.encode

    def trash_meanwhile(self, *arguments):
        settled.delete(f"memories/{memory['id']}")
        return encode(self, *arguments)

    monkeypatch.setattr(Encoder, "encode", trash_meanwhile)
    settled.settle()
    assert settled.get()["set_aside"] == 0
    assert not owner_sql.execute("SELECT FROM vault_embedding WHERE vault_id = %s", [settled.vault_key]).rowcount
