"""Results and markers in erasure, rollback, archives, verify and imports."""

import json
from pathlib import Path
from uuid import UUID

import pytest

from tests.archive.archives import export, files_of, restore, rows, sealed, upload, with_rows
from tests.mappings.taking import WOLF, answers_for, fill, markers_of, result_of, take
from tests.people import Person
from vault.accounts.tokens import authenticate
from vault.log.writer import writing
from vault.mappings.models import MappingResult
from vault.mappings.strata import store_account, take_back
from vault.markers.kinds import CRYSTALS
from vault.tenancy.access import enter

EXPORT = Path(__file__).parents[1] / "samples/strata/export.json"
ACCOUNT = json.loads(EXPORT.read_text())["account"]


def as_actor(person, step, *arguments):
    with enter(authenticate(f"Bearer {person.token}"), UUID(person.vault)) as actor, writing(actor) as log:
        return step(log, *arguments)


def test_erasing_a_memory_takes_every_result_that_it_gave_points_to(owner, teammate):
    memory, idle = (each["id"] for each in owner.write_all("Guard the forest", "Nothing much"))
    mine, unmoved = take(owner, "pet", WOLF), take(owner, "soup")
    take(teammate, "pet")
    assert owner.post("erase", memories=[idle])["mappings"] == []
    assert owner.post("erase", memories=[memory], dry_run=True)["mappings"] == [mine["id"]]
    assert result_of(owner) and result_of(teammate)
    owner.post("erase", memories=[memory])
    assert result_of(owner) is result_of(teammate) is None
    assert result_of(owner, "soup")["id"] == unmoved["id"]
    owner.verify()


def test_erasing_a_subject_reaches_answers_and_leaves_the_marker(owner, teammate, tables_with):
    take(teammate, "signal", answers_for("signal", words="The smell of Ottoline's pipe"))
    assert owner.post("erase", subject="Ottoline")["mappings"] == []
    assert (tables_with("ottoline"), markers_of(teammate).keys()) == (set(), {"signal"})
    owner.verify()


def test_a_rollback_takes_an_agents_results(owner, agent):
    take(owner)
    take(agent)
    owner.post(f"agents/{agent.id}/rollback")
    assert (result_of(agent), result_of(owner)["mapping"]) == (None, "pet")
    owner.verify()


def test_deleting_an_account_takes_its_results_and_its_agents(owner, teammate, tables_with):
    for taker in (teammate, teammate.agent()):
        take(taker, "signal", answers_for("signal", words="Quinceharrow"))
    take(owner)
    teammate.set_password()
    teammate.post("/api/v1/account/delete", password=Person.PASSWORD)
    assert tables_with("quinceharrow") == set()
    assert result_of(owner)
    owner.verify()


def test_an_archive_holds_its_makers_results_and_they_go_to_the_restorer(owner, teammate, agent):
    fill(owner)
    take(agent)
    take(teammate, "signal", answers_for("signal", words="Fernwhistle"))
    assert "Fernwhistle" not in str(files_of(owner))
    assert [each["answers"][-1] for each in rows(files_of(teammate), "mapping_results")] == ["Fernwhistle"]
    copy = restore(Person.new(), export(restore(Person.new(), export(owner))))
    assert result_of(copy, "signal") == result_of(owner, "signal")
    assert result_of(copy, taker=agent.id) == result_of(agent)
    assert markers_of(copy) == markers_of(owner) != {}
    retaken = take(copy, "signal", answers_for("signal", "b"))
    assert markers_of(copy)["signal"]["value"] == result_of(copy, "signal")["outcome"] == retaken["outcome"]
    assert len(rows(files_of(copy), "mapping_results")) == 2
    copy.verify()


@pytest.mark.parametrize(
    ("table", "change"),
    [("mapping_results", {"outcome": "echo"}), ("markers", {"kind": "aura", "value": '"><script>'})],
)
def test_an_archive_with_an_edited_row_is_refused(owner, table, change):
    fill(owner)
    files = files_of(owner)
    response = upload(owner, sealed(with_rows(files, table, [row | change for row in rows(files, table)])))
    assert (response.status_code, "does not verify" in response.json()["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        ("UPDATE vault_mappingresult SET prose = 'Forged'", "does not match event"),
        ("DELETE FROM vault_mappingresult", "result of event"),
        ("DELETE FROM vault_marker", "marker of event"),
        ("UPDATE vault_marker SET value = 'siren'", "not one that was earned"),
    ],
)
def test_verify_finds_damage(owner, owner_sql, damage, problem):
    fill(owner)
    owner_sql.execute(f"{damage} WHERE vault_id = %s", [owner.vault_key])
    assert problem in owner.get("events/verify")["problem"]


def test_stratas_results_are_stored_once_for_the_importer_and_say_where_they_are_from(owner, teammate):
    mine = take(owner, "soup")
    stored = as_actor(owner, store_account, ACCOUNT)
    assert (len(stored.results), len(stored.markers), stored.problems) == (4, 4, {})
    again = as_actor(owner, store_account, ACCOUNT)
    assert again.results == again.markers == []
    book = result_of(owner, "book")
    assert [book[name] for name in ("name", "byline", "prose")] == [
        ACCOUNT[name] for name in ("bookTitle", "bookAuthor", "bookReason")
    ]
    assert (book["method"], book["scores"]) == ("Imported from Strata. Starkeep did not score it.", [])
    assert result_of(owner, "crystal") is result_of(teammate, "book") is None
    markers = markers_of(owner)
    assert (markers["aura"]["colour"], markers["crystal"]["matched"]) == ("#7fa66b", False)
    assert as_actor(owner, take_back, stored.results) == 4
    assert [each["result"] for each in owner.get("mappings")["results"] if each["result"]] == [mine]
    assert markers_of(owner) == markers
    owner.verify()


def test_each_of_stratas_twelve_crystals_can_be_worn(owner):
    assert len(CRYSTALS) == 12
    for stone, colour in CRYSTALS.items():
        agent = owner.agent()
        assert as_actor(agent, store_account, {"crystal": stone}).problems == {}
        assert markers_of(agent)["crystal"]["colour"] == colour


def test_what_strata_did_not_validate_is_left_out_and_named(owner):
    odd = {"soulColor": "url(//x)", "vaultPet": "ferret", "bookTitle": ["x"], "signalType": 7, "crystal": "paste"}
    odd |= {"earnedCosmetics": ["soul_aura", {}], "vaultSoupReason": "Card 4111 1111 1111 1111"}
    assert as_actor(owner, store_account, ACCOUNT | odd).problems.keys() == odd.keys()
    assert (result_of(owner, "colour")["colour"], result_of(owner, "soup")["prose"]) == ("", None)
    assert markers_of(owner).keys() == {"aura"}
    owner.verify()


def test_stratas_prose_goes_when_a_memory_from_strata_is_erased(owner):
    owner.upload("export.json", EXPORT.read_bytes())
    owner.settle()
    as_actor(owner, store_account, ACCOUNT)
    owner.delete(f"memories/{owner.write('Written here')['id']}?erase=true")
    assert result_of(owner)["prose"] == ACCOUNT["vaultPetReason"]
    owner.delete(f"memories/{owner.get('memories')['results'][0]['id']}?erase=true")
    assert (result_of(owner)["name"], result_of(owner)["prose"]) == ("Bird", None)
    owner.verify()


def test_an_options_letter_is_nobodys_name(owner, teammate):
    kept = take(teammate, "signal", answers_for("signal", "b"))
    take(owner, "signal", answers_for("signal", words="A letter from B"))
    owner.post("erase", subject="B")
    assert (result_of(teammate, "signal"), result_of(owner, "signal")) == (kept, None)


@pytest.mark.parametrize("odd", [{"outcome": "echo", "points": []}, {"name": "Siren"}])
def test_a_result_that_no_page_could_draw_is_inconsistent(odd):
    assert MappingResult(mapping="signal", imported=True, outcome="echo").is_consistent
    assert not MappingResult(mapping="signal", imported=True, **odd).is_consistent
