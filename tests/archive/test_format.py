"""A new model or field cannot be forgotten, nor change the format unnoticed."""

import pytest
from django.apps import apps

from tests.archive.layout import HEADING, PAGE, layout
from vault.archive.tables import tables
from vault.db.models import Private
from vault.parts import parts


@pytest.mark.parametrize("pair", [("archived", "not_archived"), ("erased", "wordless")], ids=["export", "erasure"])
def test_every_private_model_is_in_one_list_of_one_part(pair):
    listed = [model.__name__ for part in parts for name in pair for model in getattr(part, name)]
    assert sorted(listed) == sorted(model.__name__ for model in apps.get_models() if issubclass(model, Private))


def test_archived_tables_refer_only_to_each_other():
    archived = {table.model for table in tables()}
    assert {column.target for table in tables() for column in table.columns} - {None} <= archived
    assert len({table.name for table in tables()}) == len(archived)


def test_the_tables_are_those_that_are_documented():
    assert HEADING + PAGE.read_text().partition(HEADING)[2] == layout(), (
        "The archive's format has changed. If its version has been released, raise VERSION in "
        "vault/archive/container.py and have Reader convert the old rows. Then run: python -m tests.archive.layout"
    )
