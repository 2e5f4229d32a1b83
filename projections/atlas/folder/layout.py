"""The allow-list: the only files of an Ouroboros data folder that are ever opened."""

import re
from dataclasses import dataclass

from projections.atlas.source import JSON, MARKDOWN, NDJSON, Nature, Node

KNOWLEDGE, PROJECTS = "memory/knowledge", "projects"
DERIVED = "index-full.md"
BLOCKS = "memory/scratchpad_blocks.json"
DIALOGUE, DIALOGUE_META = "memory/dialogue_blocks.json", "memory/dialogue_meta.json"
TOPIC_STORES = ("knowledge_history.jsonl", "knowledge_journal.jsonl")
BACKLOG = "knowledge:improvement-backlog"

NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9._-]{0,127}")
SECRET = re.compile(
    r"^\.env($|\.)|credential|secret|token|auth|cookie|session|private[_-]?key|\.(pem|key|p12|pfx)(\.md)?$"
)
# Ordinary words that hold one of those by chance. A list of exceptions fails closed, as `mytoken` needs.
HARMLESS = re.compile(
    r"author(?!i[sz]|i?[_-]?key)|authentic(?!at)|secretar[iy]|secretion|tokeni[sz]|cookiecutter|(ob|pos)session"
)

WITHHELD = (
    ("Raw chat and its archives", "The agent remembers the summaries, and those are shown."),
    ("The owner's mailbox", "It is private correspondence."),
    ("Settings, state and tool logs", "They may hold credentials, and are not memory."),
    ("Knowledge indexes", "They are derived from the topics, which are shown."),
    ("Files named like secrets", "A name such as api-token.md is never opened."),
    ("Symbolic links", "They could lead out of the folder."),
)


@dataclass(frozen=True)
class Document(Node):
    path: str = ""
    stores: tuple[str, ...] = ()  # its history
    topic: str = ""

    @property
    def media_type(self) -> str:
        return {"md": MARKDOWN, "json": JSON, "jsonl": NDJSON}[self.path.rpartition(".")[2]]


def _fixed(id: str, title: str, nature: Nature, path: str, *stores: str) -> Document:
    return Document(id, title, id, nature, "", path, stores)


REFLECTIONS = "logs/task_reflections.jsonl"
FIXED = (
    _fixed("identity", "Identity", Nature.AUTHORED, "memory/identity.md", "memory/identity_journal.jsonl"),
    _fixed(
        "scratchpad", "Scratchpad", Nature.GENERATED, "memory/scratchpad.md", BLOCKS, "memory/scratchpad_journal.jsonl"
    ),
    _fixed("dialogue", "Dialogue", Nature.SUMMARY, DIALOGUE),
    _fixed("dialogue_legacy", "Earlier dialogue summary", Nature.LEGACY, "memory/dialogue_summary.md"),
    _fixed("world", "Environment profile", Nature.GENERATED, "memory/WORLD.md"),
    _fixed("registry", "Source registry", Nature.AUTHORED, "memory/registry.md"),
    _fixed("deep_review", "Latest self-review", Nature.GENERATED, "memory/deep_review.md"),
    _fixed("reflections", "Task reflections", Nature.EVIDENCE, REFLECTIONS, REFLECTIONS),
)


def is_secret(path: str) -> bool:
    return any(SECRET.search(HARMLESS.sub("-", part)) for part in path.lower().split("/"))


def is_acceptable(name: str) -> bool:
    return bool(NAME.fullmatch(name)) and not is_secret(name)


def topics_of(project: str) -> str:
    return f"{PROJECTS}/{project}/knowledge" if project else KNOWLEDGE


def topic(name: str, project: str = "") -> Document:
    home = f"{PROJECTS}/{project}" if project else "memory"
    stores = [f"{home}/{store}" for store in TOPIC_STORES]
    if not project and name == "patterns":
        stores.append(f"{KNOWLEDGE}/patterns_history.jsonl")
    id, family = (f"project:{project}:", "project_knowledge") if project else ("", "knowledge")
    path = f"{topics_of(project)}/{name}.md"
    return Document(f"{id}knowledge:{name}", name, family, Nature.AUTHORED, project, path, tuple(stores), name)


def of_project(project: str) -> list[Document]:
    def one(part: str, nature: Nature, file: str) -> Document:
        path = f"{PROJECTS}/{project}/{file}"
        stores = (path,) if file.endswith(".jsonl") else ()
        title = f"{project} {part}"
        return Document(f"project:{project}:{part}", title, f"project_{part}", nature, project, path, stores)

    return [
        one("workpad", Nature.AUTHORED, "workpad.md"),
        one("journal", Nature.EVIDENCE, "journal.jsonl"),
        one("reflections", Nature.EVIDENCE, REFLECTIONS),
    ]


def named(id: str) -> Document | None:
    """The document that an id would be, whether or not it exists."""
    match id.split(":"):
        case ["knowledge", name] if is_acceptable(name):
            return topic(name)
        case ["project", project, "knowledge", name] if is_acceptable(project) and is_acceptable(name):
            return topic(name, project)
        case ["project", project, _] if is_acceptable(project):
            return next((each for each in of_project(project) if each.id == id), None)
    return next((each for each in FIXED if each.id == id), None)
