"""The search index. It holds live memories and all canon records, and can be rebuilt from them."""

from typing import Any

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory


class BitsField(models.Field[str, str]):
    def db_type(self, connection: Any) -> str:
        return "bit varying"


class Passage(Private):
    """A stretch of a memory, or a canon record."""

    memory = models.ForeignKey(Memory, null=True, related_name="+", **SAME_VAULT)
    record = models.BigIntegerField(null=True)
    seq = models.BigIntegerField()  # the event that indexed it
    heading = models.TextField()
    text = models.TextField()
    length = models.IntegerField()
    terms = models.BinaryField()  # int64, one for each posting

    class Meta:
        constraints = isolated("passage", cascade=("memory",), referenced=True)
        indexes = [
            models.Index(fields=["vault", "memory"], name="passage_memory"),
            models.Index(fields=["vault", "record"], condition=models.Q(record__isnull=False), name="passage_record"),
            models.Index(fields=["vault", "seq"], name="passage_seq"),
        ]


class Posting(Private):
    """`passage` is no foreign key: checking one for every word would double the cost of a write."""

    pk = models.CompositePrimaryKey("vault", "term", "passage")
    term = models.BigIntegerField()
    passage = models.BigIntegerField()
    count = models.SmallIntegerField()
    length = models.SmallIntegerField()

    class Meta:
        constraints = isolated("posting")


class Vector(Private):
    """The signs of a passage's mean vector. Narrow, because recall scans a vault's whole set."""

    pk = models.CompositePrimaryKey("vault", "passage", "model")
    passage = models.ForeignKey(Passage, related_name="+", **SAME_VAULT)
    model = models.BigIntegerField()
    bits = BitsField()

    class Meta:
        constraints = isolated("vector", cascade=("passage",))


class Tokens(Private):
    """The signs of each token's vector."""

    pk = models.CompositePrimaryKey("vault", "passage", "model")
    passage = models.ForeignKey(Passage, related_name="+", **SAME_VAULT)
    model = models.BigIntegerField()
    bits = models.BinaryField()

    class Meta:
        constraints = isolated("tokens", cascade=("passage",))
