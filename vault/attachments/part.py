from collections.abc import Iterator

from django.db.models import F, Func, TextField

from vault.attachments.actions import ADDED
from vault.attachments.models import Attachment
from vault.log.verify import CHUNK, Entry, mismatches
from vault.parts import Part
from vault.tenancy.models import Vault


class Attachments(Part):
    def verify(self, vault: Vault) -> Iterator[str]:
        rows = Attachment.objects.defer("data").order_by("seq").iterator(CHUNK)
        entries = (Entry(each.seq, each.created_at, each.author_id, each.uuid, each.digest()) for each in rows)
        yield from mismatches("attachment", [ADDED], entries)
        actual = Func(F("data"), template="encode(sha256(%(expressions)s), 'hex')", output_field=TextField())
        for uuid in Attachment.objects.exclude(sha256=actual).values_list("uuid", flat=True)[:1]:
            yield f"The bytes of attachment {uuid} have changed."
