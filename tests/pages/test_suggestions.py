import pytest

from tests.pages.reading import text, words
from vault.db.scope import scope
from vault.suggestions.models import Suggestion

RELATED = [
    "The sourdough starter needs feeding with rye flour every morning before baking bread.",
    "To bake sourdough bread, feed the starter with flour and let the dough rise overnight.",
]
FERRY = "The morning ferry to the island leaves from the north quay at {} and takes cars, bicycles and dogs."


@pytest.fixture
def page(owner):
    return f"/vaults/{owner.vault}/suggestions/"


def waiting(owner, *memories):
    owner.write_all(*memories)
    owner.settle()
    return owner.get("suggestions")["results"]


def test_a_connection_shows_its_reason_and_whose_label_it_has(owner, teammate, page):
    [suggestion] = waiting(owner, *({"content": content, "project": "x"} for content in RELATED))
    with scope(owner.vault_key):
        Suggestion.objects.update(label="explains", labelled_by="some-model")
    reader, limited = (member.browser() for member in (owner.invite("reader"), owner.invite("writer", ["y"])))
    shown = words(reader.get(page))
    assert suggestion["reason"] in shown
    assert "“explains”, says the language model some-model" in shown
    assert "Dismiss" not in shown
    assert "sourdough" not in text(limited.get(page))
    one = f"{page}{suggestion['id']}/"
    assert [browser.post(one).status_code for browser in (reader, limited)] == [403, 404]
    teammate.browser().post(one, {"label": "feeds"})
    assert [label for _, label, _ in owner.edges()] == ["feeds"]


@pytest.mark.parametrize(("button", "edges"), [({"accept": "yes"}, 1), ({}, 0)])
def test_deciding_in_bulk(owner, page, button, edges):
    form = {"ids": [each["id"] for each in waiting(owner, *RELATED)]} | button
    assert "1 suggestion." in words(owner.browser().post(f"{page}decide/", form, follow=True))
    assert (len(owner.edges()), owner.get("suggestions")["results"]) == (edges, [])
    assert "no longer wait" in words(owner.browser().post(f"{page}decide/", form, follow=True))


def test_duplicates_that_differ_are_compared_and_one_is_kept(owner, page):
    [pair], browser = waiting(owner, *({"title": "Ferry", "content": FERRY.format(n)} for n in (7, 9))), owner.browser()
    assert "compare them first" in words(
        browser.post(f"{page}decide/", {"ids": pair["id"], "accept": "yes"}, follow=True)
    )
    older, _, newer = text(browser.get(f"{page}{pair['id']}/")).partition('eyebrow">The newer')
    assert ("<del>7 </del>" in older, "<ins>" in older, "<ins>9 </ins>" in newer, "<del>" in newer) == (True, False) * 2
    browser.post(f"{page}{pair['id']}/", {"keep": pair["source"]})
    assert [memory["content"] for memory in owner.get("memories")["results"]] == [FERRY.format(9)]
