from django.urls import path

from vault.public import api

urlpatterns = [
    path("vaults/<uuid:vault>/public-starfield", api.Own.as_view()),
    path("starfields", api.Directory.as_view()),
    path("starfields/<slug:address>", api.Visit.as_view()),
]
