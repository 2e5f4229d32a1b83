"""The public starfield shows a name, markers and a count, and nothing else."""

import re
from dataclasses import replace

import pytest

from tests.archive.archives import export, restore
from tests.mappings.taking import chain, take
from tests.pages.reading import counting_queries, words
from tests.people import Person
from vault.markers.unlocker import Unlocker


def publish(owner, name="The Night Ferry", *expect):
    return owner._json(owner.send("PUT", "public-starfield", {"name": name}), expect)


def addresses(state):
    return [path.format(state["starfield"]["address"]) for path in ("/starfields/{}/", "/api/v1/starfields/{}")]


def listed(client):
    return {each.pop("address"): each for each in client.get("/api/v1/starfields?limit=1000").json()["results"]}


def test_the_same_public_facts_give_the_same_response_whatever_the_content(client):
    one, other = Person.new(), Person.new()
    chain(one, 5, type="core", project="harbour", tags=["secret"])
    one.canonise("At nine")
    other.write_all(*(f"Quite different {n}" for n in range(7)), "Card 4111 1111 1111 1111")
    other.delete(f"memories/{other.write('Trashed')['id']}")
    other.invite("writer")
    take(other, "soup")
    for owner in (one, other):
        take(owner, "colour")
        owner.settle()
    states = publish(one), publish(other)
    for paths in zip(*map(addresses, states), strict=True):
        first, second = (client.get(path) for path in paths)
        assert (first.status_code, first.content) == (200, second.content)
        assert {**first.headers, "Expires": ""} == {**second.headers, "Expires": ""}
        assert "no-store" in first["Cache-Control"]
    shown = first.json()
    assert (shown.keys(), shown["count"], len(shown["stars"])) == ({"name", "count", "markers", "stars"}, 7, 7)
    directory = listed(client)
    assert [directory[state["starfield"]["address"]] | {"stars": shown["stars"]} for state in states] == [shown] * 2


def test_a_visit_reads_one_global_table_and_enters_no_vault(owner, client):
    paths = [*addresses(publish(owner)), "/starfields/", "/api/v1/starfields"]
    with counting_queries() as statements:
        assert [client.get(path).status_code for path in paths] == [200] * 4
    assert len(statements) == 4
    assert set(re.findall(r"vault_[a-z]+(?<!vault_id)\b|set_config|JOIN", str(statements))) == {"vault_publicstarfield"}


def test_it_is_off_until_an_owner_turns_it_on(owner, teammate, agent, outsider, client):
    before = listed(client)
    for caller, status in [(owner.invite("curator"), 403), (teammate, 403), (agent, 403), (outsider, 404)]:
        publish(caller, "Mine", status)
    assert (owner.get("public-starfield"), listed(client)) == ({"on": False, "url": None, "starfield": None}, before)
    state = publish(owner)
    assert teammate.get("public-starfield") == state
    teammate.delete("public-starfield", 403)
    assert publish(owner, "Renamed")["url"] == state["url"]
    assert not restore(owner, export(owner)).get("public-starfield")["on"]
    owner.delete("public-starfield")
    assert listed(client) == before
    assert publish(owner)["url"] != state["url"]
    assert [client.get(path).status_code for path in addresses(state)] == [404, 404]


def test_it_keeps_up_with_the_count_and_its_owners_markers(owner, teammate, client):
    def seen():
        owner.settle()
        shown = client.get(path).json()
        return shown["count"], [marker["kind"] for marker in shown["markers"]], shown["stars"]

    path = addresses(publish(owner))[1]
    memories = owner.write_all(*(f"Note {n}" for n in range(15)))
    count, kinds, stars = seen()
    assert (count, kinds) == (15, ["ringed_planet"])
    owner.delete(f"memories/{memories[0]['id']}?erase=true")
    assert seen() == (14, ["ringed_planet"], stars[:14])
    take(teammate, "colour")
    take(owner, "signal")
    assert seen()[1] == ["ringed_planet", "signal"]


@pytest.mark.parametrize("how", ["removed", "demoted"])
def test_it_drops_the_markers_of_someone_who_is_no_longer_an_owner(owner, client, how):
    other = owner.invite("owner")
    chain(owner, 8)
    take(other, "colour")
    take(other.agent(), "signal")
    owner.settle()
    state = publish(other)
    assert [each["kind"] for each in state["starfield"]["markers"]] == ["aura", "crystal", "signal"]
    if how == "removed":
        owner.delete(f"members/{other.id}")
    else:
        owner.patch(f"members/{other.id}", role="writer")
    owner.settle()
    assert [each["kind"] for each in client.get(addresses(state)[1]).json()["markers"]] == ["crystal"]


def test_nothing_is_counted_while_writes_wait(owner, monkeypatch):
    prepare, under_lock = Unlocker.prepare, []

    def watched(*arguments):
        result = prepare(*arguments)

        def store():
            with counting_queries() as statements:
                result.store()
            under_lock.extend(statements)

        return replace(result, store=store)

    monkeypatch.setattr(Unlocker, "prepare", watched)
    publish(owner)
    chain(owner, 8)
    owner.settle()
    assert owner.get("public-starfield")["starfield"]["count"] == 9
    assert under_lock and not re.search("vault_memory|vault_connection", str(under_lock))


@pytest.mark.parametrize(
    "name", ["", "x" * 61, "two\nlines", "\u202eevil", "\u200b", "\u3164\u2800", "a\u2028b", "4111 1111 1111 1111"]
)
def test_a_name_that_cannot_be_shown_is_refused(owner, name):
    assert list(publish(owner, name, 400)["errors"]) == ["name"]


def test_a_name_stays_text(owner, client):
    for path in (addresses(publish(owner, "<script>x</script> 星"))[0], "/starfields/"):
        response = client.get(path)
        assert "<script>x</script> 星" in words(response) and "<script>x" not in response.text


@pytest.mark.parametrize("how", ["erasing the name", "deleting the vault", "deleting the publisher's account"])
def test_it_goes_with(owner, client, tables_with, how):
    path = addresses(publish(owner, "Wimbrel's sky"))[0]
    owner.set_password()
    if how == "erasing the name":
        owner.post("erase", subject="Wimbrel")
    elif how == "deleting the vault":
        owner.post("delete", password=Person.PASSWORD)
    else:
        owner.invite("owner")
        owner.post("/api/v1/account/delete", password=Person.PASSWORD)
    assert (client.get(path).status_code, tables_with("wimbrel")) == (404, set())
