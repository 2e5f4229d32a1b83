from django.db import models
from django.db.models import Q

from vault.db.models import SAME_VAULT
from vault.memories.models import Memory
from vault.personal.models import Personal, constraints_of
from vault.tenancy.actor import Actor
from vault.tenancy.selves import household


class LessonType(models.TextChoices):
    BOUNDARY = "boundary"
    PREFERENCE = "preference"
    SIGNAL = "signal"
    DEFAULT_SHIFT = "default_shift", "Default shift"
    SOIL = "soil"


MEANINGS = {
    LessonType.BOUNDARY: "a line that you now keep to",
    LessonType.PREFERENCE: "a liking, without its story",
    LessonType.SIGNAL: "a sign to watch for",
    LessonType.DEFAULT_SHIFT: "a habit that has changed",
    LessonType.SOIL: "a change with no single lesson",
}


class LessonQuerySet(models.QuerySet["Lesson"]):
    def readable_by(self, actor: Actor) -> "LessonQuerySet":
        """Whoever could read its memory reads a lesson."""
        if not actor.reads_memories:
            return self.none()
        own = Q(owner__in=household(actor.identity)) | Q(owner=actor.identity.sponsor_id or actor.identity.pk)
        return self.filter(actor.within_projects(), Q(private=False) | own)


class Lesson(Personal):
    NOUN, PRIVATE = "lesson", Q(private=True)
    WORDS, NAMES = ("text",), ("project", "project_key")
    FACTS = ("type", "by_model", "private")

    type = models.TextField(choices=LessonType)
    text = models.TextField()
    by_model = models.BooleanField(default=False)  # and no person has approved it
    private = models.BooleanField(default=False)  # an imported one is for its importer, and their agents or sponsor
    memory = models.ForeignKey(Memory, null=True, related_name="+", **SAME_VAULT)  # null once that is purged
    project = models.TextField(null=True)
    project_key = models.TextField(default="")

    objects = LessonQuerySet.as_manager()

    class Meta:
        constraints = constraints_of("lesson", "memory")
        indexes = [
            models.Index(fields=["vault", "place"], name="lesson_place"),
            models.Index(fields=["vault", "memory"], name="lesson_memory"),
        ]

    @property
    def is_private(self) -> bool:
        return self.private
