from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from config import views
from governance.console.site import console

api = [
    path("", include("projections.urls")),
    path("", include("vault.urls")),
    path("", include("governance.urls")),
    path("vaults/<uuid:vault>/", include("vault.mappings.urls")),
    path("vaults/<uuid:vault>/", include("vault.markers.urls")),
    path("", include("vault.public.urls")),
]

urlpatterns = [
    path("api/v1/", include(api)),
    path("api/schema", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs", SpectacularSwaggerSplitView.as_view(template_name="api_docs.html"), name="api-docs"),
    path("healthz", views.health),
    path("admin/", console.urls),
    path("accounts/", include("allauth.urls")),
    path("", include("mcpbridge.oauth.urls")),
    path("", include("frontend.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
