from django.urls import include, path

from frontend import signup
from frontend.views import access, base, canon, memories

in_vault = [
    path("", memories.memories, name="memories"),
    path("memories/new/", memories.write, name="write"),
    path("memories/<uuid:id>/", memories.memory, name="memory"),
    path("memories/<uuid:id>/edit/", memories.write, name="write"),
    path("memories/<uuid:id>/trash/", memories.trash, name="trash"),
    path("memories/<uuid:id>/restore/", memories.restore, name="restore"),
    path("memories/<uuid:id>/restore/<int:number>/", memories.restore, name="restore"),
    path("attachments/<uuid:id>/", memories.attachment, name="attachment"),
    path("canon/", canon.canon, name="canon"),
    path("canon/<uuid:id>/", canon.explain, name="why"),
    path("agents/", access.agents, name="agents"),
    path("agents/<uuid:id>/revoke/", access.revoke_agent, name="revoke-agent"),
    path("settings/", access.settings, name="settings"),
    path("settings/invitations/", access.invite, name="invite"),
    path("settings/tokens/", access.create_token, name="create-token"),
    path("settings/tokens/<uuid:id>/revoke/", access.revoke_token, name="revoke-token"),
]

urlpatterns = [
    path("", base.home, name="home"),
    path("join/<str:token>", signup.join, name="join"),
    path("vaults/<uuid:vault>/", include(in_vault)),
]
