"""Global tables: who can sign in, and with what."""

import uuid

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from vault.tenancy.models import Role


class Account(AbstractBaseUser):
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_operator = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    objects = BaseUserManager["Account"]()

    USERNAME_FIELD = EMAIL_FIELD = "email"

    @property
    def first_vault_name(self) -> str:
        return f"{self.email.partition('@')[0]}'s vault"


class Credential(models.Model):
    """A person's token or service key, or, with `vault` and `agent`, the token of an agent that they sponsor."""

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    account = models.ForeignKey(Account, models.CASCADE)
    vault = models.ForeignKey("vault.Vault", models.CASCADE, null=True)
    agent = models.BigIntegerField(null=True)
    is_service = models.BooleanField(default=False)
    name = models.TextField(default="")
    digest = models.TextField(unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True)  # right to within a few minutes


class Invitation(models.Model):
    """Works once. The one with no vault creates the installation's first account."""

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    vault = models.ForeignKey("vault.Vault", models.CASCADE, null=True)
    invited_by = models.ForeignKey(Account, models.CASCADE, null=True)
    role = models.TextField(choices=Role, default=Role.WRITER)
    digest = models.TextField(unique=True)
    expires_at = models.DateTimeField()
