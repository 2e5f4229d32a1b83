from django.urls import path

from vault.markers import api

urlpatterns = [path("markers", api.Markers.as_view())]
