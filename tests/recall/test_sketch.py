"""What a process remembers of a vault never changes an answer."""

from random import Random

import pytest

from vault.search import sketch

WORDS = ["ferry", "kiln", "heron", "tide", "oboe", "leek"]


@pytest.mark.parametrize("seed", range(3))
def test_a_kept_sketch_answers_as_a_new_one_does(owner, seed):
    random, paths = Random(seed), []

    def text():
        return " ".join(random.choices(WORDS, k=random.choice([2, 5, 400])))

    for _ in range(40):
        step = random.choice(["write", "write", "edit", "move", "trash", "restore", "settle"]) if paths else "write"
        if step == "write":
            paths.append(f"memories/{owner.write(text(), thread=random.choice([None, 'a', 'b']))['id']}")
        elif step in ("edit", "move"):
            change = {"content": text()} if step == "edit" else {"project": random.choice([None, "P", "Q"])}
            owner.patch(random.choice(paths), 200, 409, **change)
        elif step == "settle":
            owner.settle()
        else:
            path = random.choice(paths)
            owner.delete(path) if step == "trash" else owner.post(f"{path}/restore")
        if random.random() < 0.6:
            kept = owner.recall("ferry heron", project="p")
            remembered = sketch._kept.pop(owner.vault_key)
            assert owner.recall("ferry heron", project="p") == kept
            sketch._kept[owner.vault_key] = remembered
    assert owner.get("events/verify")["ok"]


def test_a_process_keeps_only_so_many_passages(owner, outsider, monkeypatch):
    monkeypatch.setattr(sketch, "PASSAGES_KEPT", 150)
    other = outsider.at(outsider.get("/api/v1/vaults")["results"][0]["id"])
    for person in (owner, other, owner):
        assert person.write(person.email)["title"] in person.found(person.email)
        assert list(sketch._kept) == [person.vault_key]
