from functools import partial
from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from vault.mail import accords, blocking, board, mailbox, sending
from vault.mail.serializers import (
    AccordInput,
    AccordOutput,
    BlockedSenderInput,
    BlockedSenderOutput,
    LetterInput,
    LetterListInput,
    LetterOutput,
    PostInput,
    PostOutput,
    ReadMarkInput,
    UnreadOutput,
)
from vault.rest.outputs import show
from vault.rest.paging import PageInput
from vault.rest.schema import operation
from vault.rest.views import VaultView
from vault.tenancy.serializers import ActorOutput


class Letters(VaultView):
    @operation("list_letters", query=LetterListInput, page=LetterOutput)
    def get(self, request: Request) -> Response:
        """Newest first. It marks none as read."""
        return self.page(LetterOutput, LetterListInput, partial(mailbox.list_letters, self.actor), key="-place")

    @operation("send_letter", body=LetterInput, reply=LetterOutput, status=201)
    def post(self, request: Request) -> Response:
        """The reply is your own copy."""
        return Response(show(LetterOutput, sending.send(self.actor, **self.body(LetterInput))), 201)


class OneLetter(VaultView):
    @operation("get_letter", reply=LetterOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(LetterOutput, mailbox.get_letter(self.actor, id)))

    @operation("mark_letter", body=ReadMarkInput, reply=LetterOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        letter = mailbox.get_letter(self.actor, id)
        mailbox.mark_read(self.actor, letter, **self.body(ReadMarkInput))
        return Response(show(LetterOutput, letter))

    @operation("delete_letter", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """Your copy alone, for good."""
        mailbox.delete_letter(self.actor, id)
        return Response(status=204)


class Unread(VaultView):
    @operation("count_unread_letters", reply=UnreadOutput)
    def get(self, request: Request) -> Response:
        return Response({"unread": mailbox.unread_count(self.actor)})


class Contacts(VaultView):
    @operation("list_contacts", query=PageInput, page=ActorOutput)
    def get(self, request: Request) -> Response:
        """Who in this vault you can write to."""
        return self.page(ActorOutput, PageInput, lambda: mailbox.list_contacts(self.actor), key="id")


class Blocked(VaultView):
    @operation("list_blocked_senders", query=PageInput, page=BlockedSenderOutput)
    def get(self, request: Request) -> Response:
        return self.page(BlockedSenderOutput, PageInput, lambda: blocking.list_blocked(self.actor))

    @operation("block_sender", body=BlockedSenderInput, reply=BlockedSenderOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """Their letters, and their agents', to you or your agents are dropped. They are not told."""
        block, created = blocking.block(self.actor, **self.body(BlockedSenderInput))
        return Response(show(BlockedSenderOutput, block), 201 if created else 200)


class OneBlocked(VaultView):
    @operation("unblock_sender", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        blocking.unblock(self.actor, id)
        return Response(status=204)


class Accords(VaultView):
    @operation("list_mail_vaults", query=PageInput, page=AccordOutput)
    def get(self, request: Request) -> Response:
        """The vaults that this one exchanges mail with and, for owners, the offers."""
        return self.page(AccordOutput, PageInput, lambda: accords.list_accords(self.actor))

    @operation("agree_to_mail", body=AccordInput, reply=AccordOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """For owners. Mail flows once the other vault has done the same. Its owners see this vault's name."""
        accord, created = accords.agree(self.actor, **self.body(AccordInput))
        return Response(show(AccordOutput, accord), 201 if created else 200)


class OneAccord(VaultView):
    @operation("stop_mail", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """For owners. It also withdraws or declines an offer."""
        accords.end_accord(self.actor, id)
        return Response(status=204)


class Board(VaultView):
    @operation("list_posts", query=PageInput, page=PostOutput)
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(PostOutput, PageInput, lambda: board.list_posts(self.actor), key="-place")

    @operation("post_to_board", body=PostInput, reply=PostOutput, status=201)
    def post(self, request: Request) -> Response:
        return Response(show(PostOutput, board.write_post(self.actor, **self.body(PostInput))), 201)


class OnePost(VaultView):
    @operation("delete_post", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """For its author, that agent's sponsor, and curators."""
        board.delete_post(self.actor, id)
        return Response(status=204)


urlpatterns = [
    path("mail", Letters.as_view()),
    path("mail/unread", Unread.as_view()),
    path("mail/contacts", Contacts.as_view()),
    path("mail/blocked", Blocked.as_view()),
    path("mail/blocked/<uuid:id>", OneBlocked.as_view()),
    path("mail/vaults", Accords.as_view()),
    path("mail/vaults/<uuid:id>", OneAccord.as_view()),
    path("mail/board", Board.as_view()),
    path("mail/board/<uuid:id>", OnePost.as_view()),
    path("mail/<uuid:id>", OneLetter.as_view()),
]
