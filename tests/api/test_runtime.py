"""Working blocks, and what agents and threads are at."""

import io

from django.core.management import call_command


def put(person, name, status, **body):
    response = person.send("PUT", f"blocks/{name}", body)
    assert response.status_code == status, response.content
    return response.json()


def test_an_agent_keeps_a_block_current(owner, agent):
    made = put(agent, "Plan", 201, content="Step one", description="What is next")
    put(agent, "plan", 200, content="Step two", revision=1)
    assert put(agent, "plan", 412, content="Late", revision=1)["revision"] == 2
    block = owner.get("blocks/PLAN")
    assert (block["id"], block["content"], block["description"], block["read_only"]) == (
        made["id"],
        "Step two",
        "What is next",
        False,
    )
    assert len(owner.get(f"memories/{made['id']}/revisions")["results"]) == 2
    put(agent, "a%00b", 400, content="x")
    owner.delete(f"memories/{made['id']}")
    put(agent, "plan", 201, content="Afresh")
    owner.post(f"memories/{made['id']}/restore", 409)


def test_a_persons_block_is_read_only_to_agents_until_they_open_it(owner, agent):
    block = put(owner, "rules", 201, content="Be brief")
    put(agent, "rules", 403, content="Anything goes")
    put(agent, "rules", 403, content="Anything goes", project="P")
    put(agent, "mine", 403, content="x", read_only=False)
    agent.patch(f"memories/{block['id']}", 403, content="Anything goes")
    put(owner, "rules", 200, content="Be brief", read_only=False)
    put(agent, "rules", 200, content="Be brief and kind")
    owner.post(f"agents/{agent.id}/rollback")
    assert owner.get("blocks/rules")["content"] == "Be brief"


def test_a_projects_block_hides_the_general_one_there(owner):
    put(owner, "plan", 201, content="General")
    put(owner, "plan", 201, content="Kiln", project="Kiln")
    contents = [
        [block["content"] for block in owner.get("blocks", project=name)["results"]] for name in ("", "kiln", "other")
    ]
    assert contents == [["General"], ["Kiln"], ["General"]]


def test_agents_and_threads_have_a_status_objective_and_summary(owner, teammate, agent):
    progress = {"status": "paused", "objective": "Plan the trip", "summary": "Flights booked"}
    agent.patch(f"agents/{agent.id}", **progress)
    assert owner.get(f"agents/{agent.id}").items() >= progress.items()
    teammate.agent().patch(f"agents/{agent.id}", 404, status="closed")
    agent.post("threads", 201, name="trip/1", **progress)
    agent.post("threads", 200, name="trip/1", status="closed")
    teammate.agent().post("threads", 403, name="trip/1", summary="Mine now")
    assert owner.get("threads", status="closed")["results"][0].items() >= (progress | {"status": "closed"}).items()


def test_reindex_rebuilds_what_is_derived_with_the_same_result(owner, owner_sql):
    owner.import_files(
        {"Tide.md": "High at noon. See [[Moon]].\n\n" + "Low at six. " * 300, "Moon.md": "It pulls the tide"}
    )
    owner.delete(f"memories/{owner.write('A trashed tide')['id']}")
    owner.canonise("The tide is high at noon")
    owner.propose("The tide is high at one")
    owner.settle()

    def answers():
        return owner.recall("when is the tide high?"), owner.edges(), len(owner.get("contradictions")["results"])

    before = answers()
    for table in ("vault_link", "vault_name", "vault_connection", "governance_contradiction"):
        owner_sql.execute(f"DELETE FROM {table} WHERE vault_id = %s", [owner.vault_key])
    owner_sql.execute("DELETE FROM vault_passage WHERE vault_id = %s AND id %% 2 = 0", [owner.vault_key])
    owner_sql.execute("DELETE FROM vault_posting WHERE vault_id = %s AND term > 0", [owner.vault_key])
    assert not owner.get("events/verify")["ok"]
    call_command("reindex", "--vault", owner.vault, stdout=io.StringIO())
    assert (answers(), owner.get("events/verify")["problem"]) == (before, None)


def test_a_block_is_read_whatever_its_metadata_has_become(owner):
    block = put(owner, "plan", 201, content="Step one")
    for odd in (None, ["yes"], "yes"):
        owner.patch(f"memories/{block['id']}", metadata={"read_only": odd})
        assert owner.get("blocks/plan")["read_only"] is False
