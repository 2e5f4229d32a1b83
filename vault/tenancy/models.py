import uuid
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils import timezone

from vault.db.constraints import isolated
from vault.db.models import SAME_VAULT, Private

# The one system job that proposes, and that a policy may name as it does an agent.
EXTRACTOR = "extractor"


class Role(models.TextChoices):
    OWNER = "owner"
    CURATOR = "curator"
    WRITER = "writer"
    READER = "reader"


class VaultManager(models.Manager["Vault"]):
    def lock(self, vault_id: int) -> None:
        """For work that appends no event. It lasts until the transaction ends."""
        self.select_for_update(no_key=True).values("pk").get(pk=vault_id)


class Vault(models.Model):
    """The global directory: no content. Its row is the vault's lock."""

    GRANTS = "SELECT, INSERT, UPDATE"

    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    name = models.TextField()
    creator = models.ForeignKey("vault.Account", models.SET_NULL, null=True, related_name="+")
    external_id = models.TextField(null=True)
    for_end_user = models.BooleanField(default=False)  # a service key made it; keys reach no other vault
    created_at = models.DateTimeField(default=timezone.now)
    # The head of the log.
    revision = models.BigIntegerField(default=0)
    head = models.TextField(default="")
    head_at = models.DateTimeField(default=timezone.now)
    # The search index.
    passage_count = models.BigIntegerField(default=0)
    index_removals = models.BigIntegerField(default=0)  # how often passages have gone
    index_version = models.BigIntegerField(default=0)
    embedding_model = models.TextField(default="")  # empty until it has vectors
    # The owner's choices.
    unscreened = ArrayField(models.TextField(), default=list)  # categories of screening that are switched off
    model_on = models.BooleanField(default=False)
    model_budget = models.IntegerField(default=1_000_000)  # tokens a day
    # When the next memory expires or is to be purged.
    tidy_at = models.DateTimeField(null=True)
    # When the sweep should look at this vault. Null while there is no work.
    due_at = models.DateTimeField(null=True)

    objects = VaultManager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["creator", "external_id"], name="vault_external_id")]
        indexes = [
            models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="vault_due"),
            models.Index(fields=["tidy_at"], condition=models.Q(tidy_at__isnull=False), name="vault_tidy"),
        ]


class Membership(models.Model):
    vault = models.ForeignKey(Vault, models.CASCADE, related_name="memberships", db_index=False)
    account = models.ForeignKey("vault.Account", models.CASCADE, related_name="memberships")
    role = models.TextField(choices=Role)
    digest_due_at = models.DateTimeField(null=True)  # null unless the member has asked for the daily digest
    # When the member last opened Home, and when their visit before this one ended.
    visited_at = models.DateTimeField(null=True)
    visited_before = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["vault", "account"], name="membership_once")]


class Departure(models.Model):
    """A vault that an account has left. Its name is still there, for the account's deletion to find."""

    vault = models.ForeignKey(Vault, models.CASCADE, related_name="+")
    account = models.ForeignKey("vault.Account", models.CASCADE, related_name="+")


class Progress(models.Model):
    """What an agent or a thread is at, as reported. It grants and withholds nothing."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        PAUSED = "paused"
        CLOSED = "closed"

    status = models.TextField(choices=Status, default=Status.ACTIVE)
    objective = models.TextField(null=True)
    summary = models.TextField(null=True)

    class Meta:
        abstract = True


class Identity(Private, Progress):
    """An actor's row in one vault. Ledger rows name this, so they outlive accounts and memberships."""

    GRANTS = "SELECT, INSERT, UPDATE"

    class Kind(models.TextChoices):
        MEMBER = "member"
        AGENT = "agent"
        SYSTEM = "system"

    uuid = models.UUIDField(default=uuid.uuid4)
    kind = models.TextField(choices=Kind)
    name = models.TextField()
    account = models.ForeignKey("vault.Account", models.DO_NOTHING, null=True, db_index=False, related_name="+")
    sponsor = models.ForeignKey("self", null=True, related_name="+", **SAME_VAULT)
    scopes = ArrayField(models.TextField(), default=list)
    projects = ArrayField(models.TextField(), null=True)  # null: every project
    canon_only = models.BooleanField(default=False)
    client = models.TextField(null=True)  # where the OAuth client is from, if approving one made this agent
    created_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True)
    restored_at = models.DateTimeField(null=True)  # when it first came out of an archive
    succeeds = models.UUIDField(null=True)  # the restored member whose imports this one goes on with

    class Meta:
        constraints = [
            *isolated("identity", "sponsor", referenced=True, public=True),
            models.UniqueConstraint(fields=["vault", "account"], name="identity_of_account"),
        ]

    @property
    def restored(self) -> bool:
        return self.restored_at is not None

    @property
    def had_access_until_restored(self) -> bool:
        return self.restored and self.revoked_at == self.restored_at

    @property
    def label(self) -> str:
        """For pages. An archive can state any name, so a restored one must not pass for an account of this server."""
        return f"{self.name} (restored)" if self.restored else self.name

    @property
    def lineage(self) -> UUID:
        return self.succeeds or self.uuid
