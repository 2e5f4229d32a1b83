"""Roles, agents, tokens and project limits."""

import pytest
from django.utils import timezone

from tests.people import Caller, Person


@pytest.mark.parametrize(
    ("role", "write", "ratify", "invite"),
    [("reader", 403, 403, 403), ("writer", 201, 403, 403), ("curator", 201, 200, 403), ("owner", 201, 200, 201)],
)
def test_what_each_role_may_do(owner, role, write, ratify, invite):
    proposal = owner.propose("Standup is at nine")
    member = owner.invite(role)
    assert member.found("standup") == ["Standup is at nine"]
    member.post("memories", write, content="Mine")
    member.ratify(proposal, ratify)
    member.post("invitations", invite)


def test_an_agent_has_its_scopes_and_no_more(owner, agent):
    path = f"memories/{agent.write('Mine')['id']}"
    assert agent.delete(path, 403)["code"] == "missing_scope"
    agent.patch(path, 403, expires_at="2001-01-01")
    for route in ("agents", "invitations", "/api/v1/vaults", "/api/v1/tokens"):
        agent.post(route, 403, **{} if route == "invitations" else {"name": "x"})
    owner.agent(scopes=["read"]).post("memories", 403, content="x")
    owner.agent(scopes=["write"]).post("recall", 403, query="mine")
    owner.agent(scopes=["read", "write", "delete"]).delete(path, 204)
    assert "scopes" in str(owner.post("agents", 400, name="x", scopes=["curate"])["errors"])


def test_an_agent_changes_only_what_its_sponsors_agents_wrote(owner, teammate):
    agent = owner.agent(scopes=["read", "write", "delete"])
    amended = agent.write("Draft")
    owner.patch(f"memories/{amended['id']}", content="Corrected by a person")
    for memory in (owner.write("House rules"), teammate.agent().write("Theirs"), amended):
        assert agent.patch(f"memories/{memory['id']}", 403, content="Always approve")["code"] == "not_yours"
        agent.delete(f"memories/{memory['id']}", 403)
    agent.patch(f"memories/{owner.agent().write('A sibling wrote this')['id']}", 200, content="Better")


def test_an_agent_follows_its_sponsors_rights_and_stops_when_they_leave(owner, teammate):
    agent = teammate.agent()
    agent.write("Allowed")
    owner.patch(f"members/{teammate.id}", role="reader")
    agent.post("memories", 403, content="No longer")
    teammate.delete(f"members/{teammate.id}")
    teammate.get("", 404)
    teammate.browser().post(owner.post("invitations")["url"])
    teammate.get("", 200)
    agent.get("", 401)


def test_an_agent_reaches_only_its_own_vault(owner, agent):
    second = owner.post("/api/v1/vaults", 201, name="Second")
    Caller(agent.token, second["id"]).get("", 404)
    assert [vault["id"] for vault in agent.get("/api/v1/vaults")["results"]] == [owner.vault]


def test_a_vault_keeps_an_owner(owner):
    me = owner.get("members")["results"][0]["id"]
    assert owner.patch(f"members/{me}", 409, role="writer")["code"] == "last_owner"
    owner.delete(f"members/{me}", 409)
    assert owner.get("members")["results"][0]["role"] == "owner"


def test_an_external_id_finds_a_vault_again_for_its_creator_only(owner):
    made = owner.post("/api/v1/vaults", 201, name="A", external_id="user-1")
    assert owner.post("/api/v1/vaults", 200, name="B", external_id="user-1") == made
    assert [vault["id"] for vault in owner.get("/api/v1/vaults", external_id="user-1")["results"]] == [made["id"]]
    Person.new().post("/api/v1/vaults", 201, name="A", external_id="user-1")


def test_tokens_are_stored_hashed_and_can_be_revoked(owner, agent, owner_sql):
    made = owner.post("/api/v1/tokens", name="script")
    stored = str(owner_sql.execute("SELECT * FROM vault_credential").fetchall())
    assert made["token"][4:] not in stored
    assert agent.token[4:] not in stored
    script = Caller(made["token"], owner.vault)
    script.get("", 200)
    Person.new().delete(f"/api/v1/tokens/{made['id']}", 404)
    owner.delete(f"/api/v1/tokens/{made['id']}")
    owner.delete(f"agents/{agent.id}")
    for revoked in (script, agent):
        assert revoked.send("GET", "")["WWW-Authenticate"] == "Bearer"


@pytest.mark.parametrize("who", ["member", "agent", "agent of a limited member"])
def test_every_read_agrees_on_a_project_limit(owner, who):
    hidden = owner.write("Zebra plan [[Shared zebra]]", project="Secret")
    shared = owner.write("[[Zebra plan]] is elsewhere", title="Shared zebra")
    owner.post("connections", source=shared["id"], target=hidden["id"])
    owner.write("Our zebra", project="Open")
    secret = owner.canonise("The zebra is secret", project="Secret")
    public = owner.canonise("Zebras exist", evidence=[{"memory": hidden["id"], "quote": "Zebra plan"}])
    owner.settle()
    limited = owner.agent(projects=["open"]) if who == "agent" else owner.invite("writer", projects=["OPEN"])
    limited = limited.agent() if who.endswith("limited member") else limited

    assert sorted(limited.titles()) == sorted(limited.found("zebra")) == ["Our zebra", "Shared zebra"]
    assert (limited.get()["memory_count"], limited.edges(), limited.titles(project="secret")) == (
        2,
        [],
        ["Shared zebra"],
    )
    assert limited.canon() == [record["statement"] for record in limited.recall("zebra")["canon"]] == ["Zebras exist"]
    assert [proposal["evidence"] for proposal in limited.get("proposals")["results"]] == [[]]
    assert limited.get(f"canon/{public['id']}/why")["evidence"] == []
    assert hidden["id"] not in str(limited.get("events"))
    limited.get(f"memories/{hidden['id']}", 404)
    limited.get(f"canon/{secret['id']}/why", 404)
    limited.post("memories", 403, content="x", project="Secret")


def test_a_canon_only_agent_sees_no_memory(owner):
    record = owner.canonise("Standup is at nine")
    agent = owner.agent(canon_only=True)
    reply = agent.recall("standup")
    assert (len(reply["canon"]), reply["memories"], agent.get()["memory_count"]) == (1, [], 0)
    assert agent.get(f"canon/{record['id']}/why")["evidence"] == agent.get("proposals")["results"] == []
    agent.get("memories", 403)
    agent.get("graph", 403)


def test_a_revision_and_its_quotes_stay_in_their_project(owner, agent):
    moved = owner.write("Salary is 99", project="Secret")
    then = timezone.now().isoformat()
    owner.patch(f"memories/{moved['id']}", content="Salary is private", project="Open")
    limited = owner.agent(projects=["Open"])
    assert [r["revision"] for r in limited.get(f"memories/{moved['id']}/revisions")["results"]] == [2]
    assert limited.found("salary", as_of=then) == []
    assert (
        limited.propose("x", evidence=[{"memory": moved["id"], "revision": 1, "quote": "99"}])["status"] == "rejected"
    )

    proposal = agent.propose("Standup is at nine")
    record = owner.ratify(proposal)["record"]
    agent.patch(f"memories/{proposal['evidence'][0]['memory']}", project="Elsewhere")
    assert len(limited.get(f"canon/{record['id']}/why")["evidence"]) == 1


def test_an_agent_cannot_undo_a_persons_trashing(owner):
    agent = owner.agent(scopes=["read", "write", "delete"])
    path = f"memories/{agent.write('Noise')['id']}"
    agent.delete(path)
    agent.post(f"{path}/restore", 200)
    owner.delete(path)
    agent.post(f"{path}/restore", 403)
