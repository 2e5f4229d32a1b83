from uuid import uuid4

import pytest

from vault.db.scope import scope
from vault.suggestions.models import Suggestion

STARTER = "Feed the sourdough starter with rye flour and warm water every morning."
LOAF = "A sourdough loaf rises best when the starter was fed fresh flour the night before."
FERRY = "The ferry to the island leaves the harbour at dawn on weekdays."
BOAT = "On weekdays the first boat for the island sails from the harbour at sunrise."
TAX = "File the quarterly tax return before the accountant goes on holiday."


def waiting(person, **query):
    person.settle()
    return person.get("suggestions", limit=1000, **query)["results"]


def stored(owner):
    with scope(owner.vault_key):
        return Suggestion.objects.count()


@pytest.fixture
def pairs(owner):
    owner.write_all(STARTER, FERRY, TAX, LOAF, BOAT)
    return sorted(waiting(owner), key=lambda each: each["target_title"])


def test_related_memories_are_suggested_with_a_reason_and_connect_only_when_accepted(owner, teammate, pairs):
    bread, boat = pairs
    assert (bread["kind"], bread["target_title"], boat["target_title"]) == ("connection", STARTER, FERRY)
    assert bread["reason"] == "Close in meaning. Both mention “sourdough”, “starter” and “flour”."
    assert owner.edges() == owner.get("connections")["results"] == []
    assert waiting(owner, memory=boat["source"]) == [boat]
    made = teammate.post(f"suggestions/{bread['id']}/accept", label="needs")["connection"]
    assert (made["basis"], made["label"]) == ("suggested", "needs")
    assert (owner.get("connections")["results"], waiting(owner)) == ([made], [boat])
    owner.post(f"suggestions/{bread['id']}/accept", 404)
    owner.delete(f"connections/{made['id']}")
    owner.patch(f"memories/{bread['source']}", pinned=True)
    assert waiting(owner) == [boat]


def test_several_are_accepted_together_or_not_at_all_and_take_the_models_label(owner, pairs):
    with scope(owner.vault_key):
        Suggestion.objects.filter(uuid=pairs[0]["id"]).update(label="same bake", labelled_by="a-model")
    ids = [each["id"] for each in pairs]
    owner.post("suggestions/accept", 404, ids=[*ids, str(uuid4())])
    owner.post("suggestions/accept", 400, ids=[])
    assert owner.edges() == []
    results = owner.post("suggestions/accept", ids=ids)["results"]
    assert [each["connection"]["label"] for each in results] == ["same bake", "related"]


def test_a_dismissed_pair_stays_dismissed(owner, pairs):
    owner.post(f"suggestions/{pairs[0]['id']}/dismiss", 204)
    owner.post("suggestions/dismiss", 204, ids=[pairs[1]["id"]])
    owner.patch(f"memories/{pairs[0]['source']}", content=STARTER.replace("morning", "day"))
    owner.patch(f"memories/{pairs[1]['target']}", pinned=True)
    assert waiting(owner) == owner.edges() == []


def test_an_edit_the_trash_or_a_connection_ends_a_suggestion(owner, pairs):
    bread, boat = pairs
    owner.patch(f"memories/{bread['target']}", content="Oil the garden gate before winter comes.")
    assert owner.get("suggestions")["results"] == [boat]
    owner.delete(f"memories/{boat['target']}")
    assert (waiting(owner), stored(owner)) == ([], 0)
    owner.post(f"memories/{boat['target']}/restore")
    assert [each["reason"] for each in waiting(owner)] == [boat["reason"]]
    owner.post("connections", source=boat["target"], target=boat["source"])
    assert waiting(owner) == []


def test_only_people_review_and_only_what_they_can_read(owner, agent, outsider):
    owner.write_all(STARTER, {"content": LOAF, "project": "blue"})
    owner.write_all({"content": FERRY, "project": "red"}, {"content": BOAT, "project": "blue"})
    [only] = waiting(owner)
    reader, limited = owner.invite("reader"), owner.invite("writer", projects=["red"])
    assert (reader.get("suggestions")["results"], limited.get("suggestions")["results"]) == ([only], [])
    agent.get("suggestions", 403)
    for person, status in ((agent, 403), (reader, 403), (limited, 404), (outsider, 404)):
        for verb in ("accept", "dismiss"):
            person.post(f"suggestions/{only['id']}/{verb}", status)
            person.post(f"suggestions/{verb}", status, ids=[only["id"]])


def test_turns_are_suggested_across_threads_only_and_never_for_merging(owner):
    first = "I applied to three adoption agencies on Friday, because my dream is giving children a safe family home."
    later = "The adoption agencies answered on Monday, so my dream of a safe family home for children came closer."
    thanks = "Thanks so much, that sounds really great!"
    owner.write_all(*({"content": content, "thread": "a"} for content in (first, later, thanks)))
    owner.write(thanks, thread="b")
    assert waiting(owner) == []
    owner.write(later, thread="b")
    assert [(each["kind"], each["target_title"]) for each in waiting(owner)] == [("connection", first[:80].strip())]


def test_a_memory_is_in_few_suggestions_however_many_are_like_it(owner):
    copies = owner.write_all(*({"content": STARTER, "external_id": str(n)} for n in range(20)))
    ends = [each[end] for each in waiting(owner) for end in ("source", "target")]
    assert max(ends.count(copy["id"]) for copy in copies) == 2
    owner.post("suggestions/accept", ids=[each["id"] for each in waiting(owner)])
    assert owner.get()["memory_count"] <= 3


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (
            {"content": "Give the dog 50 mg of the medicine with food every evening."},
            "Nearly the same, but they differ in a number. Only the newer has “50”. Only the older has “5”.",
        ),
        (
            {"content": "Don't give the dog 5 mg of the medicine with food every evening."},
            "Nearly the same, but they differ in a negation. Only the newer has “don't”.",
        ),
        (
            {"content": "Give the dog 5 mg of the medicine with food every evening", "occurred_at": "2031-03-09"},
            "The same words, but they differ in date.",
        ),
    ],
)
def test_duplicates_that_differ_say_how_and_are_merged_only_by_choice(owner, other, reason):
    _, newer = owner.write_all("Give the dog 5 mg of the medicine with food every evening.", other)
    [offer] = waiting(owner, kind="duplicate")
    assert (offer["reason"], offer["differs"]) == (reason, True)
    assert owner.post("suggestions/accept", 409, ids=[offer["id"]])["code"] == "choose_which_to_keep"
    owner.post(f"suggestions/{offer['id']}/accept", 400, keep=str(uuid4()))
    assert owner.get()["memory_count"] == 2
    assert owner.post(f"suggestions/{offer['id']}/accept", keep=newer["id"])["kept"] == newer["id"]
    assert [memory["id"] for memory in owner.get("memories")["results"]] == [newer["id"]]


def test_a_copy_merges_into_the_older_and_is_not_offered_again_once_restored(owner):
    older, newer = owner.write_all(TAX, TAX.lower())
    [offer] = waiting(owner)
    assert (offer["kind"], offer["reason"]) == ("duplicate", "The same words.")
    assert owner.post(f"suggestions/{offer['id']}/accept")["kept"] == older["id"]
    owner.post(f"memories/{newer['id']}/restore")
    assert waiting(owner) == []


def test_long_notes_are_compared_to_their_ends(owner):
    body = " ".join([STARTER, FERRY, TAX] * 100)
    owner.write_all(f"{body} It costs 5.", f"{body} It costs 6.")
    assert ["differ in a number" in each["reason"] for each in waiting(owner)] == [True]


def test_stubs_and_text_that_the_model_cannot_read_are_left_alone(owner):
    stubs = [{"title": f"2031-03-0{day}", "content": "## Notes\n\n![[Daily.base]]"} for day in (1, 2)]
    owner.write_all(*stubs, "Сегодня утром паром ушёл из гавани", "Налоговую декларацию надо подать весной")
    assert waiting(owner) == []


def test_erasing_a_subject_takes_its_name_out_of_labels(owner, pairs):
    bread, boat = pairs
    with scope(owner.vault_key):
        Suggestion.objects.filter(uuid=boat["id"]).update(label="Dana's trip")
    for label in ("from Dana", "for dana", "Danae"):
        owner.post("connections", source=bread["source"], target=boat["source"], label=label)
    assert len(owner.post("erase", subject="Dana")["connection_labels"]) == 2
    assert ([label for _, label, _ in owner.edges()], waiting(owner)) == (["", "Danae"], [bread])
