"""Vaults are kept apart by the database itself, and every route agrees."""

import re
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import IntegrityError, ProgrammingError, connection
from django.urls import URLResolver, get_resolver

from tests.mappings.taking import fill as fill_mappings
from tests.people import Person
from tests.personal.rows import fill
from vault.db.models import Ledger, Private, TextRow
from vault.db.scope import scope

GLOBAL = {
    *("vault.Account", "vault.Vault", "vault.Membership", "vault.Invitation", "vault.Credential", "vault.Cursor"),
    *("mcpbridge.Client", "mcpbridge.Code", "mcpbridge.AccessToken", "mcpbridge.RefreshToken", "mcpbridge.Unused"),
    *("vault.Departure", "vault.Accord", "vault.PublicStarfield"),
    *("account.EmailAddress", "account.EmailConfirmation", "mfa.Authenticator", "sessions.Session"),
    *("django_q.OrmQ", "django_q.Task", "django_q.Schedule"),
    # Django's admin needs these installed. They stay unused.
    *("admin.LogEntry", "auth.Permission", "auth.Group", "auth.Group_permissions", "contenttypes.ContentType"),
}
MODELS = [model for model in apps.get_models(include_auto_created=True) if not model._meta.proxy]
PRIVATE = [model for model in MODELS if issubclass(model, Private)]


def sql(statement, *parameters):
    with connection.cursor() as cursor:
        cursor.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else cursor.rowcount


@pytest.fixture(scope="module")
def full():
    """The owner of a vault that has a row in every table, and the ids of its objects."""
    owner = Person.new()
    job = owner.import_files({"A.md": "Quillwort [[B]]", "B.md": "Bee", "C.png": ""})
    graph = b'{"relations": [{"source": "fern", "relationship": "near", "target": "moss"}]}'
    owner.upload("mem0.json", graph)
    owner.upload("strata.json", b'{"account": {"earnedCosmetics": ["saturn"]}}', dry_run=True)
    owner.upload("mem0.json", graph, dry_run=True)
    proposal = owner.ratify(owner.propose("Quillwort grows"))
    files = [{"name": "a.txt", "data": "UXVpbGx3b3J0"}]
    said = {"kind": "conversation_preference", "subject": "standup", "attribute": "time", "thread": "t"}
    intake = owner.post("intake", statement="Quillwort wilts", attachments=files, **said)
    owner.propose("Quillwort is blue", evidence=[])
    agent = owner.agent()
    owner.ratify(agent.propose("Quillwort is rare", attribute="rarity"))
    owner.post(f"agents/{agent.id}/rollback")
    owner.patch("policy", max_waiting=5)
    owner.post(f"memories/{owner.write('Quillwort card 4111 1111 1111 1111')['id']}/release")
    owner.write("Quillwort card 5555 5555 5555 4444")
    stove, *copies = owner.write_all(
        "Stove", "Stove two", *({"content": "Oil the stove door", "external_id": n} for n in "ab")
    )
    owner.post(f"memories/{stove['id']}/merges", memory=copies[0]["id"])
    personal = fill(owner)
    fill_mappings(owner)
    owner.settle()
    owner.upload("waiting.md", b"Quillwort")
    with scope(owner.vault_key):
        apps.get_model("vault.SetAside").objects.create(vault_id=owner.vault_key, consumer="x", seq=1, error="x")
        apps.get_model("vault.Usage").objects.create(vault_id=owner.vault_key, day="2031-03-09", purpose="x")
        apps.get_model("governance.Summary").objects.create(vault_id=owner.vault_key, page=1, claims=[], text="x")
    place = [owner.get("memories")["results"][0]["id"], 0, 0, "dragged"]
    owner.browser().post(f"/vaults/{owner.vault}/starfield/positions/", {"places": [place]}, "application/json")
    owner.ids = personal | {
        "memories": owner.get("memories")["results"][0]["id"],
        "connections": owner.get("connections")["results"][0]["id"],
        "suggestions": owner.get("suggestions")["results"][0]["id"],
        "imports": job["id"],
        "aside": owner.get("set-aside")["results"][0]["id"],
        "agents": owner.agent().id,
        "members": owner.get("members")["results"][0]["id"],
        "invitations": owner.post("invitations")["id"],
        "tokens": owner.get("/api/v1/tokens")["results"][0]["id"],
        "keys": owner.post("/api/v1/service-keys", name="Shop")["id"],
        "proposals": proposal["id"],
        "attachments": intake["attachments"][0],
        "entities": intake["entities"][0],
        "subjects": intake["entities"][0],
        "contradictions": owner.get("contradictions")["results"][0]["id"],
        "canon": proposal["record"]["id"],
    }
    return owner


@pytest.fixture(scope="module")
def stranger():
    return Person.new()


def test_every_model_is_vault_scoped_or_on_the_global_list():
    assert {model._meta.label for model in MODELS if model not in PRIVATE} == GLOBAL


@pytest.mark.parametrize("model", PRIVATE, ids=lambda model: model.__name__)
def test_raw_sql_sees_one_vault_and_fails_with_none(full, stranger, model):
    table = model._meta.db_table
    with scope(full.vault_key):
        assert sql(f"SELECT DISTINCT vault_id FROM {table}") == [(full.vault_key,)]
    with scope(stranger.vault_key):
        assert sql(f"SELECT vault_id FROM {table} WHERE vault_id <> %s", stranger.vault_key) == []
    with pytest.raises(ProgrammingError, match="No vault is in scope"):
        sql(f"SELECT count(*) FROM {table}")


@pytest.mark.parametrize("model", PRIVATE, ids=lambda model: model.__name__)
def test_references_and_indexes_lead_with_the_vault(model):
    with connection.cursor() as cursor:
        constraints = connection.introspection.get_constraints(cursor, model._meta.db_table).values()
    keys = [c["columns"] for c in constraints if c["foreign_key"]]
    for field in model._meta.concrete_fields:
        if field.related_model in PRIVATE:
            assert ["vault_id", field.column] in keys
    for index in (c["columns"] for c in constraints if c["index"] or c["unique"]):
        # A one-to-one key is unique by itself: it holds an internal id, which no other vault can have.
        assert index[0] == "vault_id" or (len(index) == 1 and index[0].endswith("id"))


@pytest.mark.parametrize("model", PRIVATE, ids=lambda model: model.__name__)
def test_references_are_indexed_so_that_deleting_is_linear(model):
    with connection.cursor() as cursor:
        constraints = connection.introspection.get_constraints(cursor, model._meta.db_table).values()
    leads = [c["columns"][:2] for c in constraints if c["index"] or c["unique"]]
    for field in model._meta.concrete_fields:
        if field.related_model in PRIVATE and field.related_model.__name__ != "Identity":
            assert ["vault_id", field.column] in leads or [field.column] in leads


def test_a_row_cannot_be_written_into_or_point_into_another_vault(full, owner):
    with scope(full.vault_key):
        [(theirs,)] = sql("SELECT min(id) FROM vault_memory")
    insert = "INSERT INTO vault_link (vault_id, source_id, text, key, label) VALUES (%s, %s, '', 0, '')"
    with pytest.raises(ProgrammingError, match="row-level security"), scope(owner.vault_key):
        sql(insert, full.vault_key, theirs)
    with pytest.raises(IntegrityError, match="foreign key"), scope(owner.vault_key):
        sql(insert, owner.vault_key, theirs)


def test_the_application_role_cannot_rewrite_the_record(full):
    statements = [
        "DELETE FROM vault_vault",
        "DELETE FROM governance_period",
        "UPDATE governance_period SET valid = valid",
    ]
    for model in PRIVATE:
        table = model._meta.db_table
        statements += [f"TRUNCATE {table}", f"ALTER TABLE {table} DISABLE ROW LEVEL SECURITY"]
        statements += [f"UPDATE {table} SET vault_id = vault_id"] * issubclass(model, Ledger | TextRow)
        statements += [f"DELETE FROM {table}"] * issubclass(model, Ledger)
    for statement in statements:
        with pytest.raises(ProgrammingError, match=r"permission denied|must be owner"), scope(full.vault_key):
            sql(statement)


def test_the_database_refuses_canon_that_was_not_ratified(owner):
    owner.canonise("At nine")
    owner.post(f"proposals/{owner.propose('At ten')['id']}/reject")
    for statement, refusal in [
        (
            """INSERT INTO governance_record (vault_id, uuid, claim_id, decision_id)
            SELECT d.vault_id, d.uuid, p.claim_id, d.id FROM governance_decision d
            JOIN governance_proposal p ON p.id = d.proposal_id WHERE outcome = 'rejected'""",
            "ratifying decision",
        ),
        ("UPDATE governance_period SET believed = 'empty'", "ratifying decision"),
        (
            """INSERT INTO governance_period (vault_id, record_id, slot_id, exclusive, valid, believed, opened_by_id)
            SELECT vault_id, record_id, slot_id, exclusive, valid, believed, opened_by_id FROM governance_period""",
            "exclusive_slot_has_one_value",
        ),
    ]:
        with pytest.raises(IntegrityError, match=refusal), scope(owner.vault_key):
            sql(statement)


def routes(patterns=None, prefix="/"):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + str(entry.pattern)
        yield from routes(entry.url_patterns, path) if isinstance(entry, URLResolver) else [path]


@pytest.mark.parametrize("route", [route for route in routes() if "<uuid:" in route])
def test_another_account_finds_nothing_on_any_route(full, stranger, route):
    """Their ids, under their vault or our own, get the answer that made-up ids get."""
    revision = full.get()["revision"]
    client = stranger.client if route.startswith("/api/") else stranger.browser()

    def answers(vault, ids):
        path = re.sub(r"(\w+)/<uuid:id>", lambda match: f"{match[1]}/{ids[match[1]]}", route)
        path = path.replace("<uuid:vault>", vault).replace("<int:number>", "1").replace("<str:name>", "a")
        path = path.replace("<slug:target>", "context").replace("<path:path>", "entities/standup.md")
        replies = [
            client.generic(method, path, "{}", "application/json")
            for method in ("GET", "POST", "PUT", "PATCH", "DELETE")
        ]
        assert not any(b"Quillwort" in reply.content for reply in replies)
        return [reply.status_code for reply in replies]

    made_up = dict.fromkeys(full.ids, uuid4())
    assert (theirs := answers(full.vault, full.ids)) == answers(str(uuid4()), made_up)
    assert set(theirs) <= {404, 405}
    if "<uuid:id>" in route:
        assert (ours := answers(stranger.vault, full.ids)) == answers(stranger.vault, made_up)
        assert set(ours) <= {400, 404, 405}
    assert full.get()["revision"] == revision


def test_another_vaults_ids_are_useless_as_arguments(full, owner):
    owner.post("connections", 404, source=owner.write("Mine")["id"], target=full.ids["memories"])
    owner.get("connections", 404, memory=full.ids["memories"])
    owner.post("proposals", 400, operation="supersede", target=full.ids["canon"])
    reply = owner.recall("quillwort")
    assert reply["canon"] == reply["memories"] == []
