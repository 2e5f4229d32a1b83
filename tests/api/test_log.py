import io

import pytest
from django.core.management import CommandError, call_command


def test_the_log_says_who_did_what_and_holds_no_content(owner, agent):
    memory = agent.write("Quillwort")
    owner.patch(f"memories/{memory['id']}", pinned=True)
    events = owner.get("events")["results"]
    assert [(event["seq"], event["action"], event["actor"]["kind"]) for event in events] == [
        (1, "member.joined", "member"),
        (2, "agent.created", "member"),
        (3, "memory.created", "agent"),
        (4, "memory.updated", "member"),
    ]
    assert events[2]["object"] == memory["id"]
    assert "Quillwort" not in str(events)
    assert owner.get("events", cursor=3)["results"] == events[3:]
    assert owner.get("events/verify") == {"ok": True, "head": events[-1]["hash"], "revision": 4, "problem": None}


def test_the_log_must_extend_a_head_noted_earlier(owner):
    head = owner.get("events/verify")["head"]
    owner.write("Later")
    call_command("verify", "--vault", owner.vault, "--head", head, stdout=io.StringIO())
    with pytest.raises(CommandError, match="does not extend"):
        call_command("verify", "--vault", owner.vault, "--head", "0" * 64)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        ("UPDATE vault_event SET action = 'x' WHERE seq = 2 AND {}", "Event 2 does not match"),
        ("DELETE FROM vault_event WHERE seq = 2 AND {}", "Event 2 is missing"),
        (
            "UPDATE vault_event SET seq = -seq WHERE seq IN (2, 3) AND {0}; "
            "UPDATE vault_event SET seq = 5 + seq WHERE seq < 0 AND {0}",
            "Event 2 does not match",
        ),
        ("DELETE FROM vault_event WHERE seq = 5 AND {}", "The log ends at event 4"),
        ("UPDATE vault_revision SET content = 'x' WHERE {}", "does not match event 2"),
        ("UPDATE vault_memory SET content = 'x' WHERE {}", "differs from its newest revision"),
        ("UPDATE vault_memory SET status = 'trashed' WHERE {}", "trash"),
        ("DELETE FROM vault_memory WHERE title = 'Loose' AND {}", "of event 2 is missing"),
        ("DELETE FROM vault_posting WHERE {}", "search index"),
        ("UPDATE governance_claimtext SET statement = 'At ten' WHERE {}", "does not match event 4"),
        ("DELETE FROM governance_claimtext WHERE {}", "does not match event 4"),
        ("UPDATE governance_evidence SET quote = 'At' WHERE {}", "does not match event 4"),
        ("UPDATE governance_decisiontext SET reason = 'x' WHERE {}", "does not match event 5"),
        ("DELETE FROM governance_period WHERE {}", "does not match event 5"),
        ("UPDATE governance_proposal SET status = 'rejected' WHERE {}", "status of proposal"),
    ],
)
def test_verify_names_planted_damage(owner, owner_sql, damage, finding):
    owner.write("Loose")
    owner.canonise("At nine")
    assert owner_sql.execute(damage.format(f"vault_id = {owner.vault_key}")).rowcount
    assert not owner.get("events/verify")["ok"]
    with pytest.raises(CommandError, match=finding):
        call_command("verify", "--vault", owner.vault)
