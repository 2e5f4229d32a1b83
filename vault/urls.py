from django.urls import URLPattern, URLResolver, include, path

from vault.accounts import api as accounts
from vault.agents import api as agents
from vault.archive import api as archive
from vault.attachments import api as attachments
from vault.connections import api as connections
from vault.erasure import api as erasure
from vault.imports import api as imports
from vault.llm import api as llm
from vault.log import api as log
from vault.memories import api as memories
from vault.memories import bulk_api as bulk
from vault.runtime import api as runtime
from vault.screening import api as screening
from vault.suggestions import api as suggestions
from vault.tenancy import api as tenancy
from vault.work import api as work

in_vault: list[URLPattern | URLResolver] = [
    path("memories", memories.Memories.as_view()),
    path("memories/batch", memories.Batch.as_view()),
    path("memories/bulk", bulk.Change.as_view()),
    path("memories/bulk/trash", bulk.Trash.as_view()),
    path("memories/bulk/restore", bulk.Restore.as_view()),
    path("tags", bulk.Tags.as_view()),
    path("tags/rename", bulk.RenameTags.as_view()),
    path("memories/<uuid:id>", memories.OneMemory.as_view()),
    path("memories/<uuid:id>/restore", memories.Restore.as_view()),
    path("memories/<uuid:id>/revisions", memories.Revisions.as_view()),
    path("memories/<uuid:id>/revisions/<int:number>/restore", memories.RestoreRevision.as_view()),
    path("memories/<uuid:id>/attachments", attachments.Attachments.as_view()),
    path("memories/<uuid:id>/release", screening.Release.as_view()),
    path("memories/<uuid:id>/redact", screening.Redact.as_view()),
    path("quarantine", screening.Quarantine.as_view()),
    path("model", llm.Model.as_view()),
    path("screening", screening.Screening.as_view()),
    path("attachments/<uuid:id>", attachments.Download.as_view()),
    path("blocks", runtime.Blocks.as_view()),
    path("blocks/<str:name>", runtime.OneBlock.as_view()),
    path("threads", runtime.Threads.as_view()),
    path("connections", connections.Connections.as_view()),
    path("connections/<uuid:id>", connections.OneConnection.as_view()),
    path("graph", connections.Graph.as_view()),
    path("suggestions", suggestions.Suggestions.as_view()),
    path("suggestions/accept", suggestions.AcceptMany.as_view()),
    path("suggestions/dismiss", suggestions.DismissMany.as_view()),
    path("suggestions/<uuid:id>/accept", suggestions.Accept.as_view()),
    path("suggestions/<uuid:id>/dismiss", suggestions.Dismiss.as_view()),
    path("memories/<uuid:id>/merges", suggestions.Merges.as_view()),
    path("imports", imports.Imports.as_view()),
    path("imports/<uuid:id>", imports.OneImport.as_view()),
    path("imports/<uuid:id>/remarks", imports.Remarks.as_view()),
    path("imports/<uuid:id>/items", imports.Items.as_view()),
    path("imports/<uuid:id>/groups", imports.Groups.as_view()),
    path("imports/<uuid:id>/confirm", imports.Confirm.as_view()),
    path("imports/<uuid:id>/undo", imports.Undo.as_view()),
    *(path("", include(f"vault.{name}.api")) for name in ("journal", "compost", "mail")),
    path("erase", erasure.Erase.as_view()),
    path("delete", erasure.DeleteVault.as_view()),
    path("export", archive.Export.as_view()),
    path("events", log.Events.as_view()),
    path("events/verify", log.Verify.as_view()),
    path("set-aside", work.SetAsideWork.as_view()),
    path("set-aside/retry", work.RetryAll.as_view()),
    path("set-aside/<uuid:id>/retry", work.RetryOne.as_view()),
    path("agents", agents.Agents.as_view()),
    path("agents/<uuid:id>", agents.OneAgent.as_view()),
    path("agents/<uuid:id>/access", agents.Access.as_view()),
    path("agents/<uuid:id>/rotate", agents.Rotate.as_view()),
    path("agents/<uuid:id>/events", agents.Activity.as_view()),
    path("agents/<uuid:id>/rollback", agents.Rollback.as_view()),
    path("members", tenancy.Members.as_view()),
    path("members/<uuid:id>", tenancy.OneMember.as_view()),
    path("invitations", accounts.Invitations.as_view()),
    path("invitations/<uuid:id>", accounts.OneInvitation.as_view()),
]

urlpatterns = [
    path("vaults/<uuid:vault>/", include(in_vault)),
    path("vaults/<uuid:vault>", tenancy.OneVault.as_view()),
    path("vaults/restore", archive.Restore.as_view()),
    path("vaults", tenancy.Vaults.as_view()),
    path("account/delete", erasure.DeleteAccount.as_view()),
    path("service-keys", accounts.ServiceKeys.as_view()),
    path("service-keys/<uuid:id>", accounts.OneServiceKey.as_view()),
    path("tokens", accounts.Tokens.as_view()),
    path("tokens/<uuid:id>", accounts.OneToken.as_view()),
]
