from functools import partial
from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from vault.compost import actions, distilling
from vault.compost.serializers import DistilInput, DraftLessonOutput, LessonListInput, LessonOutput, PruneInput
from vault.memories.serializers import MemoryOutput
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Lessons(VaultView):
    @operation("list_lessons", query=LessonListInput, page=LessonOutput)
    def get(self, request: Request) -> Response:
        """Newest first."""
        return self.page(LessonOutput, LessonListInput, partial(actions.list_lessons, self.actor), key="-place")

    @operation("prune_memory", body=PruneInput, reply=LessonOutput, status=(201, 200))
    def post(self, request: Request) -> Response:
        """Keep a lesson, and move the memory to the trash. An agent may leave the lesson to the language model."""
        given = self.body(PruneInput)
        self.commit()
        lesson, created = distilling.prune(self.actor, **given)
        return Response(show(LessonOutput, lesson), 201 if created else 200)


class Preview(VaultView):
    @operation("draft_lesson", body=DistilInput, reply=DraftLessonOutput)
    def post(self, request: Request) -> Response:
        """The language model's draft of a memory's lesson. Nothing changes."""
        given = self.body(DistilInput)
        self.commit()
        return Response(show(DraftLessonOutput, distilling.distil(self.actor, **given)))


class OneLesson(VaultView):
    @operation("get_lesson", reply=LessonOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(LessonOutput, actions.get_lesson(self.actor, id)))

    @operation("release_lesson", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """For people only, and it cannot be undone."""
        actions.release(self.actor, id)
        return Response(status=204)


class Undo(VaultView):
    @operation("undo_prune", reply=MemoryOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """Take the memory out of the trash, and release its lesson."""
        return Response(show(MemoryOutput, actions.undo_prune(self.actor, id)))


urlpatterns = [
    path("compost", Lessons.as_view()),
    path("compost/preview", Preview.as_view()),
    path("compost/<uuid:id>", OneLesson.as_view()),
    path("compost/<uuid:id>/undo", Undo.as_view()),
]
