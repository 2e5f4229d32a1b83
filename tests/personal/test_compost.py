from datetime import timedelta
from unittest.mock import patch

import pytest
from django.db import connections
from django.utils import timezone

from tests.model import error, message
from tests.personal.rows import EVERY_SCOPE, imported, listed
from vault.compost.importing import store_lessons
from vault.tidy import tidy

DRAFT = {"type": "boundary", "lesson": "I check before I promise."}


def lessons(caller, **query):
    return listed(caller, "compost", "lesson", **query)


def test_pruning_keeps_a_lesson_and_trashes_the_memory_once(owner, teammate, outsider, agent):
    memory = owner.write("I promised Ines a date")["id"]
    lesson = owner.post("compost", 201, memory=memory, **DRAFT)
    assert lesson.items() >= (DRAFT | {"memory": memory, "by_model": False}).items()
    assert (owner.titles(), owner.titles(status="trashed")) == ([], ["I promised Ines a date"])
    assert owner.post("compost", 200, memory=memory, **DRAFT) == lesson
    assert owner.post("compost", 409, memory=memory, lesson="Another")["code"] == "in_trash"
    assert lessons(teammate) == lessons(agent, types="boundary") == [DRAFT["lesson"]]
    assert lessons(agent, types="soil") == []
    outsider.get("compost", 404)
    teammate.delete(f"compost/{lesson['id']}", 403)
    owner.delete(f"compost/{lesson['id']}")
    assert lessons(owner) == owner.titles() == []
    owner.verify()


def test_a_prune_that_is_refused_or_fails_changes_nothing(owner, agent, scribe):
    memory, held = owner.write("Keep me")["id"], owner.write("Card 4242 4242 4242 4242")["id"]
    revision = owner.get()["revision"]
    assert owner.post("compost", 400, memory=memory)["code"] == "lesson_needed"
    assert owner.post("compost/preview", 400, memory=memory)["code"] == "lesson_needed"
    assert list(owner.post("compost", 400, memory=memory, lesson="Card 4242 4242 4242 4242")["errors"]) == ["lesson"]
    assert owner.post("compost", 409, memory=held, **DRAFT)["code"] == "quarantined"
    owner.post("compost", 412, memory=memory, revision=7, **DRAFT)
    assert agent.post("compost", 403, memory=memory, **DRAFT)["code"] == "missing_scope"
    assert scribe.post("compost", 403, memory=memory, **DRAFT)["code"] == "not_yours"
    with patch("vault.memories.store.relink", side_effect=RuntimeError), pytest.raises(RuntimeError):
        owner.post("compost", memory=memory, **DRAFT)
    assert (lessons(owner), owner.titles(), owner.get()["revision"]) == ([], ["Keep me"], revision)


def test_a_lesson_stays_in_its_memorys_project(owner):
    limited = owner.invite("writer", ["harbour"])
    for project in ("Harbour", "Orchard"):
        owner.post("compost", memory=owner.write("x", project=project)["id"], lesson=project)
    assert lessons(limited) == lessons(owner, project="harbour") == ["Harbour"]
    owner.agent(canon_only=True).get("compost", 403)


def test_a_person_previews_the_models_lesson_and_an_agent_takes_it(owner, scribe, model):
    model.answers["lessons"] = lambda memory: [DRAFT]
    memory = scribe.write("I promised a date")["id"]
    assert owner.post("compost", 400, memory=memory)["code"] == "lesson_needed"
    assert owner.post("compost/preview", memory=memory) == DRAFT | {"revision": 1}
    assert (lessons(owner), owner.titles()) == ([], ["I promised a date"])
    lesson = scribe.post("compost", 201, memory=memory)
    assert lesson.items() >= (DRAFT | {"by_model": True}).items()
    assert scribe.post("compost", 200, memory=memory) == lesson
    assert [each["content"] for each in model.asked("lessons")] == ["I promised a date"] * 2


def test_a_failure_of_the_model_prunes_nothing(owner, scribe, model):
    memory = scribe.write("Keep me")["id"]
    unusable = [
        [],
        [DRAFT | {"lesson": " "}],
        [DRAFT | {"lesson": "Card 4242 4242 4242 4242"}],
        [DRAFT | {"type": "x"}],
    ]
    for answer in (error(529), message("", "refusal"), *unusable):
        model.answers["lessons"] = lambda memory, answer=answer: answer
        assert scribe.post("compost", 400, memory=memory)["code"] == "lesson_needed"
    assert (lessons(owner), owner.titles()) == ([], ["Keep me"])


def test_the_vault_is_not_locked_while_the_model_thinks_and_an_edit_meanwhile_stops_the_prune(scribe, model):
    memory = scribe.write("Before")["id"]

    def edit_and_answer(_):
        scribe.patch(f"memories/{memory}", content="After")
        connections.close_all()
        return [DRAFT]

    model.answers["lessons"] = edit_and_answer
    scribe.post("compost", 412, memory=memory)
    assert scribe.titles() == ["After"]


@pytest.mark.parametrize("how", ["undo", "rollback"])
def test_an_agents_prune_can_be_undone(owner, scribe, how):
    memory = scribe.write("Wanted after all")["id"]
    lesson = scribe.post("compost", memory=memory, **DRAFT)
    scribe.delete(f"compost/{lesson['id']}", 403)
    if how == "undo":
        owner.post(f"compost/{lesson['id']}/undo")
    else:
        assert owner.post(f"agents/{scribe.id}/rollback", since=lesson["created_at"])["lessons"] == [lesson["id"]]
    assert (lessons(owner), owner.titles()) == ([], ["Wanted after all"])
    owner.verify()


def test_an_undo_brings_back_a_memory_that_has_expired_meanwhile(owner, scribe, later):
    memory = scribe.write("Brief", expires_at=(timezone.now() + timedelta(days=1)).isoformat())["id"]
    lesson = scribe.post("compost", memory=memory, **DRAFT)
    later(days=2)
    assert owner.post(f"compost/{lesson['id']}/undo")["expires_at"] is None
    assert (lessons(owner), owner.titles()) == ([], ["Brief"])
    owner.verify()


def test_a_lesson_outlives_the_purge_but_not_an_erasure(owner, later, tables_with):
    purged, erased = (owner.post("compost", memory=owner.write(w)["id"], lesson=w[:4]) for w in ("Hollowmere", "Other"))
    assert owner.post("erase", memories=[erased["memory"]])["lessons"] == [erased["id"]]
    later(days=31)
    tidy.call(owner.vault_key)
    assert owner.get("compost")["results"] == [purged | {"memory": None}]
    assert tables_with("Hollowmere") == set()
    owner.post(f"compost/{purged['id']}/undo", 409)
    assert lessons(owner) == ["Holl"]
    owner.verify()


def test_imported_lessons_are_for_the_importer_and_their_agents(owner, teammate, scribe):
    imported(teammate, store_lessons, {"1": DRAFT | {"created_at": "2020-01-01T00:00:00Z"}})
    assert lessons(teammate) == lessons(teammate.agent(scopes=EVERY_SCOPE)) == [DRAFT["lesson"]]
    assert lessons(owner) == lessons(scribe) == []
    imported(scribe, store_lessons, {"1": {"type": "soil", "lesson": "The agent's"}})
    assert (lessons(owner), lessons(teammate)) == (["The agent's"], [DRAFT["lesson"]])
    owner.verify()
