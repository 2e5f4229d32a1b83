from mcpbridge.oauth.models import AccessToken, Client, Code, RefreshToken, Unused

__all__ = ["AccessToken", "Client", "Code", "RefreshToken", "Unused"]
