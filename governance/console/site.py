"""The curator console. Access comes from membership, and it has no stock save or delete."""

from typing import Any

from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import path, reverse
from django.views.generic import RedirectView

from governance.console import views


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
        return [
            path("", self.admin_view(views.index), name="index"),
            path("login/", self.login, name="login"),
            path("logout/", RedirectView.as_view(pattern_name="account_logout"), name="logout"),
            path("<uuid:vault>/", self.admin_view(views.queue), name="queue"),
            path("<uuid:vault>/proposals/<uuid:id>/", self.admin_view(views.proposal), name="proposal"),
        ]


console = Console()
