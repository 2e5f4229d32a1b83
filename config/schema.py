"""Migrations run as the owner role; everything else runs as a role that can do as little as possible."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import connection, connections, transaction
from django.db.migrations.executor import MigrationExecutor

OWNER_ALIAS = "owner"
MIGRATION_LOCK = 7827


def ensure_current() -> None:
    if not _is_current():
        call_command("migrate", verbosity=0, skip_checks=True)


def _is_current() -> bool:
    with connection.cursor() as cursor:
        # Granted last, so this also tells that a migration was not cut short.
        cursor.execute("SELECT has_table_privilege(to_regclass('django_migrations'), 'SELECT')")
        if not cursor.fetchone()[0]:
            return False
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


@contextmanager
def as_owner() -> Iterator[None]:
    """Let one process at a time change the schema, then give the application role its rights."""
    if OWNER_ALIAS not in settings.DATABASES:
        raise ImproperlyConfigured("the database needs migrating: set DATABASE_OWNER_URL to the role that owns it.")
    refuse_powerful_role()
    owner = connections[OWNER_ALIAS]
    role = owner.ops.quote_name(_application_role())
    if _application_role() == owner.settings_dict["USER"]:
        raise ImproperlyConfigured("DATABASE_URL and DATABASE_OWNER_URL must name two different roles.")
    try:
        with owner.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            if "django_migrations" in owner.introspection.table_names():
                cursor.execute(f"REVOKE ALL ON django_migrations FROM {role}")
        yield
        _grant(role)
    finally:
        owner.close()


def _application_role() -> str:
    with connection.cursor() as cursor:
        cursor.execute("SELECT current_user")
        return str(cursor.fetchone()[0])


def _grant(role: str) -> None:
    owner = connections[OWNER_ALIAS]
    rights = {
        model._meta.db_table: getattr(model, "GRANTS", "SELECT, INSERT, UPDATE, DELETE")
        for model in apps.get_models(include_auto_created=True)
    } | {"django_migrations": "SELECT", "django_admin_log": "SELECT, DELETE"}
    with transaction.atomic(OWNER_ALIAS), owner.cursor() as cursor:
        for table in rights.keys() & owner.introspection.table_names():
            cursor.execute(f"REVOKE ALL ON {table} FROM {role}; GRANT {rights[table]} ON {table} TO {role}")


def refuse_powerful_role() -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            """
            SELECT current_user,
                EXISTS (SELECT FROM pg_roles WHERE (rolsuper OR rolbypassrls) AND pg_has_role(oid, 'MEMBER')),
                EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema AND pg_has_role(tableowner, 'MEMBER'))
            """
        )
        role, bypasses, owns = cursor.fetchone()
    if bypasses or owns:
        power = "can bypass row-level security" if bypasses else "owns tables"
        raise ImproperlyConfigured(
            f"the role {role} in DATABASE_URL {power}, so vaults would not be isolated. "
            "Use a plain role there, and the owner in DATABASE_OWNER_URL."
        )
