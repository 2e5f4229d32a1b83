"""Import, export and restore."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.pages.reading import text, words
from tests.people import zipped

NOTES = {"Tides.md": "Low water", "sea/Kelp.md": "Brown", "sea/Crab.md": "Red", "photo.bin": "x"}


@pytest.fixture
def home(owner):
    return f"/vaults/{owner.vault}/"


def upload(person, files, **form):
    given = {"file": SimpleUploadedFile("notes.zip", zipped(files)), "project": "", "source": "", "format": ""}
    return person.browser().post(f"/vaults/{person.vault}/imports/", given | form)


def test_a_preview_is_changed_and_then_imported(owner, teammate):
    browser, page = teammate.browser(), upload(teammate, NOTES, dry_run="true", project="coast")["Location"]
    assert "<progress" in text(browser.get(page, {"polling": 1}))
    owner.settle()
    assert browser.get(page, {"polling": 1})["HX-Refresh"] == "true"
    assert owner.browser().get(page).status_code == 404
    preview = text(browser.get(page))
    ids = {title: id for id, title in re.findall(r'name="type-(\d+)" aria-label="Type of (\w+)"', preview)}
    sea = re.search(r'value="(\d+)">sea \(2\)', preview)[1]
    assert "Tides" not in words(browser.get(page, {"group": sea}))
    assert "photo.bin" in words(browser.get(page, {"kind": "skipped"}))
    browser.post(f"{page}items/?group={sea}", {"all": "retype", "type": "fact"})
    assert browser.post(f"{page}items/?group=0", {"all": "drop"}).status_code == 400
    assert owner.titles() == []

    rows = {"items": [*ids.values()], "keep": [ids["Tides"], ids["Kelp"]], f"type-{ids['Tides']}": "core"}
    browser.post(f"{page}items/", rows | {"confirm": "yes"})
    owner.settle()
    stored = {(each["title"], each["type"], each["project"]) for each in owner.get("memories")["results"]}
    assert stored == {("Tides", "core", "coast"), ("Kelp", "fact", "coast")}
    assert "new 2 updated 0 unchanged 0 left out 1" in words(browser.get(page))


def test_the_report_names_what_was_held_and_skipped_and_undoes_it(owner, home):
    browser, page = owner.browser(), upload(owner, NOTES | {"Pay.md": "My card is 4532 0151 1283 0366"})["Location"]
    owner.settle()
    report = words(browser.get(page))
    assert "In quarantine 1 Skipped 1" in report
    assert "Pay.md" in report
    assert "4532" not in report
    assert "photo.bin" in words(browser.get(page, {"kind": "skipped"}))
    assert page in text(browser.get(f"{home}imports/"))
    assert "Undoing" in words(browser.post(f"{page}undo/", follow=True))
    owner.settle()
    assert "moved to the trash 4" in words(browser.get(page))
    assert owner.titles() == []


def test_what_cannot_be_imported_says_why(owner, home):
    assert "Nothing to import" in words(upload(owner, {"a.bin": "x"}), 400)
    assert "file:" in words(owner.browser().post(f"{home}imports/", {"project": "a"}), 400)
    assert upload(owner.invite("reader"), NOTES).status_code == 403
    assert "limited to other projects" in words(upload(owner.invite("writer", ["a"]), NOTES, project="b"), 403)
    owner.browser().post(upload(owner, NOTES, dry_run="true")["Location"] + "discard/")
    assert owner.get("imports")["results"] == []


def test_an_export_is_restored_as_a_new_vault(owner, home):
    owner.canonise("At nine")
    owner.write("Quillwort", project="x")
    limited = owner.invite("writer", projects=["y"])
    owner.patch("", name="Renamed")
    agent = owner.agent()
    owner.patch(f"agents/{agent.id}/access", canon_only=True)
    owner.post(f"agents/{agent.id}/rotate")

    def export(person, format):
        return b"".join(person.browser().get(f"{home}settings/export/", {"format": format}).streaming_content)

    def restore(data, **options):
        form = {"file": SimpleUploadedFile("a.zip", data), "name": "Copy"}
        return owner.browser().post("/accounts/vaults/restore/", form, **options)

    assert [memory["title"] for memory in json.loads(export(limited, "json"))] == ["At nine"]
    assert b"Quillwort" in export(owner, "csv")
    assert "cannot be restored" in words(limited.browser().get(f"{home}settings/export/"))
    for refused in (export(limited, "zip"), b"no archive"):
        assert 'role="alert"' in text(restore(refused), 400)
    assert len(owner.get("/api/v1/vaults")["results"]) == 1
    copy = owner.at(restore(export(owner, "zip"))["Location"].split("/")[2])
    assert (copy.get()["name"], copy.canon()) == ("Copy", ["At nine"])
    assert "scribe restored revoked" in words(owner.browser().get(f"/vaults/{copy.vault}/agents/{agent.id}/"))
