from django.urls import path

from projections.compiler.api import Projection
from projections.recall.api import Recall

urlpatterns = [
    path("vaults/<uuid:vault>/recall", Recall.as_view()),
    path("vaults/<uuid:vault>/projections/<slug:target>", Projection.as_view()),
]
