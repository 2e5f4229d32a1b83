import json
import os
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

import psycopg
import pytest
from django.conf import settings
from django.core.management import CommandError

from config import backups
from config.postgres.server import APP, OWNER, SUPERUSER, Cluster
from tests.live.server import Server, wait_for
from tests.people import Person


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A running installation, its owner, and a backup that was made while they wrote."""
    with Server(tmp_path_factory.mktemp("saved")) as server, ThreadPoolExecutor(1) as thread:
        owner, file = server.account("owner@example.org"), server.folder / "starkeep.backup"
        memory = owner.call("memories", content="Bake the plum tart")
        claim = {"kind": "fact", "subject": "tart", "attribute": "fruit", "statement": "It has plums"}
        proposal = owner.call("proposals", evidence=[{"memory": memory["id"], "quote": "plum"}], **claim)
        owner.call(f"proposals/{proposal['id']}/ratify")
        busy, backup = owner.new_vault(), thread.submit(server.command, "backup", file)
        for n in count():
            busy.call("memories", content=f"Crate {n} is in the shed")
            if backup.done():
                break
        backup.result()
        yield server, owner, file


def found(owner, query):
    return [memory["content"] for memory in owner.call("recall", query=query)["memories"]]


def altered(file, to, entries):
    with zipfile.ZipFile(file) as old, zipfile.ZipFile(to, "w") as new:
        for name in old.namelist():
            new.writestr(name, entries.get(name, lambda data: data)(old.read(name)))
    return to


def test_a_backup_moves_to_an_outside_database_and_back(saved, tmp_path):
    server, owner, file = saved
    assert file.stat().st_mode & 0o777 == 0o600
    cluster = Cluster(settings.DATA_DIR)
    with psycopg.connect(cluster.url(SUPERUSER), autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE moved OWNER {OWNER}")
    outside = Server(tmp_path, DATABASE_URL=cluster.url(APP, "moved"), DATABASE_OWNER_URL=cluster.url(OWNER, "moved"))
    outside.command("restore", file)
    outside.command("backup", tmp_path / "again")
    fresh = Server(tmp_path, STARKEEP_DATA_DIR=str(tmp_path / "fresh"))
    fresh.command("restore", tmp_path / "again")
    assert (tmp_path / "fresh/secret-key").read_text() == (server.folder / "data/secret-key").read_text()
    verified = fresh.command("verify").stdout
    assert verified.count(": ok,") == 2
    assert owner.get("events/verify").json()["head"] in verified


def test_a_refused_restore_changes_nothing_and_a_running_server_forgets_what_came_after(saved, tmp_path):
    server, owner, file = saved
    agent = owner.agent()
    owner.call("memories/batch", memories=[{"content": f"The ferry leaves at {hour}"} for hour in range(5)])
    owner.settle()
    assert found(owner, "ferry")
    assert "--replace" in server.command("restore", file, check=False).stderr
    cut = altered(file, tmp_path / "cut", {backups.DATABASE: lambda data: data[:-2000], backups.KEY: bytes.upper})
    key = (server.folder / "data/secret-key").read_text()
    assert "Nothing was changed" in server.command("restore", cut, "--replace", check=False).stderr
    assert (len(found(agent, "ferry")) >= 5, (server.folder / "data/secret-key").read_text()) == (True, key)

    server.command("restore", file, "--replace")
    assert agent.get("memories").status_code == 401
    owner.call("memories", content="The kiln fires to cone six")
    owner.settle()
    assert found(owner, "pottery oven")[0] == "The kiln fires to cone six"
    assert not any("ferry" in content for content in found(owner, "ferry"))
    assert [record["statement"] for record in owner.get("canon").json()["results"]] == ["It has plums"]
    assert owner.get("events/verify").json()["ok"]
    assert wait_for(lambda: server.output().count("Starkeep is at") == 3)
    assert "Traceback" not in server.output()


def test_a_damaged_or_foreign_file_is_refused(saved, tmp_path):
    data, random, path = saved[2].read_bytes(), Random(0), tmp_path / "damaged"
    with zipfile.ZipFile(saved[2]) as archive:
        dump = archive.getinfo(backups.DATABASE)
    # Past the entry's header, some of whose bytes mean nothing.
    places = random.sample(range(dump.header_offset + 200, dump.header_offset + dump.compress_size), 20)
    flipped = [data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :] for at in places]
    for content in (b"", b"Notes", *flipped, *(data[:at] for at in places)):
        path.write_bytes(content)
        with pytest.raises(CommandError, match="is damaged"):
            backups.restore(path, replace=False)
    later = {backups.MANIFEST: lambda data: json.dumps(json.loads(data) | {"migrations": [["vault", "9999_next"]]})}
    with pytest.raises(CommandError, match="needs a later Starkeep"):
        backups.restore(altered(saved[2], path, later), replace=False)


def test_a_backup_that_fails_leaves_what_was_there(saved, tmp_path, monkeypatch):
    Person.new()
    (notes := tmp_path / "notes.md").write_text("Mine")
    (earlier := tmp_path / "earlier").write_bytes(saved[2].read_bytes())
    with pytest.raises(CommandError, match="is not a backup"):
        backups.back_up(notes)
    monkeypatch.setenv("DATABASE_OWNER_URL", os.environ["DATABASE_OWNER_URL"] + "-missing")
    with pytest.raises(CommandError, match="no backup was written"):
        backups.back_up(earlier)
    assert sorted(tmp_path.iterdir()) == [earlier, notes]
    assert (notes.read_text(), earlier.read_bytes()) == ("Mine", saved[2].read_bytes())
