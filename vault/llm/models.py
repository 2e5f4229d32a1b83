from django.db import models

from vault.db.constraints import isolated
from vault.db.models import Private


class Usage(Private):
    """What one purpose has cost in one day, by UTC."""

    day = models.DateField()
    purpose = models.TextField()
    calls = models.IntegerField(default=0)
    tokens = models.BigIntegerField(default=0)
    problem = models.TextField(null=True)  # a code, if its latest call went wrong

    class Meta:
        constraints = [
            *isolated("usage"),
            models.UniqueConstraint(fields=["vault", "day", "purpose"], name="usage_once"),
        ]
