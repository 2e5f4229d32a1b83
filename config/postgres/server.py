"""The embedded PostgreSQL. It runs for as long as any Starkeep process uses its data folder."""

import fcntl
import hashlib
import os
import pwd
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from urllib.parse import quote

import psutil
import psycopg
from django.core.exceptions import ImproperlyConfigured
from psycopg import sql

from config import folders
from config.postgres import binaries

SUPERUSER, OWNER, APP = "postgres", "starkeep_owner", "starkeep_app"
DATABASE = "starkeep"
SYSTEM_ACCOUNT = "starkeep"
START_SECONDS = 120
SETTINGS = {
    "default_toast_compression": "lz4",
    "listen_addresses": "",
    "port": "5432",
    "jit": "off",
    "random_page_cost": "1.1",
    "max_wal_size": "2GB",
    "autovacuum_naptime": "10s",
    "log_checkpoints": "off",
    # A failed statement and its details would carry vault content into the log.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
}


class Cluster:
    def __init__(self, data_dir: Path) -> None:
        self.data_dir = data_dir
        self.files = data_dir / "postgres"
        # Not in the data folder, because a socket's path may have only about 100 bytes.
        name = hashlib.sha256(os.fsencode(data_dir)).hexdigest()[:16]
        self.sockets = Path(f"/tmp/starkeep-{os.geteuid()}-{name}")

    def url(self, role: str, database: str = DATABASE) -> str:
        return f"postgres://{role}:{self._password(role)}@{quote(str(self.sockets), safe='')}:5432/{database}"

    def start(self) -> None:
        if not self.files.exists():
            self._initialise()
        self._claim_socket_folder()
        deadline = time.monotonic() + START_SECONDS
        failures = 0
        while (connection := self._connect()) is None:
            # One that outlived a killed Starkeep, or is still recovering, is adopted.
            if not self.is_alive():
                failures += not self._launch()
            if failures > 20 or time.monotonic() > deadline:
                log = "\n".join((self.files / "server.log").read_text(errors="replace").splitlines()[-5:])
                raise ImproperlyConfigured(f"PostgreSQL did not start in {self.files}:\n{log}")
            time.sleep(0.02)
        with connection:
            self._create_database(connection)

    def stop(self) -> None:
        if self.is_alive():
            self._run("pg_ctl", "stop", "--mode=fast")
        shutil.rmtree(self.sockets, ignore_errors=True)

    def _password(self, role: str) -> str:
        return folders.secret(self.data_dir / f"{role}.password")

    @cached_property
    def _account(self) -> pwd.struct_passwd | None:
        """PostgreSQL refuses to run as root, so root gives it an account."""
        if not folders.is_root():
            return None
        with suppress(KeyError):
            return pwd.getpwnam(SYSTEM_ACCOUNT)
        subprocess.run(["/usr/sbin/useradd", "--system", "--no-create-home", "--shell=/bin/false", SYSTEM_ACCOUNT])
        return pwd.getpwnam(SYSTEM_ACCOUNT)

    def _hand_over(self, path: Path) -> None:
        if self._account:
            os.chown(path, self._account.pw_uid, self._account.pw_gid, follow_symlinks=False)

    def _claim_socket_folder(self) -> None:
        with suppress(FileExistsError):
            self.sockets.mkdir(mode=0o700)
            self._hand_over(self.sockets)
        if self.sockets.lstat().st_uid != (self._account.pw_uid if self._account else os.geteuid()):
            raise ImproperlyConfigured(f"{self.sockets} belongs to another user. Remove it and start again.")

    def _run(self, program: str, *arguments: str, files: Path | None = None) -> subprocess.CompletedProcess[str]:
        files = files or self.files
        version = files / "PG_VERSION"
        major = version.read_text().strip() if version.exists() else binaries.NEWEST_MAJOR
        account = self._account
        return subprocess.run(
            [binaries.program(program, major), *arguments],
            cwd=files,
            # Through its working directory the account reaches its files without entering root's private folders.
            env={"PGDATA": "/proc/self/cwd" if account else str(files), "PATH": os.defpath, "LC_ALL": "C"},
            user=account.pw_uid if account else None,
            group=account.pw_gid if account else None,
            extra_groups=[] if account else None,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )

    def _initialise(self) -> None:
        draft = self.data_dir / "postgres.new"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(mode=0o700)
        self._hand_over(draft)
        self._claim_socket_folder()
        password_file = self.sockets / "password"
        password_file.write_text(self._password(SUPERUSER))
        self._hand_over(password_file)
        result = self._run(
            "initdb",
            *("--username", SUPERUSER, "--pwfile", str(password_file), "--auth=scram-sha-256"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"),
            files=draft,
        )
        password_file.unlink()
        if result.returncode:
            raise ImproperlyConfigured(f"could not create a database in {self.data_dir}:\n{result.stderr}")
        draft.rename(self.files)

    def is_alive(self) -> bool:
        try:
            process = psutil.Process(int((self.files / "postmaster.pid").read_text().partition("\n")[0]))
            return process.status() != psutil.STATUS_ZOMBIE and Path(process.cwd()) == self.files
        except (OSError, ValueError, psutil.Error):
            return False

    def _launch(self) -> bool:
        # After a kill these may name a zombie or a reused process id, which PostgreSQL takes for a live server.
        (self.files / "postmaster.pid").unlink(missing_ok=True)
        (self.sockets / ".s.PGSQL.5432.lock").unlink(missing_ok=True)
        settings = SETTINGS | {"unix_socket_directories": str(self.sockets)}
        options = " ".join(f"-c {name}='{value}'" for name, value in settings.items())
        return self._run("pg_ctl", "start", "--log=server.log", f"--options={options}").returncode == 0

    def _connect(self) -> psycopg.Connection | None:
        try:
            return psycopg.connect(self.url(SUPERUSER, "postgres"), autocommit=True)
        except psycopg.OperationalError as error:
            if "authentication failed" in str(error):
                raise ImproperlyConfigured(f"the password files in {self.data_dir} do not fit its database.") from error
            return None

    def _create_database(self, connection: psycopg.Connection) -> None:
        if connection.execute("SELECT FROM pg_database WHERE datname = %s", [DATABASE]).rowcount:
            return
        for role in (OWNER, APP):
            connection.execute(sql.SQL("DROP ROLE IF EXISTS {}").format(sql.Identifier(role)))
            connection.execute(
                sql.SQL("CREATE ROLE {} LOGIN PASSWORD {}").format(sql.Identifier(role), self._password(role))
            )
        connection.execute(f"CREATE DATABASE {DATABASE} OWNER {OWNER}")


_in_use: list[Cluster] = []


def revive() -> None:
    """Start this process's embedded PostgreSQL again if it has died."""
    for cluster in _in_use:
        if not cluster.is_alive():
            with (cluster.data_dir / "start.lock").open("w") as turn:
                fcntl.flock(turn, fcntl.LOCK_EX)
                cluster.start()


@contextmanager
def running(data_dir: Path) -> Iterator[Cluster]:
    """Each user holds a shared lock. One that can make it exclusive on leaving is the last, and stops the server."""
    cluster = Cluster(data_dir)
    with (data_dir / "start.lock").open("w") as turn, (data_dir / "users.lock").open("w") as users:
        fcntl.flock(turn, fcntl.LOCK_EX)
        fcntl.flock(users, fcntl.LOCK_SH)
        _in_use.append(cluster)
        try:
            cluster.start()
            fcntl.flock(turn, fcntl.LOCK_UN)
            yield cluster
        finally:
            _in_use.remove(cluster)
            fcntl.flock(turn, fcntl.LOCK_EX)
            with suppress(BlockingIOError):
                fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
                cluster.stop()
            fcntl.flock(users, fcntl.LOCK_UN)
