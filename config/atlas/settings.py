"""For `starkeep atlas`: no database, no account and no model, and no name but the loopback's."""

from config.settings import *  # noqa: F403
from config.settings import SECURE_CSP

DATABASES = {}
STARKEEP_URL = ""
STARKEEP_EMBEDDING_MODEL = "off"
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",  # which checks the Host header
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "allauth.account.middleware.AccountMiddleware",  # idle here, but its app does not load without it
]
# An app on this machine may embed it.
SECURE_CSP = SECURE_CSP | {"frame-ancestors": ["http://localhost:*", "http://127.0.0.1:*"]}
