from django.urls import include, path

from governance.canon import api as canon
from governance.contradictions import api as contradictions
from governance.diagnostics import api as diagnostics
from governance.intake import api as intake
from governance.policy import api as policy
from governance.proposals import api as proposals
from governance.world import api as world

in_vault = [
    path("intake", intake.Intakes.as_view()),
    path("proposals", proposals.Proposals.as_view()),
    path("proposals/<uuid:id>", proposals.OneProposal.as_view()),
    path("proposals/<uuid:id>/ratify", proposals.Ratify.as_view()),
    path("proposals/<uuid:id>/reject", proposals.Reject.as_view()),
    path("proposals/<uuid:id>/defer", proposals.Defer.as_view()),
    path("proposals/<uuid:id>/amend", proposals.Amend.as_view()),
    path("proposals/<uuid:id>/undo", proposals.Undo.as_view()),
    path("canon", canon.Canon.as_view()),
    path("canon/<uuid:id>", canon.OneRecord.as_view()),
    path("canon/<uuid:id>/why", canon.Why.as_view()),
    path("canon/<uuid:id>/exclusivity", canon.Exclusivity.as_view()),
    path("canon/<uuid:id>/confirm", canon.Confirm.as_view()),
    path("contradictions", contradictions.Contradictions.as_view()),
    path("contradictions/<uuid:id>", contradictions.OneContradiction.as_view()),
    path("contradictions/<uuid:id>/resolve", contradictions.Resolve.as_view()),
    path("policy", policy.CurrentPolicy.as_view()),
    path("policy/versions", policy.Versions.as_view()),
    path("diagnostics", diagnostics.Diagnostics.as_view()),
    path("claims", world.Claims.as_view()),
    path("entities", world.Entities.as_view()),
    path("entities/<uuid:id>", world.OneEntity.as_view()),
    path("entities/<uuid:id>/merge", world.Merge.as_view()),
    path("relations", world.Relations.as_view()),
    path("episodes", world.Episodes.as_view()),
    path("ontology", world.Ontology.as_view()),
]

urlpatterns = [path("vaults/<uuid:vault>/", include(in_vault))]
