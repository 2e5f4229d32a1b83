from django.urls import path

from vault.mappings import api

urlpatterns = [
    path("mappings", api.Mappings.as_view()),
    path("mappings/<str:name>", api.OneMapping.as_view()),
    path("mappings/<str:name>/result", api.Result.as_view()),
]
