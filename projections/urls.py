from django.urls import include, path

from projections.api import Projection
from projections.recall.api import Recall
from projections.wiki.api import WikiExport, WikiHealth

urlpatterns = [
    path("vaults/<uuid:vault>/recall", Recall.as_view()),
    path("vaults/<uuid:vault>/projections/<slug:target>", Projection.as_view()),
    path("vaults/<uuid:vault>/atlas/", include("projections.atlas.api")),
    path("vaults/<uuid:vault>/wiki/export", WikiExport.as_view()),
    path("vaults/<uuid:vault>/wiki/health", WikiHealth.as_view()),
]
