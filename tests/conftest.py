"""Tests commit for real, as the application role. Each has vaults of its own, so nothing needs rolling back."""

import os
import shutil
from datetime import timedelta

import psycopg
import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connections
from django.utils import timezone
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis

from config.postgres import server
from tests.model import MockModel
from tests.people import Person
from vault.search import encoder

hypothesis.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
hypothesis.load_profile("seeded")

FIRST_HALF = {"live", "adapters", "atlas", "clients", "oauth"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    """Two fixed halves, so that each test follows the same others on every run."""
    for item in items:
        folder = item.path.relative_to(config.rootpath).parts[1]
        item.add_marker(pytest.mark.xdist_group("first" if folder in FIRST_HALF else "second"))


@pytest.fixture(scope="session", autouse=True)
def database(django_db_blocker):
    with server.running(settings.DATA_DIR), django_db_blocker.unblock():
        with psycopg.connect(server.Cluster(settings.DATA_DIR).url(server.SUPERUSER), autocommit=True) as connection:
            connection.execute("ALTER ROLE ALL SET synchronous_commit = off")  # no test kills this cluster
        call_command("migrate", verbosity=0)
        encoder.require(settings.STARKEEP_EMBEDDING_MODEL)
        yield
        connections.close_all()
    shutil.rmtree(settings.DATA_DIR)


@pytest.fixture
def owner():
    return Person.new()


@pytest.fixture
def teammate(owner):
    return owner.invite("writer")


@pytest.fixture
def outsider(owner):
    """Has an account, and aims at the owner's vault."""
    return Person.new().at(owner.vault)


@pytest.fixture
def agent(owner):
    return owner.agent()


@pytest.fixture
def owner_sql():
    """A connection as the role that owns the tables, for planting damage."""
    with psycopg.connect(os.environ["DATABASE_OWNER_URL"], autocommit=True) as connection:
        yield connection


@pytest.fixture
def tables_with(owner, owner_sql):
    """The tables in which a word stands anywhere, but for the vaults of earlier tests."""
    first = owner.vault_key

    def search(word):
        tables = owner_sql.execute("SELECT tablename, rowsecurity FROM pg_tables WHERE schemaname = 'public'")
        forms = [f"%{word}%", f"%{word.encode().hex()}%", f"%{word.lower().encode().hex()}%"]

        def has(table, is_private):
            since = f"vault_id >= {first} AND" * is_private
            return owner_sql.execute(f"SELECT FROM {table} found WHERE {since} found::text ILIKE ANY(%s)", [forms])

        return {table for table, is_private in tables.fetchall() if has(table, is_private).rowcount}

    return search


@pytest.fixture
def later(monkeypatch):
    """Moves the clock on."""

    def move(**span):
        now = timezone.now
        monkeypatch.setattr(timezone, "now", lambda: now() + timedelta(**span))

    return move


@pytest.fixture
def key(settings):
    """The operator has set a key, which leads to a local mock."""
    with MockModel() as mock:
        settings.ANTHROPIC_API_KEY, settings.ANTHROPIC_BASE_URL = "for-the-mock", mock.url
        yield mock
        mock.shutdown()


@pytest.fixture
def model(key, owner):
    """And the owner has opted in."""
    owner.patch("model", on=True)
    return key


@pytest.fixture
def no_model(settings):
    settings.STARKEEP_EMBEDDING_MODEL = "off"
