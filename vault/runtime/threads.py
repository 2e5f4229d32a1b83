from typing import Any

from vault.errors import Forbidden
from vault.log.writer import Log, writing
from vault.runtime.models import Thread, ThreadQuerySet
from vault.screening.screen import require_clean
from vault.tenancy.actor import Actor, Right
from vault.text import fold


def list_threads(actor: Actor, name: str | None = None, status: str | None = None) -> ThreadQuerySet:
    given = {key: value for key, value in (("name", name), ("status", status)) if value}
    return Thread.objects.readable_by(actor).filter(**given).select_related("author")


def note_thread(log: Log, name: str, project: str | None) -> tuple[Thread, bool]:
    defaults = {"project": project, "author": log.actor.identity, "updated_at": log.now}
    return Thread.objects.get_or_create(
        vault=log.actor.vault, name=name, project_key=fold(project or ""), defaults=defaults
    )


def describe_thread(actor: Actor, name: str, project: str | None = None, **progress: Any) -> tuple[Thread, bool]:
    actor.require(Right.WRITE)
    actor.require_project(project)
    with writing(actor) as log:
        require_clean(actor.vault, **progress)
        thread, created = note_thread(log, name, project)
        if actor.is_agent and thread.author.sponsor_id != actor.identity.sponsor_id:
            raise Forbidden("An agent may change only what its sponsor's agents wrote.", code="not_yours")
        vars(thread).update(progress, updated_at=log.now)
        thread.author = actor.identity
        thread.save()
        log.append("thread.described", thread.uuid)
        return thread, created
