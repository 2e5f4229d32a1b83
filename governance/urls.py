from django.urls import include, path

from governance.canon import api as canon
from governance.proposals import api as proposals

in_vault = [
    path("proposals", proposals.Proposals.as_view()),
    path("proposals/<uuid:id>", proposals.OneProposal.as_view()),
    path("proposals/<uuid:id>/ratify", proposals.Ratify.as_view()),
    path("proposals/<uuid:id>/reject", proposals.Reject.as_view()),
    path("proposals/<uuid:id>/defer", proposals.Defer.as_view()),
    path("canon", canon.Canon.as_view()),
    path("canon/<uuid:id>/why", canon.Why.as_view()),
]

urlpatterns = [path("vaults/<uuid:vault>/", include(in_vault))]
