"""Real workers on django-q2 and on Celery, while things die. The requests are made in this process."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from datetime import timedelta

import psutil
import pytest
from django.db.models import F
from django_q.models import OrmQ

from tests.live.redis_server import Redis
from tests.live.rigged_worker import DONE, rigged
from tests.live.server import Server, is_running, wait_for
from tests.people import Person
from vault.db.scope import scope
from vault.log.models import Event
from vault.tenancy.models import Vault
from vault.work import on_celery, tasks
from vault.work.consumers import consumers
from vault.work.models import Cursor, SetAside
from vault.work.queue import LOCAL, REMOTE

both_queues = pytest.mark.parametrize("rig", ["django-q2", "celery"], indirect=True)


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    with Redis(tmp_path_factory.mktemp("redis")) as running:
        yield running


class Rig:
    def __init__(self, folder, redis_url):
        self.folder, self.redis_url = folder, redis_url
        (folder / "hold").touch()

    @contextmanager
    def worker(self, time_limit=600):
        environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "config.settings",
            "REDIS_URL": self.redis_url,
            "ANTHROPIC_API_KEY": "for-tests",
            "STARKEEP_EMBEDDING_MODEL": "off",
        }
        command = [sys.executable, "-m", "tests.live.rigged_worker", self.folder, str(time_limit)]
        with subprocess.Popen(command, env=environment) as process:
            try:
                yield psutil.Process(process.pid)
            finally:
                process.terminate()

    def person(self):
        person = Person.new()
        Vault.objects.filter(uuid=person.vault).update(model_on=True)
        return person

    def began(self, lane, memory):
        """The processes that have begun on it."""
        with suppress(FileNotFoundError):
            return [int(pid) for pid in (self.folder / f"{lane}-{memory['id']}").read_text().split()]
        return []

    def release(self):
        (self.folder / "hold").unlink()


@pytest.fixture
def rig(request, redis, settings, tmp_path, monkeypatch):
    if request.param == "celery":
        settings.REDIS_URL = redis.url
        settings.TASKS = {"default": {"BACKEND": f"{on_celery.__name__}.CeleryBackend"}}
    settings.ANTHROPIC_API_KEY = "for-tests"
    monkeypatch.setattr(tasks, "LEASE", timedelta(seconds=0.5))
    real, consumers[:] = consumers[:], rigged(tmp_path)
    # The vaults of earlier tests are no work for this one.
    OrmQ.objects.all().delete()
    Vault.objects.update(due_at=None, model_on=False)
    Cursor.objects.filter(consumer__in=[LOCAL, REMOTE]).delete()
    Cursor.objects.bulk_create(Cursor(vault=v, consumer=LOCAL, position=v.revision) for v in Vault.objects.all())
    yield Rig(tmp_path, settings.REDIS_URL)
    consumers[:] = real
    Vault.objects.update(model_on=False)


def results(person, lane):
    """How often each memory's result was stored, in the order of writing."""
    with scope(person.vault_key):
        done = list(SetAside.objects.filter(consumer=f"{DONE} {lane}").values_list(-F("seq"), flat=True))
        return [done.count(event.seq) for event in Event.objects.filter(action="memory.created").order_by("seq")]


def settle(person):
    wait_for(lambda: person.get()["pending"] == 0, 60)


@both_queues
def test_killed_workers_and_lost_messages_lose_nothing_and_repeat_nothing(rig, redis):
    person, other = rig.person(), rig.person()
    with rig.worker() as worker:
        memories = person.write_all("One", f"{LOCAL} hangs", "Three")
        [pid] = wait_for(lambda: rig.began(LOCAL, memories[1]))
        os.kill(pid, signal.SIGKILL)
        wait_for(lambda: len(rig.began(LOCAL, memories[1])) == 2)
        processes = worker.children(recursive=True)
        worker.kill()
        wait_for(lambda: not any(map(is_running, processes)))
    assert results(person, LOCAL) == [1, 0, 0]
    rig.release()
    with rig.worker() as worker:
        settle(person)
        processes = worker.children(recursive=True)
        for process in processes:
            process.suspend()
        try:
            other.write("Its message is lost")
            on_celery._sender(os.getpid()).submit(int).result()  # it has been sent
            OrmQ.objects.all().delete()
            redis.client.flushall()
        finally:
            for process in processes:
                process.resume()
        settle(other)
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                if not process.children():  # the workers that are idle, and the sweep
                    process.kill()
        other.write("After the idle workers were killed")
        settle(other)
    assert [results(each, lane) for each in (person, other) for lane in (LOCAL, REMOTE)] == [[1] * 3] * 2 + [[1, 1]] * 2


@both_queues
def test_waiting_for_the_model_holds_up_no_local_work_and_is_paid_for_once(rig):
    people = [rig.person() for _ in range(3)]
    with rig.worker():
        memories = [people[0].write(f"{REMOTE} hangs")]
        wait_for(lambda: rig.began(REMOTE, memories[0]))
        # Until the sweep has taken it for lost, and the other worker has had the spare messages.
        cursor = Cursor.objects.filter(vault=people[0].vault_key, consumer=REMOTE)
        leases = set()
        wait_for(lambda: leases.add(cursor.get().due_at) or len(leases) > 3)
        memories += [person.write(f"{REMOTE} hangs") for person in people[1:]]
        wait_for(lambda: sum(bool(rig.began(REMOTE, memory)) for memory in memories) == 2)
        for person in people:
            person.write("Two")
        wait_for(lambda: [results(person, LOCAL) for person in people] == [[1, 1]] * 3)
        rig.release()
        for person in people:
            settle(person)
    assert [len(rig.began(REMOTE, memory)) for memory in memories] == [1] * 3
    assert [results(person, REMOTE) for person in people] == [[1, 1]] * 3


@both_queues
def test_an_event_that_kills_its_worker_or_runs_out_of_time_is_set_aside_and_can_be_retried(rig):
    deadly, slow = rig.person(), rig.person()
    deadly.write_all("One", f"{LOCAL} dies", "Three")
    slow.write_all("One", f"{REMOTE} hangs", "Three")
    with rig.worker(time_limit=2):
        for person, lane in ((deadly, LOCAL), (slow, REMOTE)):
            settle(person)
            [aside] = person.get("set-aside")["results"]
            assert (aside["consumer"], aside["error"], results(person, lane)) == (lane, "WorkerDied", [1, 0, 1])
        rig.release()
        slow.post(f"set-aside/{aside['id']}/retry", 202)
        settle(slow)
    assert (slow.get()["set_aside"], results(slow, REMOTE), results(slow, LOCAL)) == (0, [1] * 3, [1] * 3)


def test_serve_uses_redis_and_takes_writes_while_it_is_frozen_or_down(tmp_path):
    with Redis(tmp_path) as redis, Server(tmp_path, REDIS_URL=redis.url) as server:
        owner = server.account("owner@example.org")
        owner.call("memories", content="The kiln fires to cone six")
        owner.settle()
        assert redis.client.info("commandstats")["cmdstat_lpush"]["calls"]
        redis.process.send_signal(signal.SIGSTOP)
        owner.call("memories", content="Bake the plum tart")
        redis.stop()
        other = owner.new_vault()
        other.call("memories", content="The ferry leaves at dawn")
        assert owner.get(owner.home).json()["pending"]
        redis.start()
        owner.settle()
        other.settle()
        assert owner.call("recall", query="a fruit dessert")["memories"][0]["content"] == "Bake the plum tart"
