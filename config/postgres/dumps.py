"""Copies the whole database out and in, as its owner, with PostgreSQL's own programs. They report to stderr."""

import os
import shutil
import subprocess
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import IO, Any, cast

from django.db import connections
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from config.postgres import binaries
from config.schema import OWNER_ALIAS

# `pg_restore --clean` would leave what only a later version of the schema has.
CLEAR = b"""
BEGIN;
SET client_min_messages = warning;
DO $$
DECLARE
    statement text;
BEGIN
    FOR statement IN
        SELECT format('DROP TABLE %I CASCADE', tablename) FROM pg_tables
        WHERE schemaname = current_schema AND tableowner = current_user
        UNION ALL
        SELECT format('DROP ROUTINE IF EXISTS %s CASCADE', oid::regprocedure) FROM pg_proc
        WHERE pronamespace = quote_ident(current_schema)::regnamespace AND pg_get_userbyid(proowner) = current_user
            AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_proc.oid AND deptype = 'e')
    LOOP
        EXECUTE statement;
    END LOOP;
END $$;
"""
FINISH = b"""
COMMIT;
\\set ON_ERROR_STOP off
SET client_min_messages = error;
ANALYZE;
"""


def dump(into: IO[bytes]) -> bool:
    """It is of one moment, and holds up no write."""
    left_out = ["--no-privileges", "--no-comments", "--exclude-table-data=django_q_*"]
    with _start("pg_dump", _target(), "--format=custom", "--extension=btree_gist", *left_out, stdout=PIPE) as process:
        shutil.copyfileobj(cast("IO[bytes]", process.stdout), into)
    return process.returncode == 0


def load(source: IO[bytes]) -> bool:
    """Replace every table in one transaction, which commits only when the whole dump has been read."""
    strict = ["--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", "--set=VERBOSITY=terse"]
    with suppress(BrokenPipeError), _start("psql", _target(), *strict, stdin=PIPE, stdout=DEVNULL) as psql:
        script = cast("IO[bytes]", psql.stdin)
        script.write(CLEAR)
        script.flush()
        with _start("pg_restore", "--file=-", "--no-owner", "--no-tablespaces", stdin=PIPE, stdout=script) as reader:
            shutil.copyfileobj(source, cast("IO[bytes]", reader.stdin))
        if reader.returncode == 0:
            psql.communicate(FINISH)
            return psql.returncode == 0
    return False


def _target() -> str:
    """Without the password, since any user can see a command's arguments."""
    options = conninfo_to_dict(os.environ["DATABASE_OWNER_URL"])
    options.pop("password", None)
    return f"--dbname={make_conninfo('', **options)}"


def _start(name: str, *arguments: str, **streams: Any) -> subprocess.Popen[bytes]:
    owner: Any = connections[OWNER_ALIAS]
    program = binaries.program(name, str(owner.pg_version // 10_000))
    password = {"PGPASSWORD": owner.settings_dict["PASSWORD"]} if owner.settings_dict["PASSWORD"] else {}
    return subprocess.Popen([program, *arguments], env=os.environ | password, **streams)
