from django.urls import include, path

from frontend.mappings import public, views

in_vault = [
    path("mappings/", views.mappings, name="mappings"),
    path("mappings/markers/", views.markers, name="markers"),
    path("mappings/<str:name>/", views.result, name="mapping"),
    path("mappings/<str:name>/take/", views.take, name="take-mapping"),
    path("mappings/<str:name>/reset/", views.reset, name="reset-mapping"),
    path("settings/public/", public.publishing, name="publishing"),
]

urlpatterns = [
    path("vaults/<uuid:vault>/", include(in_vault)),
    path("starfields/", public.directory, name="public-starfields"),
    path("starfields/<slug:address>/", public.starfield, name="public-starfield"),
]
