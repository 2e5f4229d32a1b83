"""The `starkeep` command: Django's, with the database and secret made ready first."""

import os
import sys
from contextlib import ExitStack
from importlib.metadata import version

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError

from config import folders, schema
from config.postgres import server
from config.presence import Restart, presence

USAGE = """\
usage: starkeep COMMAND [options]

  serve          run the database, pages, REST, MCP and the worker
  import         import a Markdown file, folder or ZIP
  createaccount  create an account and its vault, and print a token
  verify         check every vault's log, rows and index
  reindex        rebuild the index, or move to another embedding model
  backup         write the whole installation to one file
  restore        put a backup back
  worker         run background work alone
  atlas          explore an Ouroboros data folder, read-only

`starkeep COMMAND --help` has a command's options, and `starkeep help` also lists Django's commands."""
NEEDS_NO_DATABASE = {"atlas", "help", "check", "spectacular", "collectstatic", "findstatic"}
MANAGES_THE_SCHEMA = {"migrate", "makemigrations", "showmigrations", "sqlmigrate", "backup", "restore"}


def main() -> None:
    arguments = sys.argv[1:]
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.atlas.settings" if arguments[:1] == ["atlas"] else "config.settings"
    if arguments in ([], ["-h"], ["--help"]):
        print(USAGE)
        return
    if arguments[0] in ("version", "--version"):
        print(version("starkeep"))
        return
    given = dict(os.environ)
    try:
        with ExitStack() as stack:
            if arguments[0] in NEEDS_NO_DATABASE or {"-h", "--help"} & set(arguments):
                os.environ.setdefault("SECRET_KEY", "signs-nothing")
            else:
                prepare(arguments[0], stack)
            execute_from_command_line(["starkeep", *arguments])
    except Restart as restart:
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], given | restart.environment)
    except ImproperlyConfigured as error:
        sys.exit(f"starkeep: {error}")
    except OperationalError as error:
        sys.exit(f"starkeep: cannot use the database: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def prepare(command: str, stack: ExitStack) -> None:
    if keeps_key := not os.environ.get("SECRET_KEY"):
        os.environ["SECRET_KEY"] = folders.secret(folders.key_file())
    if not os.environ.get("DATABASE_URL"):
        cluster = stack.enter_context(server.running(folders.data_dir()))
        os.environ["DATABASE_URL"] = cluster.url(server.APP)
        os.environ["DATABASE_OWNER_URL"] = cluster.url(server.OWNER)
    django.setup()
    if command != "restore":
        presence.announce()
        if keeps_key and os.environ["SECRET_KEY"] != folders.secret(folders.key_file()):
            raise Restart  # it was restored meanwhile
    if command not in MANAGES_THE_SCHEMA:
        schema.ensure_current()
        schema.refuse_powerful_role()
