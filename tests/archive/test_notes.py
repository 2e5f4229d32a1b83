"""`notes/` opens in Obsidian with working links, and imports as it was."""

import posixpath
import re
import unicodedata
from base64 import b64encode
from urllib.parse import unquote

import yaml
from hypothesis import given
from hypothesis import strategies as st

from tests.archive.archives import everything, export, files_of
from tests.people import Person
from vault.archive import original
from vault.archive.names import Names
from vault.memories.models import Memory

TITLES = ["Ferry: winter", "a/b", "Plan", "plan", "C", "C#", "CON", ".hidden", "../up", "chart.png", "?", "長" * 400]
FIELDS = ("title", "content", "type", "tags", "pinned", "occurred_at", "speaker", "thread", "source_ref", "metadata")


def notes_of(caller):
    return {path[6:]: data for path, data in files_of(caller).items() if path.startswith("notes/")}


def split(note):
    block, _, body = note.decode().removeprefix("---\n").partition("\n---\n")
    return yaml.safe_load(block), body


def followed(notes, link):
    """As Obsidian does it: by file name or path, in any letter case, and never by title or alias."""
    name = link.partition("#")[0].lower()
    [path] = [path for path in notes if f"/{path.lower()}".endswith((f"/{name}", f"/{name}.md"))]
    return split(notes[path])[0]["title"] if path.endswith(".md") else notes[path]


def links(notes, text):
    found = re.findall(r"\[\[(.*?)(?:\\?\|.*?)?\]\]|\]\((.*?)\)", text)
    return [followed(notes, wiki or unquote(address)) for wiki, address in found]


def test_links_lead_to_the_same_notes(owner):
    owner.import_files(
        {"east/Map.md": "[[./Key]] [[west/Map]]", "west/Map.md": "---\ntitle: West\n---\n", "east/Key.md": "x"}
    )
    made = owner.write_all(*({"title": title, "content": "x"} for title in TITLES))
    owner.write("x", title="Moon", metadata={"aliases": ["Luna"]})
    content = (
        "[[Ferry: winter#June]] ![[a/b]] [[C#]] [[Luna|her]] [it](Ferry%3A%20winter.md) [[CON]] ![[my: chart.png]]"
    )
    hub = owner.write(f"{content}\n\n| [[Luna]] |\n\n`[[Luna]]`", title="Hub", metadata={"see": "[[Luna]]"})
    owner.post("connections", source=hub["id"], target=made[3]["id"], label="see")
    owner.post("connections", source=hub["id"], target=made[9]["id"])
    owner.post(f"memories/{hub['id']}/attachments", name="my: chart.png", data=b64encode(b"PNG").decode())

    notes = notes_of(owner)
    properties, body = split(notes["Hub.md"])
    prose, table, code = body.split("\n\n")
    assert links(notes, prose) == ["Ferry: winter", "a/b", "C#", "Moon", "Ferry: winter", "CON", b"PNG"]
    assert prose.startswith("[[Ferry winter#June|Ferry: winter#June]]")
    assert (table, code) == ("| [[Moon\\|Luna]] |", "`[[Luna]]`")
    assert links(notes, " ".join(map(str, properties.values())).replace("['", "").replace("']", "")) == [
        *("Moon", "plan", "chart.png", b"PNG")
    ]
    assert links(notes, split(notes["east/Map.md"])[1]) == ["Key", "West"]


def test_the_importer_reads_the_notes_back_unchanged(owner):
    owner.write_all(*({"title": title, "content": f"[[{TITLES[n - 1]}]] x"} for n, title in enumerate(TITLES)))
    metadata = {"title": "Other", "tags": 1, "n": 1e-7, "no": "007", "a: b": [["x"]], "": None, "big": "é" * 30_000}
    content = "\n---\nx: 1\n---\n  %% kept %% #not-a-tag\n\u2028 [[Ferry: winter]]  \n\n"
    owner.write(content, title="no", tags=["2031", "on"], metadata=metadata, pinned=True, speaker="Ines", thread="t")
    owner.write("", title="2031-03-09", type="core", source_ref="https://example.org/a", occurred_at="0001-01-01")
    owner.import_files({"east/Plan.md": "[[west/Plan]]", "west/Plan.md": "---\ntitle: West\n---\n"})
    owner.write("# Rules\n\n- One", title="CLAUDE")

    def held(caller):
        return sorted(repr([memory[name] for name in FIELDS]) for memory in everything(caller, "memories"))

    for upload, options in [(notes_of(owner), {}), (files_of(owner), {"format": "obsidian"})]:
        other = Person.new()
        report = other.import_files(upload, **options)
        assert held(other) == held(owner)
        assert report["warnings"] == []
        assert other.edges() == owner.edges()


def test_a_note_that_was_edited_is_read_like_any_other(owner):
    owner.write("Leaves at nine", title="Ferry: winter", tags=["no"], type="fact", occurred_at="2031-03-09T10:00:00Z")
    [note] = notes_of(owner).values()
    other = Person.new()
    other.import_files({"Ferry winter.md": note.replace(b"at nine", b"at ten")})
    [memory] = everything(other, "memories")
    assert [memory[name] for name in (*FIELDS[:4], "occurred_at")] == [
        *("Ferry: winter", "Leaves at ten", "fact", ["no"], "2031-03-09T10:00:00Z")
    ]


def test_a_note_does_not_name_what_is_in_the_trash(owner):
    gone = owner.write("x", title="Quillwort", metadata={"aliases": ["that"]})
    owner.post("connections", source=owner.write("[[that]]", title="Kept")["id"], target=gone["id"])
    owner.post(f"memories/{gone['id']}/attachments", name="quillwort.txt", data="eA==")
    owner.delete(f"memories/{gone['id']}")
    assert "uillwort" not in repr(notes_of(owner))
    assert b"uillwort" not in export(owner, format="json") + export(owner, format="csv")


NAMES = (
    st.text(max_size=300) | st.text("aAé.e\u0301 /:()2%", max_size=6) | st.sampled_from([*TITLES, "nul.txt", "a.md"])
)


@given(st.lists(st.tuples(NAMES, NAMES), max_size=8))
def test_file_names_are_portable_and_unique(given):
    names, paths = Names(), []
    for title, source in given:
        paths += [f"{names.of_note(title)}.md", f"{names.of_note(title, f'{source}.md')}.md"]
        paths.append(names.of_attachment(source))
    assert len({unicodedata.normalize("NFD", posixpath.basename(path)).casefold() for path in paths}) == len(paths)
    for path in paths:
        assert len(path.encode()) < 230
        assert path == unicodedata.normalize("NFC", path)
        for step in path.split("/"):
            assert not re.search(r'[\0-\x1f\\:*?"<>|#^\[\]]|^[. ]|[. ]$|^$|^(con|nul)(\.|$)', step, re.IGNORECASE)


TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=40)


@given(TEXT, TEXT, st.dictionaries(TEXT, TEXT), st.lists(st.tuples(st.integers(0, 9), st.integers(0, 3), TEXT)))
def test_any_note_is_valid_yaml_and_gives_its_memory_back(title, content, metadata, edits):
    memory = Memory(title=title, content=f"{content:>12}", metadata=metadata)
    note = original.write(memory, {"title": title} | metadata, [(at, at + size, new) for at, size, new in edits])
    assert split(note.encode())[0] == {"title": title} | metadata
    assert original.read(note).items() >= {"title": title, "content": memory.content, "metadata": metadata}.items()
