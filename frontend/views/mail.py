from typing import Any
from uuid import UUID

from django.contrib import messages
from django.db.models.functions import Left
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from frontend.views.base import page
from frontend.views.forms import paged, posted
from vault.errors import Conflict, Invalid, Refusal
from vault.mail import accords, blocking, board, mailbox, sending
from vault.mail.models import Box, Letter, LetterQuerySet
from vault.mail.rate import TooMuchMail
from vault.mail.serializers import AccordInput, BlockedSenderInput, LetterInput, LetterListInput, PostInput
from vault.pages import form_data, vault_page
from vault.personal.models import is_own
from vault.rest.inputs import from_strings, validated
from vault.tenancy.actor import Actor, Right
from vault.tenancy.models import Identity
from vault.tenancy.selves import household

OFFERED = 500
THREAD_REACH = 10
POSTS = 25
IN_A_LIST, IN_A_THREAD = 200, 2000
NOT_SENT = (Invalid, Conflict, TooMuchMail)
FAR = "vault:"


def _briefly(letters: LetterQuerySet, chars: int) -> LetterQuerySet:
    return letters.defer("body").annotate(opening=Left("body", chars + 1))


@never_cache
@vault_page
def letters(request: HttpRequest, actor: Actor, box: str) -> HttpResponse:
    whose = from_strings(LetterListInput, request.GET).get("mailbox")
    found, cursor = paged(request, _briefly(mailbox.list_letters(actor, box, whose), IN_A_LIST), "-place")
    agents = (
        household(actor.identity).filter(kind=Identity.Kind.AGENT, pk__in=Letter.objects.values("owner")).order_by("pk")
    )
    context: dict[str, Any] = {"box": box, "whose": whose, "agents": agents[:OFFERED]}
    return page(request, actor, "mail/letters.html", letters=found, cursor=cursor, **context)


@never_cache
@vault_page
def letter(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    found, error = mailbox.get_letter(actor, id), None
    if request.method == "POST":
        try:
            return _sent(request, actor, body=form_data(request).get("body", ""), reply_to=id)
        except NOT_SENT as refusal:
            error = refusal
    thread = _briefly(mailbox.list_letters(actor, mailbox=found.owner.uuid, thread=found.thread), IN_A_THREAD)
    earlier = list(thread.filter(place__lt=found.place).order_by("-place")[:THREAD_REACH])[::-1]
    later = list(thread.filter(place__gt=found.place).order_by("place")[:THREAD_REACH])
    if own := is_own(actor, found):
        mailbox.mark_read(actor, found, *(each for each in earlier if len(vars(each)["opening"]) <= IN_A_THREAD))
    context: dict[str, Any] = {"thread": [*earlier, found, *later], "is_own": own, "cut_at": IN_A_THREAD}
    return page(request, actor, "mail/letter.html", error, letter=found, me=actor.identity, **context)


@never_cache
@vault_page
def compose(request: HttpRequest, actor: Actor) -> HttpResponse:
    actor.require(Right.MAIL)
    error = None
    if request.method == "POST":
        given = form_data(request)
        to = given.get("to", "")
        address = {"vault": to.removeprefix(FAR), "to": given.get("name")} if to.startswith(FAR) else {"to": to}
        try:
            return _sent(request, actor, subject=given.get("subject"), body=given.get("body", ""), **address)
        except NOT_SENT as refusal:
            error = refusal
    contacts = mailbox.list_contacts(actor).select_related("sponsor").order_by("-kind", "name")[:OFFERED]
    others = accords.list_accords(actor, offers=False).order_by("pk")
    return page(request, actor, "mail/compose.html", error, contacts=contacts, others=others, far=FAR)


def _sent(request: HttpRequest, actor: Actor, **given: Any) -> HttpResponse:
    sent = sending.send(actor, **validated(LetterInput, given))
    messages.success(request, "It is on its way." if sent.far_vault else "Sent.")
    return redirect(reverse("letter", args=[actor.vault.uuid, sent.uuid]))


@require_POST
@vault_page
def mark_unread(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    mailbox.mark_read(actor, mailbox.get_letter(actor, id), read=False)
    return redirect(Box.INBOX.value, actor.vault.uuid)


@require_POST
@vault_page
def delete(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    box = mailbox.get_letter(actor, id).box
    mailbox.delete_letter(actor, id)
    messages.success(request, "This copy is deleted.")
    return redirect(box, actor.vault.uuid)


@vault_page
def blocked(request: HttpRequest, actor: Actor) -> HttpResponse:
    if request.method == "POST":
        blocking.block(actor, **posted(BlockedSenderInput, request))
        messages.success(request, "Blocked. They are not told.")
        return redirect("blocked", actor.vault.uuid)
    found, cursor = paged(request, blocking.list_blocked(actor))
    return page(request, actor, "mail/blocked.html", blocks=found, cursor=cursor)


@require_POST
@vault_page
def unblock(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    blocking.unblock(actor, id)
    messages.success(request, "Unblocked. What they sent meanwhile does not arrive.")
    return redirect("blocked", actor.vault.uuid)


@vault_page
def other_vaults(request: HttpRequest, actor: Actor) -> HttpResponse:
    error: Refusal | None = None
    if request.method == "POST":
        try:
            accords.agree(actor, **posted(AccordInput, request))
            return redirect("mail-vaults", actor.vault.uuid)
        except Invalid as refusal:
            error = refusal
    found, cursor = paged(request, accords.list_accords(actor))
    return page(request, actor, "mail/vaults.html", error, accords=found, cursor=cursor)


@require_POST
@vault_page
def end_accord(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    accords.end_accord(actor, id)
    messages.success(request, "No mail passes between the two vaults now.")
    return redirect("mail-vaults", actor.vault.uuid)


@vault_page
def posts(request: HttpRequest, actor: Actor) -> HttpResponse:
    error = None
    if request.method == "POST":
        try:
            board.write_post(actor, **validated(PostInput, {"body": form_data(request).get("body", "")}))
            return redirect("board", actor.vault.uuid)
        except NOT_SENT as refusal:
            error = refusal
    found, cursor = paged(request, board.list_posts(actor), "-place", POSTS)
    return page(
        request, actor, "mail/board.html", error, posts=found, cursor=cursor, wards=set(household(actor.identity))
    )


@require_POST
@vault_page
def delete_post(request: HttpRequest, actor: Actor, id: UUID) -> HttpResponse:
    board.delete_post(actor, id)
    messages.success(request, "The post is deleted.")
    return redirect("board", actor.vault.uuid)
