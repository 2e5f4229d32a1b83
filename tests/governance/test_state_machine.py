"""Random histories against a simple model of what canon holds now."""

import io
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

YEARS = [f"{year}-01-01" for year in (2020, 2022, 2024)]


class History:
    def __init__(self, owner, seed):
        self.owner, self.random = owner, Random(seed)
        self.agent = owner.agent(scopes=["read", "write", "propose", "delete"])
        self.proposals, self.memories, self.answers = [], [], []
        self.model = {"a": [], "b": []}  # for each attribute, a stack of the proposals ratified and not undone

    def propose(self):
        attribute, fields = self.random.choice("ab"), {}
        if self.model[attribute] and (record := self.model[attribute][-1]["record"]) and self.random.random() < 0.4:
            fields = {"operation": self.random.choice(["revise", "supersede"]), "target": record["id"]}
        proposal = self.random.choice([self.owner, self.agent]).propose(
            f"Value {len(self.proposals)}", attribute=attribute, **fields
        )
        self.proposals.append(proposal)
        self.memories.append(f"memories/{proposal['evidence'][0]['memory']}")

    def propose_dated(self):
        start, end = sorted(self.random.sample(YEARS, 2))
        times = {"valid_from": start, "valid_to": self.random.choice([end, None])}
        self.proposals.append(self.agent.propose(f"Value {len(self.proposals)}", attribute="dated", **times))

    def ratify(self):
        proposal = self.random.choice(self.proposals)
        was = self.owner.get(f"proposals/{proposal['id']}")["status"]
        resolution = self.random.choice([None, "supersede_existing", "coexist_temporally"])
        reply = self.owner.ratify(proposal, 200, 409, resolution=resolution)
        if reply["status"] == "ratified" != was and proposal["attribute"] in self.model:
            self.model[proposal["attribute"]].append(reply)

    def undo(self):
        proposal = self.random.choice(self.proposals)
        stack = self.model.get(proposal["attribute"], [])
        is_buried = proposal["id"] in [each["id"] for each in stack[:-1]]
        self.owner.post(f"proposals/{proposal['id']}/undo", *([409] if is_buried else [200] if stack else [200, 409]))
        if stack and stack[-1]["id"] == proposal["id"]:
            stack.pop()

    def decline(self):
        self.owner.post(
            f"proposals/{self.random.choice(self.proposals)['id']}/{self.random.choice(['reject', 'defer'])}", 200, 409
        )

    def edit(self):
        self.agent.patch(self.random.choice(self.memories), 200, 403, 409, content=f"Edit {self.random.random()}")

    def delete(self):
        self.agent.delete(self.random.choice(self.memories), 204, 403)

    def roll_back(self):
        self.owner.post(f"agents/{self.agent.id}/rollback", since=self.random.choice(self.answers)[0])

    def canon(self, **clocks):
        return [
            self.owner.get("canon", **clocks, **valid)["results"]
            for valid in ({}, {"valid_at": "2021-01-01"}, {"valid_at": "2023-01-01"})
        ]

    def check(self):
        moment = timezone.now().isoformat()
        answer = self.canon(as_of=moment)
        for records in answer:
            assert len({record["attribute"] for record in records}) == len(records)
        now = {record["attribute"]: record["statement"] for record in answer[0] if record["attribute"] in self.model}
        assert now == {attribute: stack[-1]["statement"] for attribute, stack in self.model.items() if stack}
        self.answers.append((moment, answer))


@pytest.mark.parametrize("seed", range(2))
def test_no_slot_has_two_values_the_past_never_changes_and_the_log_verifies(owner, seed):
    history = History(owner, seed)
    steps = {
        "propose": 5,
        "propose_dated": 3,
        "ratify": 10,
        "undo": 3,
        "decline": 1,
        "edit": 1,
        "delete": 1,
        "roll_back": 0.5,
    }
    for step in ["propose", *history.random.choices(list(steps), list(steps.values()), k=70)]:
        getattr(history, step)()
        history.check()
    assert any(history.model.values())
    for moment, answer in history.answers:
        assert history.canon(as_of=moment) == answer
    assert owner.get("events/verify")["problem"] is None

    owner.settle()
    before = owner.recall("value"), owner.get("contradictions")
    call_command("reindex", "--vault", owner.vault, stdout=io.StringIO())
    assert (owner.recall("value"), owner.get("contradictions")) == before
