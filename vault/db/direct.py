"""Hand-written SQL for the paths that every recall and write takes."""

from typing import Any

import psycopg
from django.db import connection


def rows(statement: str, *parameters: Any) -> list[Any]:
    """Run a statement in Django's transaction. Results come in binary, which Django's own cursor cannot do."""
    connection.ensure_connection()
    with connection.wrap_database_errors, psycopg.Cursor(connection.connection) as cursor:
        cursor.execute(statement.encode(), parameters, binary=True)
        return cursor.fetchall() if cursor.rownumber is not None else []
