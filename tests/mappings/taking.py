"""Taking mappings, as tests do it."""

from vault.mappings.catalogue import get_mapping

WOLF, ROCK = ["c", "a", "d", "b", "a"], ["d", "a", "a", "c", "d"]


def answers_for(key, choice="a", words=""):
    return [choice if question.options else words for question in get_mapping(key).questions]


def take(caller, key="pet", answers=None, *expect, **options):
    return caller.post(f"mappings/{key}/result", *expect, answers=answers or answers_for(key), **options)


def result_of(caller, key="pet", **query):
    return caller.get(f"mappings/{key}", **query)["result"]


def markers_of(caller, **query):
    return {slot["kind"]: slot["marker"] for slot in caller.get("markers", **query)["results"] if slot["marker"]}


def chain(caller, connections, **fields):
    """So many connections, as links between one more memories."""
    notes = [{"title": f"Link {n}", "content": f"[[Link {n - 1}]]"} | fields for n in range(connections + 1)]
    return caller.write_all(*notes)


def fill(owner):
    """A row in each table of the mappings and markers."""
    owner.write("The harbour light is steady", title="Pier end")
    take(owner, "signal")
