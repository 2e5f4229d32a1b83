"""What a language model made of some claims. It is never canon or evidence, and only the wiki reads it."""

from django.contrib.postgres.fields import ArrayField
from django.db import models

from vault.db.constraints import isolated
from vault.db.models import TextRow


class Summary(TextRow):
    """A language model's words for one page. It has no public id, so nothing can cite it."""

    page = models.BigIntegerField()
    digest = models.TextField()  # of the page that it was written for
    claims = ArrayField(models.BigIntegerField())  # those that the model read
    text = models.TextField()

    class Meta:
        constraints = [*isolated("summary"), models.UniqueConstraint(fields=["vault", "page"], name="summary_once")]
