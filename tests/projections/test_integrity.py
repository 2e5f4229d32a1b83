"""`verify` notices a wiki or a file that is untrue to the ledger."""

import pytest

from projections.compiler import formats, ranking
from projections.wiki import statements


def problem(owner):
    return owner.get("events/verify")["problem"]


@pytest.fixture
def lived(owner):
    eight = owner.canonise("At eight")
    owner.canonise("At nine\nsharp", operation="supersede", target=eight["id"])
    owner.canonise("In the yard", attribute="place")
    owner.verify()
    return owner


def test_a_summary_that_outlives_an_erased_claim(owner, owner_sql):
    owner.delete(f"memories/{owner.propose('At nine')['evidence'][0]['memory']}?erase=true")
    owner.verify()
    owner_sql.execute(
        "INSERT INTO governance_summary (vault_id, page, digest, claims, text) "
        "SELECT vault_id, 1, '', ARRAY[id], 'At nine' FROM governance_claim WHERE vault_id = %s",
        [owner.vault_key],
    )
    assert problem(owner) == "Wiki authority: a summary has outlived a claim that it was written from."


def test_a_wiki_that_calls_an_old_record_canon(lived, monkeypatch):
    monkeypatch.setattr(statements, "_place_in_time", lambda view, each, periods: setattr(each, "standing", "canon"))
    assert problem(lived).endswith("does not have the standing that canon gives it.")


@pytest.mark.parametrize(
    ("where", "name", "fault", "expected"),
    [
        (formats.Words, "written", lambda words, keeping="": f"a: {words.text[:5]}", "does not read back"),
        (formats.Markdown, "render", lambda format, lines: "x" * 7000 * (len(lines) > 1), "is over its limit"),
        (ranking.Ranking, "among", lambda ranking, kinds: (ranking.records[:1], 0), "does not account for all"),
    ],
)
def test_a_file_that_is_cut_too_large_or_incomplete(lived, monkeypatch, where, name, fault, expected):
    monkeypatch.setattr(where, name, fault)
    assert problem(lived).startswith("Projection fidelity: ")
    assert expected in problem(lived)
