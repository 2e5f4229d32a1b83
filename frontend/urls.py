from django.urls import URLPattern, URLResolver, include, path

from frontend import settings_urls, signup
from frontend.views import base, browse, canon, editor, home, memories
from vault.memories.models import Status

in_vault: list[URLPattern | URLResolver] = [
    path("", home.overview, name="overview"),
    path("find/", browse.find, name="find"),
    path("tags/", browse.tag_list, name="tags"),
    path("trash/", browse.memories, {"status": Status.TRASHED}, name="trashed"),
    path("memories/", browse.memories, name="memories"),
    path("memories/bulk/", browse.change_many, name="bulk"),
    path("memories/new/", editor.write, name="write"),
    path("memories/new/preview/", editor.preview, name="preview"),
    path("memories/<uuid:id>/", memories.memory, name="memory"),
    path("memories/<uuid:id>/edit/", editor.write, name="write"),
    path("memories/<uuid:id>/edit/preview/", editor.preview, name="preview"),
    path("memories/<uuid:id>/history/", memories.history, name="history"),
    path("memories/<uuid:id>/history/<int:number>/", memories.history, name="history"),
    path("memories/<uuid:id>/thread/", memories.thread, name="thread"),
    path("memories/<uuid:id>/propose/", canon.propose_from, name="propose"),
    path("memories/<uuid:id>/connect/", memories.connect, name="connect"),
    path("memories/<uuid:id>/disconnect/", memories.disconnect, name="disconnect"),
    path("memories/<uuid:id>/pin/", memories.pin, name="pin"),
    path("memories/<uuid:id>/trash/", memories.trash, name="trash"),
    path("memories/<uuid:id>/restore/", memories.restore, name="restore"),
    path("memories/<uuid:id>/restore/<int:number>/", memories.restore, name="restore"),
    path("attachments/<uuid:id>/", memories.attachment, name="attachment"),
    path("atlas/", include("frontend.atlas.urls")),
    path("starfield/", include("frontend.starfield.urls")),
    path("wiki/", include("frontend.wiki.urls")),
    path("canon/", canon.canon, name="canon"),
    path("canon/<uuid:id>/", canon.explain, name="why"),
    path("", include("frontend.personal_urls")),
    path("", include(settings_urls.in_vault)),
]

urlpatterns = [
    path("", base.home, name="home"),
    path("", include(settings_urls.outside)),
    path("", include("frontend.mappings.urls")),
    path("sample/", home.sample, name="sample"),
    path("join/<str:token>", signup.join, name="join"),
    path("vaults/<uuid:vault>/", include(in_vault)),
]
