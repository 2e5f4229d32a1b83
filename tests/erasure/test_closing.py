from django.apps import apps

from tests.people import Person
from vault.db.models import Private

PASSWORD = {"password": Person.PASSWORD}


def rows_of(owner_sql, vault_key):
    tables = [model._meta.db_table for model in apps.get_models() if issubclass(model, Private)]
    return sum(owner_sql.execute(f"SELECT FROM {table} WHERE vault_id = %s", [vault_key]).rowcount for table in tables)


def test_deleting_a_vault_takes_its_rows_and_no_others(owner, agent, outsider, owner_sql):
    neighbour = Person.new()
    for person in (owner, neighbour):
        person.canonise("At nine")
        person.post("intake", kind="conversation_preference", statement="Likes tea")
        person.settle()
    key, theirs = owner.vault_key, rows_of(owner_sql, neighbour.vault_key)
    assert "password reset" in owner.post("delete", 403, **PASSWORD)["detail"]
    owner.set_password()
    owner.post("delete", 403, password="wrong")
    agent.post("delete", 403, **PASSWORD)
    outsider.post("delete", 404, **PASSWORD)
    owner.post("delete", 204, **PASSWORD)
    owner.get("", 404)
    agent.get("", 401)
    assert (rows_of(owner_sql, key), rows_of(owner_sql, neighbour.vault_key)) == (0, theirs)


def test_a_shared_vault_is_neither_deleted_nor_left_without_an_owner(owner, teammate):
    alone = owner.at(owner.post("/api/v1/vaults", name="Alone")["id"])
    for person in (owner, teammate):
        person.set_password()
    teammate.post("delete", 403, **PASSWORD)
    assert owner.post("delete", 409, **PASSWORD)["code"] == "shared"
    assert owner.post("/api/v1/account/delete", 409, **PASSWORD)["code"] == "last_owner"
    assert alone.get()["name"] == "Alone"


def test_a_deleted_account_leaves_no_name_and_takes_nothing_shared(owner, teammate, tables_with):
    owner.patch(f"members/{teammate.id}", role="owner")
    agent, browser = owner.agent(), owner.browser()
    owner.canonise("At nine")
    teammate.write("Theirs")
    owner.at(owner.post("/api/v1/vaults", name="Alone")["id"]).write("Mallowthorn")
    host = Person.new()
    assert browser.post(host.post("invitations")["url"]).status_code == 302
    host.delete(f"members/{host.get('members')['results'][-1]['id']}")

    owner.set_password()
    agent.post("/api/v1/account/delete", 403, **PASSWORD)
    owner.post("/api/v1/account/delete", 204, **PASSWORD)
    assert tables_with(owner.email) == tables_with("mallowthorn") == set()
    owner.get("", 401)
    agent.get("", 401)
    assert browser.get("/").url.startswith("/accounts/login/")
    assert (teammate.titles(), teammate.canon()) == (["Theirs", "At nine"], ["At nine"])
    assert teammate.get()["name"] == "Former member's vault"
    teammate.verify()
