from datetime import datetime

from django.db.models import Q

from vault.archive.rules import Listing, Rules
from vault.erasure.extent import Extent
from vault.log.writer import Log
from vault.mail.blocking import shown_blocks
from vault.mail.board import shown_posts
from vault.mail.mailbox import shown_letters
from vault.mail.models import Accord, Arrival, BlockedSender, Box, Delivery, Dispatch, Letter, Post
from vault.mail.serializers import BlockedSenderOutput, LetterOutput, PostOutput
from vault.parts import Receipt
from vault.personal import sealing
from vault.personal.part import AllRules, PersonalPart, readable, written_since
from vault.tenancy.models import Identity, Vault
from vault.tenancy.selves import household


def _stop(letter: Letter) -> None:
    """A restored vault has agreed with no other."""
    if letter.delivery == Delivery.QUEUED:
        letter.delivery = Delivery.UNDELIVERABLE


RULES: AllRules = {
    Letter: Rules(
        Listing(LetterOutput, shown_letters, plain=True), readable(Letter), omitted=("discarded",), prepare=_stop
    ),
    Post: Rules(Listing(PostOutput, shown_posts, plain=True), readable(Post)),
    BlockedSender: Rules(Listing(BlockedSenderOutput, shown_blocks, plain=True), readable(BlockedSender)),
}


class Mail(PersonalPart):
    kinds = {"letters": Letter, "posts": Post}
    archived = erased = (Letter, Post, BlockedSender)
    not_archived = wordless = (Dispatch, Arrival)

    def erase(self, log: Log, extent: Extent) -> Receipt:
        BlockedSender.objects.filter(extent.named_in("far_name")).update(far_name=None)
        return super().erase(log, extent)

    def forget(self, log: Log, member: Identity) -> None:
        BlockedSender.objects.filter(owner__in=household(member)).delete()
        super().forget(log, member)

    def close(self, vault: Vault) -> None:
        Accord.objects.filter(Q(vault=vault) | Q(other=vault.uuid)).delete()

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """It empties the outbox, and takes unread letters out of the actor's own mailboxes. Other copies stay."""
        sent = written_since(Letter.objects.filter(box=Box.SENT), agent, since)
        own = Letter.objects.readable_by(log.actor)
        unread = own.filter(party=agent, read=False, created_at__gte=since)
        is_queued = Q(delivery=Delivery.QUEUED)
        stopped = list(own.filter(is_queued, pk__in=sent).order_by("pk").values_list("uuid", flat=True))
        sent.filter(is_queued | Q(message__in=unread.values("message"))).update(delivery=Delivery.WITHDRAWN)
        sent.filter(discarded=True).delete()
        return {
            "letters": sealing.delete(log, unread) + stopped,
            "posts": sealing.delete(log, written_since(Post.objects.readable_by(log.actor), agent, since)),
        }
