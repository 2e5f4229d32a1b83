"""What tests of pages share."""

import html
import re
from contextlib import contextmanager
from unittest.mock import patch

import psycopg


def text(response, status=200):
    assert response.status_code == status, response.content
    return response.content.decode()


def words(response, status=200, within="main"):
    """What a reader sees, from the element with that id on."""
    markup = text(response, status).partition(f'id="{within}"')[2].partition(">")[2].partition("</main>")[0]
    return " ".join(html.unescape(re.sub(r"</?(mark|ins|del)>|<[^>]*>", lambda m: "" if m[1] else " ", markup)).split())


@contextmanager
def counting_queries():
    """Django's own counter would miss those that are written by hand."""
    statements, execute = [], psycopg.Cursor.execute

    def counted(cursor, statement, *arguments, **options):
        statements.append(statement)
        return execute(cursor, statement, *arguments, **options)

    with patch.object(psycopg.Cursor, "execute", counted):
        yield statements
