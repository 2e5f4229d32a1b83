"""Scopes and limits, as the pages that set them show and read them."""

from typing import Any

from django.http import HttpRequest

from vault.tenancy.actor import Right

MEANINGS = {
    Right.READ: "Recall and read memories and canon",
    Right.WRITE: "Add memories, and edit those of its sponsor's agents",
    Right.PROPOSE: "Propose claims for a curator to decide",
    Right.DELETE: "Move what it may edit to the trash",
    Right.JOURNAL: "Use the journal",
    Right.MAIL: "Read and send the vault's mail",
}


def project_limit(request: HttpRequest) -> list[str] | None:
    """From `settings/projects.html`. A limit to no project at all is not the same as no limit."""
    names = [name.strip() for name in request.POST.get("projects", "").splitlines() if name.strip()]
    return names if request.POST.get("limited") else None


def ticked(request: HttpRequest) -> dict[str, Any]:
    scopes = request.POST.getlist("scopes")
    return {"scopes": scopes, "projects": project_limit(request), "canon_only": "canon_only" in request.POST}
