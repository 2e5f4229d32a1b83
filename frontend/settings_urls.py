"""Settings, and the pages that bring things in, take them out and tidy them."""

from django.urls import path

from frontend.views import account, agents, erasing, imports, language_model, members, suggestions, vault_settings

in_vault = [
    path("agents/", agents.agents, name="agents"),
    path("agents/<uuid:id>/", agents.agent, name="agent"),
    path("agents/<uuid:id>/rotate/", agents.rotate, name="rotate-agent"),
    path("agents/<uuid:id>/revoke/", agents.revoke, name="revoke-agent"),
    path("agents/<uuid:id>/undo/", agents.undo, name="undo-agent"),
    path("suggestions/", suggestions.suggestions, name="suggestions"),
    path("suggestions/decide/", suggestions.decide_many, name="decide-suggestions"),
    path("suggestions/<uuid:id>/", suggestions.suggestion, name="suggestion"),
    path("imports/", imports.imports, name="imports"),
    path("imports/<uuid:id>/", imports.one, name="import"),
    path("imports/<uuid:id>/items/", imports.change_items, name="import-items"),
    path("imports/<uuid:id>/discard/", imports.discard, name="discard-import"),
    path("imports/<uuid:id>/undo/", imports.undo, name="undo-import"),
    path("settings/", vault_settings.general, name="settings"),
    path("settings/leave/", vault_settings.leave, name="leave"),
    path("settings/delete/", vault_settings.delete, name="delete-vault"),
    path("settings/export/", vault_settings.export, name="export"),
    path("settings/members/", members.members, name="members"),
    path("settings/members/<uuid:id>/", members.member, name="member"),
    path("settings/members/<uuid:id>/remove/", members.remove, name="remove-member"),
    path("settings/invitations/<uuid:id>/withdraw/", members.withdraw, name="withdraw"),
    path("settings/model/", language_model.language_model, name="language-model"),
    path("settings/erase/", erasing.erase, name="erase"),
    path("settings/account/", account.overview, name="account"),
]

# An account may be in no vault at all.
outside = [
    path("accounts/vaults/", account.vaults, name="vaults"),
    path("accounts/vaults/restore/", account.restore, name="restore-vault"),
    path("accounts/tokens/", account.personal_tokens, name="tokens"),
    path("accounts/tokens/<uuid:id>/revoke/", account.revoke_token, name="revoke-token"),
    path("accounts/service-keys/", account.keys, name="service-keys"),
    path("accounts/service-keys/<uuid:id>/revoke/", account.revoke_key, name="revoke-service-key"),
    path("accounts/delete/", account.delete, name="delete-account"),
]
