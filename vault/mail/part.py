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
from vault.personal.part import AllRules, PersonalPart, of_household, readable, written_since
from vault.tenancy.models import Identity, Vault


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
        BlockedSender.objects.filter(of_household(member)).delete()
        super().forget(log, member)

    def close(self, vault: Vault) -> None:
        Accord.objects.filter(Q(vault=vault) | Q(other=vault.uuid)).delete()

    def roll_back(self, log: Log, agent: Identity, since: datetime) -> Receipt:
        """A letter is withdrawn unless it has been read, or has left the vault. The agent's own copy stays."""
        sent = written_since(Letter.objects.filter(box=Box.SENT), agent, since)
        unread = Letter.objects.filter(party=agent, read=False, message__in=sent.values("message"))
        is_waiting = Q(delivery=Delivery.QUEUED) | Q(message__in=unread.values("message"))
        withdrawn = list(sent.filter(is_waiting).values_list("pk", flat=True))
        sealing.delete(log, Letter.objects.filter(party=agent, read=False, box=Box.INBOX, created_at__gte=since))
        Letter.objects.filter(pk__in=withdrawn).update(delivery=Delivery.WITHDRAWN)
        Letter.objects.filter(pk__in=withdrawn, discarded=True).delete()
        shown = Letter.objects.readable_by(log.actor).filter(pk__in=withdrawn).order_by("pk")
        return {
            "letters": list(shown.values_list("uuid", flat=True)),
            "posts": sealing.delete(log, written_since(Post.objects.readable_by(log.actor), agent, since)),
        }
