from django.urls import path

from frontend.wiki import views

urlpatterns = [
    path("", views.index, name="wiki"),
    path("index.md", views.index),
    path("log.md", views.log, name="wiki_log"),
    path("health/", views.needs, name="wiki_health"),
    path("download/", views.export, name="wiki_download"),
    path("<path:path>", views.read, name="wiki_page"),
]
