"""Starting, stopping and surviving."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import httpx2
import psutil
import psycopg
import pytest
from django.conf import settings

from config.postgres.server import APP, OWNER, SUPERUSER, Cluster
from tests.live.server import Server, is_running, wait_for


def test_every_acknowledged_write_survives_a_kill_of_everything(tmp_path):
    with Server(tmp_path) as server:
        owner, acknowledged, serial = server.account("owner@example.org"), [], count()

        def write():
            with suppress(httpx2.HTTPError):
                while True:
                    acknowledged.append(
                        owner.call("memories", content=f"Crate QX{next(serial)} is in the shed")["content"]
                    )

        with ThreadPoolExecutor(4) as threads:
            writers = [threads.submit(write) for _ in range(4)]
            wait_for(lambda: len(acknowledged) > 60)
            for process in server.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        assert [writer.result() for writer in writers] == [None] * 4
        server.process.wait()

        owner = server.start().client(owner.token, owner.vault)
        owner.settle()
        for content in acknowledged:
            assert owner.call("recall", query=content.split()[1], limit=1)["memories"][0]["content"] == content
        assert ": ok," in server.command("verify").stdout


@pytest.fixture(scope="module")
def victim(tmp_path_factory):
    """A server whose processes may be killed, and an account on it."""
    with Server(tmp_path_factory.mktemp("victim")) as server:
        yield server, server.account("owner@example.org")


def test_a_killed_web_server_and_killed_workers_are_replaced(victim):
    server, owner = victim
    for child in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    owner.call("memories", content="Bake the plum tart")
    owner.settle()
    assert owner.call("recall", query="a fruit dessert")["memories"]


def test_a_killed_database_is_started_again(victim):
    server, owner = victim
    database = psutil.Process(int((server.folder / "data/postgres/postmaster.pid").read_text().split()[0]))
    database.kill()
    wait_for(lambda: not is_running(database))
    wait_for(lambda: owner.post("memories", json={"content": "After"}).status_code == 201)
    owner.settle()


def test_a_database_that_outlived_a_killed_server_is_adopted_and_then_stopped_with_the_rest(victim):
    server, _ = victim
    wait_for(lambda: len(psutil.Process(server.process.pid).children(recursive=True)) >= 5)
    workers = psutil.Process(server.process.pid).children(recursive=True)
    server.process.kill()
    server.process.wait()
    wait_for(lambda: not any(map(is_running, workers)))
    processes = server.start().processes()
    assert server.stop() == 0
    wait_for(lambda: not any(map(is_running, processes)))


def test_commands_work_with_no_server_and_leave_nothing_running(tmp_path):
    server = Server(tmp_path)
    (tmp_path / "Kiln.md").write_text("Cone 6")
    assert "no vault yet" in server.command("import", "Kiln.md", check=False).stderr
    server.command("createaccount", "owner@example.org")
    result = server.command("import", "Kiln.md")
    assert "1 created" in result.stdout
    assert "100%" in result.stderr
    assert not (tmp_path / "data/postgres/postmaster.pid").exists()
    assert not any(path.stat().st_mode & 0o077 for path in [tmp_path / "data", tmp_path / "data/secret-key"])


def test_a_busy_port_is_named(server):
    port = server.url.rpartition(":")[2]
    assert f"Cannot listen on 127.0.0.1:{port}" in server.command("serve", "--port", port, check=False).stderr
    httpx2.get(f"{server.url}/healthz").raise_for_status()


def test_an_outside_database_is_migrated_and_used(tmp_path):
    cluster = Cluster(settings.DATA_DIR)
    with psycopg.connect(cluster.url(SUPERUSER), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE outside OWNER {OWNER}")
    assert (
        "DATABASE_OWNER_URL"
        in Server(tmp_path, DATABASE_URL=cluster.url(APP, "outside")).command("verify", check=False).stderr
    )
    with Server(
        tmp_path, DATABASE_URL=cluster.url(APP, "outside"), DATABASE_OWNER_URL=cluster.url(OWNER, "outside")
    ) as server:
        owner = server.account("owner@example.org")
        owner.call("memories", content="Outside")
        owner.settle()
    assert not (tmp_path / "data/postgres").exists()


@pytest.mark.parametrize(("role", "cause"), [(OWNER, "owns tables"), (SUPERUSER, "bypass row-level security")])
def test_a_powerful_serving_role_is_refused(tmp_path, role, cause):
    urls = {
        "DATABASE_URL": Cluster(settings.DATA_DIR).url(role),
        "DATABASE_OWNER_URL": os.environ["DATABASE_OWNER_URL"],
    }
    result = Server(tmp_path, **urls).command("serve", "--port", "0", check=False)
    assert (result.returncode, cause in result.stderr) == (1, True)
