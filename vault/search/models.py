"""The search index. It holds untrashed memories and all canon records."""

from django.db import models

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private
from vault.memories.models import Memory


class Passage(Private):
    """A stretch of a memory, or a canon record, with what ranking needs to know of it."""

    memory = models.ForeignKey(Memory, null=True, related_name="+", **SAME_VAULT)
    record = models.BigIntegerField(null=True)
    seq = models.BigIntegerField()  # the event that indexed it
    # Stand-ins for names, by `vault.text.number`; 0 for none.
    thread = models.BigIntegerField()
    speaker = models.BigIntegerField()
    project = models.BigIntegerField()
    at = models.FloatField()  # Unix time; it orders a thread
    expires = models.FloatField(null=True)
    length = models.SmallIntegerField()
    names = models.SmallIntegerField()
    dated = models.BooleanField()
    has_question = models.BooleanField()
    tells_time = models.BooleanField()
    heading = models.TextField()
    label_length = models.SmallIntegerField()  # of a leading "Speaker: ", which is not embedded
    text = models.TextField()
    terms = models.BinaryField()  # int64, one for each posting

    class Meta:
        constraints = isolated("passage", cascade=("memory",), referenced=True)
        indexes = [
            models.Index(fields=["vault", "memory"], name="passage_memory"),
            models.Index(fields=["vault", "seq"], name="passage_seq"),
        ]


class Posting(Private):
    """A term in a passage. `entry` is the passage's id times 256, plus how often the term occurs.

    So the key holds all that a search reads. It is no foreign key: checking one for each word would slow every write.
    """

    pk = models.CompositePrimaryKey("vault", "term", "entry")
    term = models.BigIntegerField()
    entry = models.BigIntegerField()

    class Meta:
        constraints = isolated("posting")


class Embedding(Private):
    """What one model makes of a passage. Token vectors keep only their signs, one bit a dimension."""

    passage = models.ForeignKey(Passage, related_name="+", **SAME_VAULT)
    model = models.BigIntegerField()
    readability = models.FloatField()
    signs = models.BinaryField()  # of the mean vector
    mean = models.BinaryField()  # int8
    stated = models.BinaryField()  # tokens outside questions
    asked = models.BinaryField()  # tokens inside questions

    class Meta:
        constraints = [
            *isolated("embedding", cascade=("passage",), referenced=True),
            models.UniqueConstraint(fields=["vault", "passage", "model"], name="embedding_once"),
        ]
