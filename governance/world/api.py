from functools import partial
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from governance.world import actions, queries
from governance.world import serializers as shapes
from vault.rest.outputs import show
from vault.rest.schema import operation
from vault.rest.views import VaultView


class Entities(VaultView):
    @operation("list_entities", query=shapes.EntityListInput, page=shapes.EntityOutput)
    def get(self, request: Request) -> Response:
        return self.page(shapes.EntityOutput, shapes.EntityListInput, partial(queries.list_entities, self.actor))


class OneEntity(VaultView):
    @operation("get_entity", reply=shapes.EntityOutput)
    def get(self, request: Request, id: UUID) -> Response:
        return Response(show(shapes.EntityOutput, queries.get_entity(self.actor, id)))

    @operation("change_entity", body=shapes.EntityChanges, reply=shapes.EntityOutput)
    def patch(self, request: Request, id: UUID) -> Response:
        """For a curator. `aliases` are added to those that it has."""
        return Response(
            show(shapes.EntityOutput, actions.change_entity(self.actor, id, **self.body(shapes.EntityChanges)))
        )


class Merge(VaultView):
    @operation("merge_entity", body=shapes.MergeInput, reply=shapes.EntityOutput)
    def post(self, request: Request, id: UUID) -> Response:
        """For a curator. It cannot be undone."""
        return Response(show(shapes.EntityOutput, actions.merge(self.actor, id, **self.body(shapes.MergeInput))))


class Ontology(VaultView):
    @operation("get_ontology", reply=shapes.OntologyOutput)
    def get(self, request: Request) -> Response:
        return Response(queries.ontology(self.actor))

    @operation("prescribe_ontology", body=shapes.OntologyInput, reply=shapes.OntologyOutput)
    def patch(self, request: Request) -> Response:
        """For a curator: accept only these types. An empty list goes back to learning them from use."""
        return Response(actions.prescribe(self.actor, **self.body(shapes.OntologyInput)))


class Claims(VaultView):
    @operation("list_claims", query=shapes.ClaimListInput, page=shapes.WorldClaimOutput)
    def get(self, request: Request) -> Response:
        """Every claim, canon or not, with its standing."""
        return self.page(shapes.WorldClaimOutput, shapes.ClaimListInput, partial(queries.list_claims, self.actor))


class Relations(VaultView):
    @operation("list_relations", query=shapes.RelationListInput, page=shapes.RelationOutput)
    def get(self, request: Request) -> Response:
        return self.page(shapes.RelationOutput, shapes.RelationListInput, partial(queries.list_relations, self.actor))


class Episodes(VaultView):
    @operation("list_episodes", query=shapes.EpisodeListInput, page=shapes.EpisodeOutput)
    def get(self, request: Request) -> Response:
        return self.page(shapes.EpisodeOutput, shapes.EpisodeListInput, partial(queries.list_episodes, self.actor))
