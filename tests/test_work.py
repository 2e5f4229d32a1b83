from datetime import timedelta

import pytest
from django.utils import timezone
from django_q.models import OrmQ

from vault.accounts.models import Account
from vault.erasure.closing import delete_account
from vault.log.writer import writing
from vault.search.encoder import Encoder
from vault.tenancy.access import Caller, enter
from vault.tenancy.models import Vault
from vault.work import queue, sweep
from vault.work.consumers import ATTEMPTS, Consumer, NotNow, Result, consumers, resume_remote, start_remote
from vault.work.queue import LOCAL, REMOTE
from vault.work.steps import Step
from vault.work.tasks import catch_up


def messages_for(person):
    key = person.vault_key
    return [message for message in OrmQ.objects.order_by("pk") if message.task["args"][1][0] == key]


@pytest.fixture
def settled(owner):
    owner.settle()
    OrmQ.objects.all().delete()
    Vault.objects.update(due_at=None)
    return owner


@pytest.fixture
def later(later):
    """Moves the clock on, and sweeps."""

    def move(**span):
        later(**span)
        sweep.wake_overdue()

    return move


def test_many_writes_send_one_message_and_an_idle_vault_gets_none(settled):
    settled.write_all("One", "Two")
    settled.write("Three")
    assert (settled.get()["pending"], len(messages_for(settled))) == (3, 1)
    settled.settle()
    OrmQ.objects.all().delete()
    sweep.wake_overdue()
    sweep.wake_all_behind()
    assert messages_for(settled) == []


def test_the_sweep_makes_up_for_a_lost_message(settled, later):
    settled.write("One")
    OrmQ.objects.all().delete()
    sweep.wake_overdue()
    assert messages_for(settled) == []
    later(minutes=1)
    assert len(messages_for(settled)) == 1


def test_work_waits_while_the_model_is_missing(settled, settings, tmp_path, later):
    model, settings.STARKEEP_EMBEDDING_MODEL = settings.STARKEEP_EMBEDDING_MODEL, str(tmp_path)
    settled.write("Bake the plum tart")
    for _ in range(ATTEMPTS + 1):
        catch_up.call(settled.vault_key)
    assert (settled.get()["pending"], settled.get()["set_aside"]) == (1, 0)
    drain(settled, LOCAL)
    settings.STARKEEP_EMBEDDING_MODEL = model
    later(minutes=3)
    drain(settled, LOCAL)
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


class Asker(Consumer):
    """Stands for a consumer that waits for the language model."""

    name, actions, remote = "asker", ("memory.created",), True

    def __init__(self):
        self.asked, self.stored, self.meanwhile = [], [], lambda: None

    def prepare(self, vault_id, events):
        self.asked.append(events[0].seq)
        self.meanwhile()
        return Result(events[0].seq, lambda: self.stored.append(events[0].seq))


@pytest.fixture
def asker(settled, settings):
    settings.ANTHROPIC_API_KEY = "for-tests"
    real = consumers[:]
    consumers[:] = [*(consumer for consumer in real if not consumer.remote), asker := Asker()]
    yield asker
    consumers[:] = real
    Vault.objects.update(model_on=False)


def act(person, step):
    with enter(Caller(Account.objects.get(email=person.email).pk), person.vault) as actor, writing(actor) as log:
        step(log)


def switch_on(person):
    Vault.objects.filter(uuid=person.vault).update(model_on=True)
    act(person, start_remote)


def deliver(person, lane):
    """Be the lane's worker for the messages that are there now, and count them."""
    messages = [message for message in messages_for(person) if message.key == lane]
    for message in messages:
        message.delete()
        queue.run(*message.task["args"])
    return len(messages)


def drain(person, lane):
    while deliver(person, lane):
        pass


def raises(error):
    def step():
        raise error

    return step


def test_remote_work_starts_when_the_model_is_switched_on(settled, asker, settings):
    settled.write("Before")
    drain(settled, LOCAL)
    assert (settled.get()["pending"], messages_for(settled)) == (0, [])
    switch_on(settled)
    settled.write("After")
    settled.settle()
    assert asker.stored == [settled.get()["revision"]]
    settings.ANTHROPIC_API_KEY = ""
    settled.write("With no key")
    settled.settle()
    assert len(asker.asked) == 1


def test_local_work_goes_on_while_the_model_is_asked_and_nobody_asks_twice(settled, asker):
    switch_on(settled)
    settled.write("One")
    drain(settled, LOCAL)
    assert (asker.asked, settled.get()["pending"]) == ([], 1)

    def meanwhile():
        asker.meanwhile = lambda: None
        settled.write("Bake the plum tart")
        drain(settled, LOCAL)
        catch_up.call(settled.vault_key)
        seen.extend([settled.found("a fruit dessert")[0], len(asker.asked)])

    asker.meanwhile, seen = meanwhile, []
    drain(settled, REMOTE)
    assert seen == ["Bake the plum tart", 1]
    assert (asker.asked, len(asker.stored), settled.get()["pending"]) == (asker.stored, 2, 0)


def test_a_consumer_rests_as_long_as_it_asks_while_the_others_go_on(settled, asker, later):
    switch_on(settled)
    asker.meanwhile = raises(NotNow(until=timezone.now() + timedelta(hours=1)))
    for text in ("One", "Two"):
        settled.write(text)
        drain(settled, LOCAL)
        drain(settled, REMOTE)
    catch_up.call(settled.vault_key)
    later(minutes=59)
    assert (len(asker.asked), settled.get()["pending"], messages_for(settled)) == (1, 2, [])
    asker.meanwhile = lambda: None
    later(minutes=2)
    drain(settled, REMOTE)
    assert (len(asker.stored), settled.get()["pending"]) == (2, 0)


def test_a_rest_can_be_ended_early(settled, asker, later):
    switch_on(settled)
    asker.meanwhile = raises(NotNow(until=timezone.now() + timedelta(hours=1)))
    settled.write("One")
    catch_up.call(settled.vault_key)
    asker.meanwhile = lambda: None
    act(settled, resume_remote)
    later(seconds=1)
    drain(settled, REMOTE)
    assert len(asker.stored) == 1


def test_a_consumer_that_keeps_putting_work_off_is_asked_less_and_less(settled, asker, later):
    switch_on(settled)
    asker.meanwhile = raises(NotNow())
    settled.write("One")
    drain(settled, LOCAL)
    for _ in range(20):
        drain(settled, REMOTE)
        later(seconds=3)
    assert 4 <= len(asker.asked) <= 6
    assert (settled.get()["pending"], settled.get()["set_aside"]) == (1, 0)


def test_spare_messages_die_out(settled, asker, later):
    switch_on(settled)
    settled.write_all("One", "Two", "Three")
    drain(settled, LOCAL)
    later(minutes=1)
    later(minutes=1)
    assert deliver(settled, REMOTE) == 3
    assert (len(asker.asked), len(messages_for(settled))) == (1, 1)


@pytest.fixture
def poisoned(settled, monkeypatch):
    """Two events were set aside. The texts that are embedded from now on are noted, and `bad` ones fail."""
    encode, settled.bad, settled.embedded = Encoder.encode, {"tart", "ferry"}, []

    def fussy(self, text):
        if settled.bad & set(text.split()):
            raise ValueError(text)
        settled.embedded.append(text)
        return encode(self, text)

    monkeypatch.setattr(Encoder, "encode", fussy)
    settled.write_all("One", "Bake the plum tart", "Three", "The ferry leaves at dawn", "Five")
    settled.settle()
    settled.embedded.clear()
    return settled


def test_a_retry_does_that_event_alone(poisoned):
    ferry, tart = poisoned.get("set-aside")["results"]
    assert (tart["consumer"], tart["error"]) == ("embedder", "ValueError")
    poisoned.bad.clear()
    assert [poisoned.post(f"set-aside/{tart['id']}/retry", 202)["retried"] for _ in range(2)] == [1, 0]
    assert (poisoned.get()["pending"], poisoned.get()["set_aside"]) == (1, 1)
    drain(poisoned, LOCAL)
    assert [text.split()[-1] for text in poisoned.embedded] == ["tart"]
    assert poisoned.get("set-aside")["results"] == [ferry]
    assert poisoned.found("a fruit dessert")[0] == "Bake the plum tart"
    poisoned.post(f"set-aside/{tart['id']}/retry", 404)
    assert poisoned.get("events/verify")["ok"]


def test_the_console_retries_and_what_fails_again_is_set_aside_again(poisoned):
    browser, url = poisoned.browser(), f"/admin/{poisoned.vault}/diagnostics/"
    ferry, tart = poisoned.get("set-aside")["results"]
    assert browser.get(url).text.count("ValueError") == 2
    assert browser.post(url, {"id": "nonsense"}).status_code == 400
    assert "Waiting" in browser.post(url, {"id": ferry["id"]}, follow=True).text
    poisoned.bad.remove("tart")
    browser.post(url)
    poisoned.settle()
    assert [(each["seq"], each["retrying"]) for each in poisoned.get("set-aside")["results"]] == [(ferry["seq"], False)]
    assert tart["id"] not in browser.get(url).text


def test_only_a_curator_who_can_see_the_event_may_retry_it(poisoned):
    path = f"set-aside/{poisoned.get('set-aside')['results'][0]['id']}/retry"
    limited = poisoned.invite("curator", projects=["kiln"])
    for caller, status in [(poisoned.invite("writer"), 403), (poisoned.agent(), 403), (limited, 404)]:
        caller.post(path, status)
    assert (limited.get("set-aside")["results"], limited.post("set-aside/retry")) == ([], {"retried": 0})
    assert poisoned.invite("curator").post("set-aside/retry") == {"retried": 2}


def test_a_consumer_waits_for_the_one_that_it_follows(settled, asker, monkeypatch, later):
    asker.remote, asker.follows = False, "embedder"
    with monkeypatch.context() as broken:
        broken.setattr(Encoder, "encode", None)
        settled.write("One")
        drain(settled, LOCAL)
    assert asker.asked == []
    later(seconds=2)
    drain(settled, LOCAL)
    assert (len(asker.stored), settled.get()["pending"]) == (1, 0)


def test_a_vault_may_be_deleted_in_the_middle_of_a_step(settled, asker, caplog):
    switch_on(settled)
    settled.write("One")
    key, account = settled.vault_key, Account.objects.get(email=settled.email)
    account.set_password(settled.PASSWORD)
    account.save()
    asker.meanwhile = lambda: delete_account(account, settled.PASSWORD)
    for _ in range(2):
        catch_up.call(key)
    assert (len(asker.asked), asker.stored, caplog.text) == (1, [], "")


def test_a_vault_that_is_deleted_between_two_steps_fails_no_task(owner, monkeypatch):
    owner.set_password()
    key, take = owner.vault_key, Step.take

    def delete_first(step):
        monkeypatch.setattr(Step, "take", take)
        owner.post("delete", password=owner.PASSWORD)
        return take(step)

    monkeypatch.setattr(Step, "take", delete_first)
    catch_up.call(key)
    assert not Vault.objects.filter(pk=key).exists()
