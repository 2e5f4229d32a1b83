from django.urls import path
from oauth2_provider import views as toolkit

from mcpbridge.oauth import consent, registration, resource, tokens

app_name = "oauth2_provider"  # the library finds its endpoints by these names

urlpatterns = [
    path(
        ".well-known/oauth-authorization-server",
        toolkit.OAuthServerMetadataView.as_view(),
        name="oauth-server-metadata",
    ),
    path(".well-known/oauth-protected-resource", resource.Metadata.as_view()),
    path(".well-known/oauth-protected-resource/mcp", resource.Metadata.as_view(), name="mcp-metadata"),
    path(".well-known/oauth-protected-resource/mcp/", resource.Metadata.as_view()),
    path("oauth/register", registration.register, name="dcr-register"),
    path("oauth/authorize", consent.authorize, name="authorize"),
    path("oauth/token", tokens.Exchange.as_view(), name="token"),
    path("oauth/revoke", toolkit.RevokeTokenView.as_view(), name="revoke-token"),
]
