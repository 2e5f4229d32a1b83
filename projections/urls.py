from django.urls import path

from projections.recall.api import Recall

urlpatterns = [path("vaults/<uuid:vault>/recall", Recall.as_view())]
