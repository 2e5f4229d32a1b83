from collections.abc import Iterator

from django.db.models import F, Func, TextField

from vault.attachments.actions import ADDED
from vault.attachments.models import Attachment
from vault.erasure.extent import Extent
from vault.log.verify import CHUNK, Entry, mismatches
from vault.log.writer import Log
from vault.parts import Part, Receipt
from vault.tenancy.actor import Actor
from vault.tenancy.models import Vault


class Attachments(Part):
    archived = erased = (Attachment,)

    def adjust(self, actor: Actor, extent: Extent) -> None:
        extent.memories.update(Attachment.objects.filter(extent.named_in("name")).values_list("memory", flat=True))

    def erase(self, log: Log, extent: Extent) -> Receipt:
        rows = list(Attachment.objects.filter(memory__in=extent.memories).order_by("seq").values_list("seq", "uuid"))
        for seq, uuid in rows:
            log.erased(seq, uuid)
        return {"attachments": [uuid for _, uuid in rows]}

    def verify(self, vault: Vault) -> Iterator[str]:
        rows = Attachment.objects.defer("data").order_by("seq").iterator(CHUNK)
        entries = (Entry(each.seq, each.created_at, each.author_id, each.uuid, each.digest()) for each in rows)
        yield from mismatches("attachment", [ADDED], entries)
        actual = Func(F("data"), template="encode(sha256(%(expressions)s), 'hex')", output_field=TextField())
        for uuid in Attachment.objects.exclude(sha256=actual).values_list("uuid", flat=True)[:1]:
            yield f"The bytes of attachment {uuid} have changed."
