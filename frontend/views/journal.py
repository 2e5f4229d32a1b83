from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend import moods
from frontend.views.base import page
from frontend.views.forms import paged
from vault.errors import Forbidden, Invalid, Refusal
from vault.journal import actions, queries
from vault.journal.models import SECTIONS, EntryType, JournalEntry
from vault.journal.serializers import EntryChanges, EntryInput, EntryListInput
from vault.memories.queries import list_memories
from vault.pages import form_data, vault_page
from vault.personal.models import is_own, is_ward
from vault.rest.inputs import from_strings, validated
from vault.tenancy.actor import Actor, Right
from vault.tenancy.selves import household

PAGE = 25
MOODS_DRAWN = 200
AUTHORS_OFFERED = 200
HEADINGS = dict(zip(SECTIONS, ("What happened", "What I felt", "What I learned", "What I decided"), strict=True))
TYPED = ("summary", "type", *SECTIONS, "mood", "avatar_prompt", "tags")


@never_cache
@vault_page
def feed(request: HttpRequest, actor: Actor) -> HttpResponse:
    given = from_strings(EntryListInput, request.GET)
    filters = {name: value for name, value in given.items() if name not in ("cursor", "limit")}
    entries, cursor = paged(request, queries.list_entries(actor, **filters), "-place", PAGE)
    drawn = queries.list_moods(actor, given.get("author")).order_by("-place")[:MOODS_DRAWN]
    return page(
        request,
        actor,
        "journal/feed.html",
        entries=entries,
        cursor=cursor,
        filters=filters,
        types=EntryType.values,
        me=actor.identity,
        authors=household(actor.identity)
        .filter(pk__in=JournalEntry.objects.values("owner"))
        .order_by("pk")[:AUTHORS_OFFERED],
        chart=None if given.keys() - {"author"} else moods.timeline(list(drawn)),
        most_drawn=MOODS_DRAWN,
    )


@never_cache
@vault_page
def entry(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = queries.get_entry(actor, id)
    sections = [(heading, text) for name, heading in HEADINGS.items() if (text := getattr(found, name))]
    rights = {"is_own": is_own(actor, found), "is_ward": is_ward(actor, found)}
    return page(request, actor, "journal/entry.html", None, entry=found, sections=sections, **rights)


@never_cache
@vault_page
def write(request: HttpRequest, actor: Actor, id: UUID | None = None) -> HttpResponse:
    found = queries.get_entry(actor, id) if id else None
    actor.require(Right.JOURNAL)
    if found and not is_own(actor, found):
        raise Forbidden("Only its author may change a journal entry.")
    if request.method != "POST":
        values = found.writing() | {"tags": ", ".join(found.tags)} if found else {}
        return _editor(request, actor, found, values, found.memories if found else _ids(request.GET.getlist("memory")))
    sent = form_data(request)
    values = {name: sent.get(name, "") for name in TYPED} | {"shared": "shared" in sent}
    ids = _ids([*request.POST.getlist("memories"), sent.get("link", "")])
    if "relink" in sent:
        return _editor(request, actor, found, values, ids)
    try:
        fields = validated(EntryInput, values | {"memories": [str(each) for each in ids]})
        if found:  # a link that the form could not show stays
            shown = {UUID(each["id"]) for each in vars(found)["linked"]}
            fields["memories"] += [each for each in found.memories if each not in shown and each not in ids]
        saved = actions.edit_entry(actor, found.uuid, fields) if found else actions.write_entry(actor, fields)
    except Invalid as error:
        return _editor(request, actor, found, values, ids, error)
    return redirect("journal-entry", actor.vault.uuid, saved.uuid)


def _ids(texts: list[str]) -> list[UUID]:
    return list(validated(EntryChanges, {"memories": texts})["memories"])


def _editor(
    request: HttpRequest,
    actor: Actor,
    found: JournalEntry | None,
    values: dict[str, Any],
    ids: list[UUID],
    error: Refusal | None = None,
) -> HttpResponse:
    return page(
        request,
        actor,
        "journal/write.html",
        error,
        entry=found,
        values=values,
        types=EntryType.values,
        sections=[(name, heading, values.get(name) or "") for name, heading in HEADINGS.items()],
        linked=list_memories(actor).filter(uuid__in=ids).order_by("pk").values("uuid", "title"),
    )


@require_POST
@vault_page
def share(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found = actions.edit_entry(actor, id, {"shared": request.POST.get("shared") == "true"})
    messages.success(request, "Everyone in the vault can read it now." if found.shared else "It is private now.")
    return (
        redirect("journal-entry", actor.vault.uuid, id)
        if is_ward(actor, found)
        else redirect("journal", actor.vault.uuid)
    )


@require_POST
@vault_page
def delete(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    actions.delete_entry(actor, id)
    messages.success(request, "The entry is deleted.")
    return redirect("journal", actor.vault.uuid)
