from functools import partial
from uuid import UUID

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from vault.journal import actions, queries
from vault.journal.serializers import EntryChanges, EntryInput, EntryListInput, EntryOutput, MoodListInput, MoodOutput
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Entries(VaultView):
    @operation("list_journal_entries", query=EntryListInput, page=EntryOutput)
    def get(self, request: Request) -> Response:
        """Newest first: your own, your agents', and those that are shared."""
        return self.page(EntryOutput, EntryListInput, partial(queries.list_entries, self.actor), key="-place")

    @operation("write_journal_entry", body=EntryInput, reply=EntryOutput, status=201)
    def post(self, request: Request) -> Response:
        """It is private unless you share it. An agent's sponsor can read the agent's."""
        return Response(show(EntryOutput, actions.write_entry(self.actor, self.body(EntryInput))), 201)


class Moods(VaultView):
    @operation("list_moods", query=MoodListInput, page=MoodOutput)
    def get(self, request: Request) -> Response:
        """The entries that have a mood, oldest first."""
        return self.page(MoodOutput, MoodListInput, partial(queries.list_moods, self.actor), key="place")


class OneEntry(VaultView):
    @operation("get_journal_entry", reply=EntryOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(EntryOutput, queries.get_entry(self.actor, id)))

    @operation("edit_journal_entry", body=EntryChanges, reply=EntryOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        """For its author. A sponsor may also set `shared`, and a curator may clear it."""
        return Response(show(EntryOutput, actions.edit_entry(self.actor, id, self.body(EntryChanges))))

    @operation("delete_journal_entry", status=204)
    def delete(self, request: Request, id: UUID) -> Response:
        """For its author, or that agent's sponsor. There is no trash."""
        actions.delete_entry(self.actor, id)
        return Response(status=204)


urlpatterns = [
    path("journal", Entries.as_view()),
    path("journal/moods", Moods.as_view()),
    path("journal/<uuid:id>", OneEntry.as_view()),
]
