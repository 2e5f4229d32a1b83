"""Settings, all from the environment. `config.cli` fills in the secret and the embedded database when none is given."""

import os
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict

from config.cors import origins

django_stubs_ext.monkeypatch()
env = environ.Env()

# The libraries read these when they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

DEBUG = False
SECRET_KEY = os.environ.get("SECRET_KEY", "")

STARKEEP_URL: str = env.str("STARKEEP_URL", "").rstrip("/")
STARKEEP_SIGNUP: str = env.str("STARKEEP_SIGNUP", "invited")
STARKEEP_EMBEDDING_MODEL: str = env.str("STARKEEP_EMBEDDING_MODEL", "Xenova/all-MiniLM-L6-v2")
STARKEEP_LANGUAGE_MODEL: str = env.str("STARKEEP_LANGUAGE_MODEL", "claude-haiku-5-5")
ANTHROPIC_API_KEY = os.environ.get("ANTHROPIC_API_KEY", "")
ANTHROPIC_BASE_URL = os.environ.get("ANTHROPIC_BASE_URL", "")
if STARKEEP_SIGNUP not in ("invited", "open"):
    raise ImproperlyConfigured(f"STARKEEP_SIGNUP is {STARKEEP_SIGNUP!r}; it must be 'invited' or 'open'.")

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if STARKEEP_URL:
    _public = urlsplit(STARKEEP_URL)
    if _public.scheme not in ("http", "https") or not _public.hostname or _public.path:
        raise ImproperlyConfigured("STARKEEP_URL must be an address with no path, such as https://memory.example.org.")
    ALLOWED_HOSTS.append(_public.hostname)
    CSRF_TRUSTED_ORIGINS = [STARKEEP_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"

# Only REST, which reads no cookie, is opened to other sites' pages.
CORS_URLS_REGEX = r"^/(api/v1/|oauth/(register|token|revoke)$|\.well-known/oauth-)"
CORS_ALLOWED_ORIGINS = origins(env.str("STARKEEP_CORS_ORIGINS", ""))
CORS_ALLOW_HEADERS = ["authorization", "content-type", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["content-disposition", "etag", "retry-after"]

INSTALLED_APPS = [
    "config",
    "frontend",
    # Lowest first, which is the order of their parts.
    "vault",
    "governance",
    "projections",
    "mcpbridge",
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "django_q",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "oauth2_provider",
    "pgtrigger",
    "rest_framework",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]
ROOT_URLCONF = "config.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
USE_I18N = False
TIME_ZONE = "UTC"
DATA_UPLOAD_MAX_MEMORY_SIZE = 32 * 2**20
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "img-src": [CSP.SELF, "data:"],
    "object-src": [CSP.NONE],
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
}


def _database(variable: str) -> dict[str, Any]:
    try:
        options = conninfo_to_dict(os.environ.get(variable) or "postgres:///starkeep")
    except ProgrammingError:
        raise ImproperlyConfigured(f"{variable} must look like postgres://user:password@host:5432/name.") from None
    keys = {"NAME": "dbname", "USER": "user", "PASSWORD": "password", "HOST": "host", "PORT": "port"}
    return {
        "ENGINE": "django.db.backends.postgresql",
        **{setting: options.pop(key, "") for setting, key in keys.items()},
        "OPTIONS": {"connect_timeout": 10} | options,
        "CONN_MAX_AGE": None,  # each thread keeps its connection, and the threads are bounded
        "CONN_HEALTH_CHECKS": True,
    }


DATABASES = {"default": _database("DATABASE_URL")}
if os.environ.get("DATABASE_OWNER_URL"):
    DATABASES["owner"] = _database("DATABASE_OWNER_URL")

REDIS_URL: str = env.str("REDIS_URL", "")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0, or rediss:// for TLS.")
_queue = "on_celery.CeleryBackend" if REDIS_URL else "on_django_q.DjangoQBackend"
TASKS = {"default": {"BACKEND": f"vault.work.{_queue}"}}
Q_CLUSTER = {
    "name": "starkeep",
    "orm": "default",
    "poll": 0.1,
    "bulk": 100,
    "queue_limit": 1000,  # the broker hands out messages in no order, and the cluster's own queue keeps one
    "timeout": 600,
    "retry": 3600,
    "ack_failures": True,  # the sweep retries, from the cursors
    "save_limit": -1,
    "scheduler": False,
    "recycle": 100_000,
    "log_level": "WARNING",
}

AUTH_USER_MODEL = "vault.Account"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_NAME = "starkeep_session"  # cookies ignore the port, and other apps share localhost
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
ACCOUNT_ADAPTER = "frontend.signup.Adapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*", "password2*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "optional" if env.str("EMAIL_URL", "") else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "[Starkeep] "
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa", *(["code"] if env.str("EMAIL_URL", "") else [])]
MFA_ADAPTER = "vault.accounts.factors.Adapter"
MFA_FORMS = {"add_webauthn": "vault.accounts.factors.AddKeyForm"}
MFA_SUPPORTED_TYPES = ["totp", "webauthn", "recovery_codes"]
MFA_PASSKEY_LOGIN_ENABLED = True
MFA_TOTP_ISSUER = "Starkeep"
MFA_TOTP_TOLERANCE = 1  # a code that is typed as it runs out still counts
MFA_ALLOW_UNVERIFIED_EMAIL = ACCOUNT_EMAIL_VERIFICATION == "none"  # with no mail, nobody could verify theirs

_documents = env.str("STARKEEP_CLIENT_DOCUMENTS", "on")
if _documents not in ("on", "off"):
    raise ImproperlyConfigured(f"STARKEEP_CLIENT_DOCUMENTS is {_documents!r}; it must be 'on' or 'off'.")
OAUTH2_PROVIDER = {
    "OIDC_ISS_ENDPOINT": STARKEEP_URL,  # the issuer; OpenID Connect itself is off
    "OAUTH2_SERVER_CLASS": "oauthlib.oauth2.WebApplicationServer",
    "OAUTH2_BACKEND_CLASS": "mcpbridge.oauth.tokens.Backend",
    "OAUTH2_VALIDATOR_CLASS": "mcpbridge.oauth.tokens.Validator",
    "ACCESS_TOKEN_GENERATOR": "mcpbridge.oauth.tokens.new_access_token",
    "REFRESH_TOKEN_GENERATOR": "mcpbridge.oauth.tokens.new_refresh_token",
    "SCOPES_BACKEND_CLASS": "mcpbridge.oauth.tokens.Scopes",
    "ACCESS_TOKEN_EXPIRE_SECONDS": 3600,
    "AUTHORIZATION_CODE_EXPIRE_SECONDS": 300,  # a client with no browser of its own has it pasted in
    "ALLOW_LOCALHOST_LOOPBACK": True,
    "OAUTH2_RESPONSE_TYPES_SUPPORTED": ["code"],
    "OAUTH2_GRANT_TYPES_SUPPORTED": ["authorization_code", "refresh_token"],
    "OAUTH2_TOKEN_ENDPOINT_AUTH_METHODS_SUPPORTED": ["none", "client_secret_post", "client_secret_basic"],
    "OAUTH2_PROTECTED_RESOURCE_NAME": "Starkeep",
    "DCR_ENABLED": True,
    "CIMD_ENABLED": _documents == "on",
    "CIMD_METADATA_FETCHER": "mcpbridge.oauth.documents.Fetcher",
    "CIMD_REGISTRATION_PERMISSION_CLASSES": ["mcpbridge.oauth.documents.OnlyForConsent"],
    "CIMD_MAX_CONCURRENT_FETCHES": 4,  # of a web process's 16 threads
    **{f"COMPLIANT_BCP_RFC9700_{rule}": True for rule in ("PKCE_METHOD", "AUTHZ_RESPONSE_ISS", "TOKEN_STORAGE")},
}
OAUTH2_PROVIDER_APPLICATION_MODEL = "mcpbridge.Client"
OAUTH2_PROVIDER_GRANT_MODEL = "mcpbridge.Code"
OAUTH2_PROVIDER_ACCESS_TOKEN_MODEL = "mcpbridge.AccessToken"
OAUTH2_PROVIDER_REFRESH_TOKEN_MODEL = "mcpbridge.RefreshToken"
OAUTH2_PROVIDER_ID_TOKEN_MODEL = OAUTH2_PROVIDER_DEVICE_GRANT_MODEL = "mcpbridge.Unused"
MIGRATION_MODULES = {"oauth2_provider": None}  # it has no table of its own left
ACCOUNT_RATE_LIMITS = {"register_client": "60/m/ip,1000/d/ip"}

_mail = env.email_url_config(env.str("EMAIL_URL", "") or "consolemail://")
_mail_options = {
    "host": _mail["EMAIL_HOST"],
    "port": _mail["EMAIL_PORT"],
    "username": _mail["EMAIL_HOST_USER"],
    "password": _mail["EMAIL_HOST_PASSWORD"],
    "use_tls": _mail.get("EMAIL_USE_TLS"),
    "use_ssl": _mail.get("EMAIL_USE_SSL"),
    "file_path": _mail["EMAIL_FILE_PATH"],
    "timeout": _mail["EMAIL_HOST"] and 20,
}
MAILERS = {"default": {"BACKEND": _mail["EMAIL_BACKEND"], "OPTIONS": {k: v for k, v in _mail_options.items() if v}}}
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", f"starkeep@{urlsplit(STARKEEP_URL).hostname or 'localhost'}")

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["vault.rest.auth.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["vault.rest.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "vault.rest.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "vault.rest.problems.handle",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Starkeep",
    "DESCRIPTION": "Governed memory for people and AI agents.",
    "VERSION": version("starkeep"),
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    # Choices stay inline, since several unrelated fields share a name such as `status`.
    "POSTPROCESSING_HOOKS": ["vault.rest.openapi.finish"],
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the reply says what to do
    },
}
