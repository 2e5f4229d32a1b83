import django.db.models.deletion
import oauth2_provider.generators
import oauth2_provider.models
from django.conf import settings
from django.db import migrations, models

import mcpbridge.oauth.models
from vault.db.operations import CreateModels


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("vault", "0001_initial"),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name="Unused",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                ],
                options={
                    "managed": False,
                },
            ),
            migrations.CreateModel(
                name="Client",
                fields=[
                    ("id", models.BigAutoField(primary_key=True, serialize=False)),
                    (
                        "client_id",
                        models.CharField(
                            db_index=True,
                            default=oauth2_provider.generators.generate_client_id,
                            max_length=255,
                            unique=True,
                            verbose_name="client ID",
                        ),
                    ),
                    (
                        "redirect_uris",
                        models.TextField(
                            blank=True, help_text="Allowed URIs list, space separated", verbose_name="redirect URIs"
                        ),
                    ),
                    (
                        "post_logout_redirect_uris",
                        models.TextField(
                            blank=True,
                            default="",
                            help_text="Allowed Post Logout URIs list, space separated",
                            verbose_name="post logout redirect URIs",
                        ),
                    ),
                    (
                        "client_type",
                        models.CharField(
                            choices=[("confidential", "Confidential"), ("public", "Public")],
                            max_length=32,
                            verbose_name="client type",
                        ),
                    ),
                    (
                        "authorization_grant_type",
                        models.CharField(
                            choices=[
                                ("authorization-code", "Authorization code"),
                                ("urn:ietf:params:oauth:grant-type:device_code", "Device Code"),
                                ("implicit", "Implicit"),
                                ("password", "Resource owner password-based"),
                                ("client-credentials", "Client credentials"),
                                ("openid-hybrid", "OpenID connect hybrid"),
                            ],
                            max_length=44,
                            verbose_name="authorization grant type",
                        ),
                    ),
                    ("name", models.CharField(blank=True, max_length=255, verbose_name="name")),
                    ("skip_authorization", models.BooleanField(default=False, verbose_name="skip authorization")),
                    ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                    ("updated", models.DateTimeField(auto_now=True, verbose_name="updated")),
                    (
                        "algorithm",
                        models.CharField(
                            blank=True,
                            choices=[
                                ("", "No OIDC support"),
                                ("RS256", "RSA with SHA-2 256"),
                                ("HS256", "HMAC with SHA-2 256"),
                            ],
                            default="",
                            max_length=5,
                            verbose_name="algorithm",
                        ),
                    ),
                    (
                        "allowed_origins",
                        models.TextField(
                            blank=True,
                            default="",
                            help_text="Allowed origins list to enable CORS, space separated",
                            verbose_name="allowed origins",
                        ),
                    ),
                    (
                        "registration_source",
                        models.CharField(
                            choices=[
                                ("manual", "Manual"),
                                ("dcr", "Dynamic Client Registration"),
                                ("cimd", "Client ID Metadata Document"),
                            ],
                            default="manual",
                            help_text="How this application was registered (manual, DCR per RFC 7591, or CIMD)",
                            max_length=32,
                            verbose_name="registration source",
                        ),
                    ),
                    (
                        "cimd_expires_at",
                        models.DateTimeField(
                            blank=True,
                            default=None,
                            help_text="When the cached Client ID Metadata Document should be re-fetched",
                            null=True,
                            verbose_name="CIMD expires at",
                        ),
                    ),
                    ("client_secret", models.TextField(blank=True, default="")),
                    ("expires", models.DateTimeField(db_index=True, default=mcpbridge.oauth.models._unused_until)),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="AccessToken",
                fields=[
                    ("id", models.BigAutoField(primary_key=True, serialize=False)),
                    ("token", models.TextField(verbose_name="token")),
                    (
                        "token_checksum",
                        oauth2_provider.models.TokenChecksumField(
                            db_index=True, max_length=64, unique=True, verbose_name="token checksum"
                        ),
                    ),
                    ("scope", models.TextField(blank=True, verbose_name="scope")),
                    (
                        "resource",
                        oauth2_provider.models.ResourceJSONField(blank=True, default=list, verbose_name="resource"),
                    ),
                    ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                    ("updated", models.DateTimeField(auto_now=True, verbose_name="updated")),
                    ("expires", models.DateTimeField(db_index=True)),
                    (
                        "credential",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE, related_name="+", to="vault.credential"
                        ),
                    ),
                    (
                        "application",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE,
                            related_name="+",
                            to=settings.OAUTH2_PROVIDER_APPLICATION_MODEL,
                        ),
                    ),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Code",
                fields=[
                    ("id", models.BigAutoField(primary_key=True, serialize=False)),
                    ("code", models.CharField(max_length=255, unique=True, verbose_name="code")),
                    ("redirect_uri", models.TextField(verbose_name="redirect URI")),
                    ("scope", models.TextField(blank=True, verbose_name="scope")),
                    ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                    ("updated", models.DateTimeField(auto_now=True, verbose_name="updated")),
                    (
                        "code_challenge",
                        models.CharField(blank=True, default="", max_length=128, verbose_name="code challenge"),
                    ),
                    (
                        "code_challenge_method",
                        models.CharField(
                            blank=True,
                            choices=[("plain", "plain"), ("S256", "S256")],
                            default="",
                            max_length=10,
                            verbose_name="code challenge method",
                        ),
                    ),
                    ("nonce", models.CharField(blank=True, default="", max_length=255, verbose_name="nonce")),
                    ("claims", models.TextField(blank=True, verbose_name="claims")),
                    (
                        "resource",
                        oauth2_provider.models.ResourceJSONField(blank=True, default=list, verbose_name="resource"),
                    ),
                    ("expires", models.DateTimeField(db_index=True)),
                    (
                        "application",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE,
                            related_name="+",
                            to=settings.OAUTH2_PROVIDER_APPLICATION_MODEL,
                        ),
                    ),
                    (
                        "credential",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE, related_name="+", to="vault.credential"
                        ),
                    ),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="RefreshToken",
                fields=[
                    ("id", models.BigAutoField(primary_key=True, serialize=False)),
                    ("token", models.TextField(verbose_name="token")),
                    (
                        "token_checksum",
                        oauth2_provider.models.TokenChecksumField(max_length=64, verbose_name="token checksum"),
                    ),
                    (
                        "resource",
                        oauth2_provider.models.ResourceJSONField(blank=True, default=list, verbose_name="resource"),
                    ),
                    ("created", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                    ("updated", models.DateTimeField(auto_now=True, verbose_name="updated")),
                    ("revoked", models.DateTimeField(null=True, verbose_name="revoked")),
                    ("expires", models.DateTimeField(db_index=True)),
                    (
                        "application",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE,
                            related_name="+",
                            to=settings.OAUTH2_PROVIDER_APPLICATION_MODEL,
                        ),
                    ),
                    (
                        "credential",
                        mcpbridge.oauth.models.ForeignKey(
                            on_delete=django.db.models.deletion.DB_CASCADE, related_name="+", to="vault.credential"
                        ),
                    ),
                ],
                options={
                    "constraints": [models.UniqueConstraint(fields=("token_checksum",), name="refresh_token_once")],
                },
            ),
        ),
    ]
