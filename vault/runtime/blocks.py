"""A working block is a memory that goes by a name, so it has revisions, and is recalled and rolled back like any."""

from django.db.models import Exists, OuterRef, Q

from vault.errors import Forbidden, NotFound, StaleRevision
from vault.log.writer import writing
from vault.memories import store
from vault.memories.actions import require_changeable, require_not_withheld
from vault.memories.models import Memory, MemoryQuerySet, Status, Type
from vault.tenancy.actor import Actor, Right
from vault.text import fold


def list_blocks(actor: Actor, project: str | None = None, name: str | None = None) -> MemoryQuerySet:
    """The project's blocks, and those with no project that they do not hide."""
    actor.require_reading_memories()
    blocks = Memory.objects.readable_by(actor).live().filter(block__isnull=False)
    own = Q(project_key=fold(project or ""))
    found = blocks.filter(own | Q(project_key="") & ~Exists(blocks.filter(own, block=OuterRef("block"))))
    return (found.filter(block=name) if name else found).select_related("author")


def get_block(actor: Actor, name: str, project: str | None = None) -> Memory:
    block = list_blocks(actor, project, name).first()
    if block is None:
        raise NotFound("block")
    return block


def write_block(
    actor: Actor,
    name: str,
    content: str,
    project: str | None = None,
    description: str | None = None,
    read_only: bool | None = None,
    revision: int | None = None,
) -> tuple[Memory, bool]:
    """The block, and whether it is new. A person's is read-only to agents unless the person says otherwise."""
    actor.require(Right.WRITE)
    actor.require_project(project)
    if actor.is_agent and read_only is not None:
        raise Forbidden("read_only: Only a person may set it.")
    with writing(actor) as log:
        named = Memory.objects.filter(block=name, trashed_at=None).select_related("author")
        block = named.filter(project_key=fold(project or "")).first()
        if block and block.present_status == Status.TRASHED:
            store.trash(log, block)  # it has expired, and so gives up its name
            block = None
        if block:
            require_not_withheld(actor, block)
        # A block in a project hides the general one, so making it takes the right to change that.
        if guarding := block or named.filter(project_key="").exclude(expires_at__lte=log.now).first():
            _require_writable(actor, guarding)
        if revision is not None and revision != (block.revision if block else 0):
            raise StaleRevision(block.revision if block else 0)
        metadata = dict(block.metadata) if block else {} if actor.is_agent else {"read_only": True}
        metadata |= {
            key: value for key, value in (("description", description), ("read_only", read_only)) if value is not None
        }
        fields = {"title": name, "content": content, "metadata": metadata}
        if block:
            store.revise(log, [(block, fields)])
            return block, False
        draft = store.draft(log, fields | {"type": Type.CORE, "project": project, "block": name})
        return store.create(log, [draft])[0]


def _require_writable(actor: Actor, block: Memory) -> None:
    if actor.is_agent and block.is_read_only:
        raise Forbidden("This block is read-only to agents.", code="read_only")
    if block.metadata.get("read_only") is not False:
        require_changeable(actor, block)
