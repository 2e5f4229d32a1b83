"""The curator console. Access comes from membership, and it has no stock save or delete."""

from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import path, reverse
from django.views.generic import RedirectView

from governance.console import oversight, quarantine, queue, rules, world


class Console(AdminSite):
    site_header = site_title = "Starkeep console"
    enable_nav_sidebar = False

    def has_permission(self, request: HttpRequest) -> bool:
        """Each view then checks the member's role in the vault that it names."""
        return request.user.is_authenticated

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponseRedirect:
        return HttpResponseRedirect(
            reverse("account_login", query={"next": request.GET.get("next", reverse("admin:index"))})
        )

    def get_urls(self) -> list[Any]:
        in_vault = {
            "": (queue.queue, "queue"),
            "proposals/<uuid:id>/": (queue.proposal, "proposal"),
            "state/": (queue.state, "state"),
            "contradictions/": (world.contradictions, "contradictions"),
            "contradictions/<uuid:id>/": (world.resolve, "resolve"),
            "subjects/": (world.subjects, "subjects"),
            "subjects/<uuid:id>/": (world.subject, "subject"),
            "canon/<uuid:id>/": (world.record, "record"),
            "quarantine/": (quarantine.quarantine, "quarantine"),
            "memories/<uuid:id>/": (quarantine.held, "held"),
            "log/": (oversight.log, "log"),
            "agents/": (oversight.agents, "agents"),
            "agents/<uuid:id>/rollback/": (oversight.rollback, "rollback"),
            "diagnostics/": (oversight.diagnostics, "diagnostics"),
            "policy/": (rules.policy, "policy"),
        }
        return [
            path("", self.admin_view(queue.index), name="index"),
            path("login/", self.login, name="login"),
            path("logout/", RedirectView.as_view(pattern_name="account_logout"), name="logout"),
            *(
                path(f"<uuid:vault>/{route}", self.admin_view(view), name=name)
                for route, (view, name) in in_vault.items()
            ),
        ]


console = Console()
