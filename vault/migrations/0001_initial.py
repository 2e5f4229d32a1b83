import uuid

import django.contrib.postgres.fields
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.contrib.postgres.operations import BtreeGistExtension
from django.db import migrations, models

import vault.db.constraints
import vault.text
from vault.db.operations import CreateModels

CURRENT_VAULT = """
CREATE FUNCTION current_vault() RETURNS bigint LANGUAGE plpgsql STABLE PARALLEL SAFE AS $$
DECLARE
    vault text := pg_catalog.current_setting('app.vault', true);
BEGIN
    IF vault IS NULL OR vault = '' THEN
        RAISE 'No vault is in scope' USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN vault::bigint;
END $$
"""
# The one way in which ledger rows go. One statement deletes from every table, so that no order of them matters.
DELETE_VAULT = """
CREATE FUNCTION delete_vault() RETURNS void LANGUAGE plpgsql SECURITY DEFINER AS $$
BEGIN
    IF NOT has_table_privilege(session_user, 'vault_vault', 'UPDATE') THEN
        RAISE 'Only Starkeep deletes a vault' USING ERRCODE = 'insufficient_privilege';
    END IF;
    EXECUTE (
        SELECT 'WITH ' || string_agg(format('t%s AS (DELETE FROM %s WHERE vault_id = $1)', oid, oid::regclass), ', ')
            || ' DELETE FROM vault_vault WHERE id = $1'
        FROM pg_class WHERE oid IN (
            SELECT polrelid FROM pg_policy JOIN pg_depend ON objid = pg_policy.oid AND classid = 'pg_policy'::regclass
            WHERE refobjid = 'current_vault'::regproc
        ) AND pg_has_role(relowner, 'USAGE') AND relpersistence = 'p'
    ) USING current_vault();
END $$;
DO $$ BEGIN EXECUTE format('ALTER FUNCTION delete_vault SET search_path = %I, pg_temp', current_schema); END $$
"""


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        BtreeGistExtension(),
        migrations.RunSQL([CURRENT_VAULT], "DROP FUNCTION current_vault"),
        migrations.RunSQL([DELETE_VAULT], "DROP FUNCTION delete_vault"),
        CreateModels(
            migrations.CreateModel(
                name="Account",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("password", models.CharField(max_length=128, verbose_name="password")),
                    ("last_login", models.DateTimeField(blank=True, null=True, verbose_name="last login")),
                    ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                    ("email", models.EmailField(max_length=254, unique=True)),
                    ("is_active", models.BooleanField(default=True)),
                    ("is_operator", models.BooleanField(default=False)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                ],
                options={
                    "abstract": False,
                },
            ),
            migrations.CreateModel(
                name="Vault",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                    ("name", models.TextField()),
                    ("external_id", models.TextField(null=True)),
                    ("for_end_user", models.BooleanField(default=False)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("revision", models.BigIntegerField(default=0)),
                    ("head", models.TextField(default="")),
                    ("head_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("passage_count", models.BigIntegerField(default=0)),
                    ("index_removals", models.BigIntegerField(default=0)),
                    ("index_version", models.BigIntegerField(default=0)),
                    ("embedding_model", models.TextField(default="")),
                    (
                        "unscreened",
                        django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list),
                    ),
                    ("model_on", models.BooleanField(default=False)),
                    ("model_budget", models.IntegerField(default=1000000)),
                    ("tidy_at", models.DateTimeField(null=True)),
                    ("due_at", models.DateTimeField(null=True)),
                    (
                        "creator",
                        models.ForeignKey(
                            null=True,
                            on_delete=django.db.models.deletion.SET_NULL,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(
                            condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="vault_due"
                        ),
                        models.Index(
                            condition=models.Q(("tidy_at__isnull", False)), fields=["tidy_at"], name="vault_tidy"
                        ),
                    ],
                    "constraints": [
                        models.UniqueConstraint(fields=("creator", "external_id"), name="vault_external_id")
                    ],
                },
            ),
            migrations.CreateModel(
                name="Identity",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "status",
                        models.TextField(
                            choices=[("active", "Active"), ("paused", "Paused"), ("closed", "Closed")], default="active"
                        ),
                    ),
                    ("objective", models.TextField(null=True)),
                    ("summary", models.TextField(null=True)),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "kind",
                        models.TextField(choices=[("member", "Member"), ("agent", "Agent"), ("system", "System")]),
                    ),
                    ("name", models.TextField()),
                    ("scopes", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    ("projects", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), null=True)),
                    ("canon_only", models.BooleanField(default=False)),
                    ("client", models.TextField(null=True)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("revoked_at", models.DateTimeField(null=True)),
                    ("restored_at", models.DateTimeField(null=True)),
                    ("succeeds", models.UUIDField(null=True)),
                    (
                        "account",
                        models.ForeignKey(
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    (
                        "sponsor",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="identity_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="identity_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="identity_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="sponsor", name="identity_sponsor_fk"),
                        models.UniqueConstraint(fields=("vault", "account"), name="identity_of_account"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Usage",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("day", models.DateField()),
                    ("purpose", models.TextField()),
                    ("calls", models.IntegerField(default=0)),
                    ("tokens", models.BigIntegerField(default=0)),
                    ("problem", models.TextField(null=True)),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="usage_policy"),
                        models.UniqueConstraint(fields=("vault", "day", "purpose"), name="usage_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="SetAside",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("consumer", models.TextField()),
                    ("seq", models.BigIntegerField()),
                    ("error", models.TextField()),
                    ("at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("retrying", models.BooleanField(default=False)),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "consumer", "seq"], name="setaside_event")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="setaside_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="setaside_vault_uuid"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="PublicStarfield",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("address", models.TextField(unique=True)),
                    ("publisher", models.BigIntegerField()),
                    ("name", models.TextField()),
                    ("count", models.BigIntegerField(default=0)),
                    ("looks", models.JSONField(default=list)),
                    (
                        "vault",
                        models.OneToOneField(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="public_starfield",
                            to="vault.vault",
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Posting",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "term", "entry", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("term", models.BigIntegerField()),
                    ("entry", models.BigIntegerField()),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [vault.db.constraints.VaultPolicy(name="posting_policy")],
                },
            ),
            migrations.CreateModel(
                name="Membership",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "role",
                        models.TextField(
                            choices=[
                                ("owner", "Owner"),
                                ("curator", "Curator"),
                                ("writer", "Writer"),
                                ("reader", "Reader"),
                            ]
                        ),
                    ),
                    ("digest_due_at", models.DateTimeField(null=True)),
                    ("visited_at", models.DateTimeField(null=True)),
                    ("visited_before", models.DateTimeField(null=True)),
                    (
                        "account",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="memberships",
                            to=settings.AUTH_USER_MODEL,
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="memberships",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [models.UniqueConstraint(fields=("vault", "account"), name="membership_once")],
                },
            ),
            migrations.CreateModel(
                name="Invitation",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                    (
                        "role",
                        models.TextField(
                            choices=[
                                ("owner", "Owner"),
                                ("curator", "Curator"),
                                ("writer", "Writer"),
                                ("reader", "Reader"),
                            ],
                            default="writer",
                        ),
                    ),
                    ("digest", models.TextField(unique=True)),
                    ("expires_at", models.DateTimeField()),
                    (
                        "invited_by",
                        models.ForeignKey(
                            null=True, on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to="vault.vault"),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Departure",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "account",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE, related_name="+", to=settings.AUTH_USER_MODEL
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            on_delete=django.db.models.deletion.CASCADE, related_name="+", to="vault.vault"
                        ),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Cursor",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("consumer", models.TextField()),
                    ("position", models.BigIntegerField(default=0)),
                    ("steps", models.BigIntegerField(default=0)),
                    ("failures", models.IntegerField(default=0)),
                    ("deaths", models.IntegerField(default=0)),
                    ("waits", models.IntegerField(default=0)),
                    ("suspect", models.BigIntegerField(default=0)),
                    ("rests_until", models.DateTimeField(null=True)),
                    ("due_at", models.DateTimeField(null=True)),
                    (
                        "vault",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="cursors",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(
                            condition=models.Q(("due_at__isnull", False)), fields=["due_at"], name="cursor_due"
                        )
                    ],
                    "constraints": [models.UniqueConstraint(fields=("vault", "consumer"), name="cursor_once")],
                },
            ),
            migrations.CreateModel(
                name="Credential",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                    ("agent", models.BigIntegerField(null=True)),
                    ("is_service", models.BooleanField(default=False)),
                    ("name", models.TextField(default="")),
                    ("digest", models.TextField(unique=True)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("used_at", models.DateTimeField(null=True)),
                    (
                        "account",
                        models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, to=settings.AUTH_USER_MODEL),
                    ),
                    (
                        "vault",
                        models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, to="vault.vault"),
                    ),
                ],
            ),
            migrations.CreateModel(
                name="Arrival",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField()),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="arrival_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="arrival_vault_uuid"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Accord",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("other", models.UUIDField(db_index=True)),
                    (
                        "vault",
                        models.ForeignKey(
                            db_index=False,
                            on_delete=django.db.models.deletion.CASCADE,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [models.UniqueConstraint(fields=("vault", "other"), name="accord_once")],
                },
            ),
            migrations.CreateModel(
                name="WordPair",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "key", "memory", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("key", models.BigIntegerField()),
                    ("memory", models.BigIntegerField()),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [vault.db.constraints.VaultPolicy(name="wordpair_policy")],
                },
            ),
            migrations.CreateModel(
                name="Import",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("source", models.TextField()),
                    ("project", models.TextField(null=True)),
                    ("format", models.TextField()),
                    ("dry_run", models.BooleanField()),
                    (
                        "status",
                        models.TextField(
                            choices=[
                                ("running", "Running"),
                                ("done", "Done"),
                                ("failed", "Failed"),
                                ("undone", "Undone"),
                            ],
                            default="running",
                        ),
                    ),
                    (
                        "stage",
                        models.TextField(
                            choices=[
                                ("reading", "Reading"),
                                ("comparing", "Comparing"),
                                ("storing", "Storing"),
                                ("filing", "Filing"),
                                ("connecting", "Connecting"),
                                ("finishing", "Finishing"),
                                ("undoing", "Undoing"),
                            ],
                            null=True,
                        ),
                    ),
                    ("error", models.TextField(null=True)),
                    ("created_at", models.DateTimeField(default=django.utils.timezone.now)),
                    ("expires_at", models.DateTimeField(null=True)),
                    ("share_read", models.FloatField(default=0)),
                    ("total", models.IntegerField(default=0)),
                    ("processed", models.IntegerField(default=0)),
                    ("created", models.IntegerField(default=0)),
                    ("updated", models.IntegerField(default=0)),
                    ("unchanged", models.IntegerField(default=0)),
                    ("dropped", models.IntegerField(default=0)),
                    ("links", models.IntegerField(default=0)),
                    ("unresolved_links", models.IntegerField(default=0)),
                    ("extras", models.JSONField(default=dict)),
                    ("extras_made", models.JSONField(default=dict)),
                    ("trashed", models.IntegerField(default=0)),
                    ("reverted", models.IntegerField(default=0)),
                    ("kept", models.IntegerField(default=0)),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "undone_by",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="import_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="import_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="import_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="import_author_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="undone_by", name="import_undone_by_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="MappingResult",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "mapping",
                        models.TextField(
                            choices=[
                                ("personality", "personality"),
                                ("book", "book"),
                                ("colour", "colour"),
                                ("crystal", "crystal"),
                                ("pet", "pet"),
                                ("haunted_object", "haunted_object"),
                                ("soup", "soup"),
                                ("tarot", "tarot"),
                                ("signal", "signal"),
                            ]
                        ),
                    ),
                    ("outcome", models.TextField(default="")),
                    ("name", models.TextField(default="")),
                    ("byline", models.TextField(default="")),
                    ("colour", models.TextField(default="")),
                    ("imported", models.BooleanField(default=False)),
                    ("answers", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    ("points", models.JSONField(default=dict)),
                    ("memories_read", models.IntegerField(default=0)),
                    ("prose_asked", models.BooleanField(default=False)),
                    ("prose", models.TextField(default="")),
                    ("prose_by", models.TextField(default="")),
                    ("taken_at", models.DateTimeField()),
                    ("salt", models.TextField(default=vault.text.new_salt)),
                    ("seq", models.BigIntegerField()),
                    (
                        "taker",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="mappingresult_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="mappingresult_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="mappingresult_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="taker", name="mappingresult_taker_fk"),
                        models.UniqueConstraint(fields=("vault", "taker", "mapping"), name="mappingresult_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Memory",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("title", models.TextField()),
                    ("content", models.TextField(default="")),
                    (
                        "type",
                        models.TextField(
                            choices=[
                                ("core", "Core"),
                                ("episode", "Episode"),
                                ("concept", "Concept"),
                                ("fact", "Fact"),
                                ("emotion", "Emotion"),
                            ],
                            default="episode",
                        ),
                    ),
                    ("tags", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    ("pinned", models.BooleanField(default=False)),
                    ("source_ref", models.TextField(null=True)),
                    ("occurred_at", models.DateTimeField(null=True)),
                    ("speaker", models.TextField(null=True)),
                    ("thread", models.TextField(null=True)),
                    ("project", models.TextField(null=True)),
                    ("expires_at", models.DateTimeField(null=True)),
                    ("external_id", models.TextField(null=True)),
                    ("metadata", models.JSONField(default=dict)),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("revision", models.IntegerField(default=1)),
                    (
                        "status",
                        models.TextField(
                            choices=[("active", "Active"), ("quarantined", "Quarantined"), ("trashed", "Trashed")],
                            default="active",
                        ),
                    ),
                    ("created_at", models.DateTimeField()),
                    ("updated_at", models.DateTimeField()),
                    ("trashed_at", models.DateTimeField(null=True)),
                    ("purge_at", models.DateTimeField(null=True)),
                    ("project_key", models.TextField(default="")),
                    ("origin", models.TextField(default="")),
                    ("block", models.TextField(null=True)),
                    ("fingerprint", models.TextField(null=True)),
                    ("findings", models.JSONField(default=list)),
                    ("unchecked", models.BooleanField(default=False)),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "held_for",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "trashed_by",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(
                            condition=models.Q(("expires_at__isnull", False)),
                            fields=["vault", "expires_at"],
                            name="memory_expiry",
                        ),
                        models.Index(
                            condition=models.Q(("purge_at__isnull", False)),
                            fields=["vault", "purge_at"],
                            name="memory_purge",
                        ),
                        models.Index(
                            condition=models.Q(("unchecked", True)), fields=["vault", "id"], name="memory_unchecked"
                        ),
                        models.Index(
                            condition=models.Q(("thread__isnull", False)),
                            fields=["vault", "thread", "id"],
                            name="memory_thread",
                        ),
                        models.Index(
                            condition=models.Q(("status", "active"), _negated=True),
                            fields=["vault", "id"],
                            name="memory_not_active",
                        ),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="memory_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="memory_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="memory_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="memory_author_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="trashed_by", name="memory_trashed_by_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="held_for", name="memory_held_for_fk"),
                        models.UniqueConstraint(
                            condition=models.Q(("external_id__isnull", False), ("trashed_at", None)),
                            fields=("vault", "external_id"),
                            name="memory_external_id",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("block__isnull", False), ("trashed_at", None)),
                            fields=("vault", "block", "project_key"),
                            name="block_once",
                        ),
                        models.UniqueConstraint(
                            condition=models.Q(("fingerprint__isnull", False)),
                            fields=("vault", "fingerprint"),
                            name="memory_repeat",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Thread",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "status",
                        models.TextField(
                            choices=[("active", "Active"), ("paused", "Paused"), ("closed", "Closed")], default="active"
                        ),
                    ),
                    ("objective", models.TextField(null=True)),
                    ("summary", models.TextField(null=True)),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("name", models.TextField()),
                    ("project", models.TextField(null=True)),
                    ("project_key", models.TextField(default="")),
                    ("updated_at", models.DateTimeField()),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="thread_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="thread_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="thread_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="thread_author_fk"),
                        models.UniqueConstraint(fields=("vault", "name", "project_key"), name="thread_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Rollback",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("since", models.DateTimeField()),
                    ("at", models.DateTimeField()),
                    (
                        "agent",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "agent"], name="rollback_agent")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="rollback_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="agent", name="rollback_agent_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Post",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("created_at", models.DateTimeField()),
                    ("place", models.BigIntegerField(default=0)),
                    ("salt", models.TextField()),
                    ("seq", models.BigIntegerField()),
                    ("import_key", models.TextField(null=True)),
                    ("import_job", models.UUIDField(null=True)),
                    ("body", models.TextField()),
                    ("private", models.BooleanField(default=False)),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "place"], name="post_place")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="post_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="post_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="post_owner_fk"),
                        models.UniqueConstraint(
                            condition=models.Q(("import_key__isnull", False)),
                            fields=("vault", "import_key"),
                            name="post_import_key",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Marker",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "kind",
                        models.TextField(
                            choices=[
                                ("shooting_star", "Shooting star"),
                                ("aura", "Aura"),
                                ("ringed_planet", "Ringed planet"),
                                ("dragon", "Dragon"),
                                ("crystal", "Crystal"),
                                ("signal", "Signal glyph"),
                            ]
                        ),
                    ),
                    ("value", models.TextField(default="")),
                    ("matched", models.BooleanField(default=False)),
                    ("earned_at", models.DateTimeField()),
                    (
                        "holder",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="marker_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="marker_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="holder", name="marker_holder_fk"),
                        models.UniqueConstraint(
                            fields=("vault", "holder", "kind"), name="marker_once", nulls_distinct=False
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Letter",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("created_at", models.DateTimeField()),
                    ("place", models.BigIntegerField(default=0)),
                    ("salt", models.TextField()),
                    ("seq", models.BigIntegerField()),
                    ("import_key", models.TextField(null=True)),
                    ("import_job", models.UUIDField(null=True)),
                    ("box", models.TextField(choices=[("inbox", "Inbox"), ("sent", "Sent")])),
                    ("message", models.UUIDField(default=uuid.uuid4)),
                    ("thread", models.UUIDField(default=uuid.uuid4)),
                    ("subject", models.TextField(null=True)),
                    ("body", models.TextField()),
                    ("read", models.BooleanField(default=True)),
                    (
                        "delivery",
                        models.TextField(
                            choices=[
                                ("queued", "Queued"),
                                ("sent", "Sent"),
                                ("undeliverable", "Undeliverable"),
                                ("withdrawn", "Withdrawn"),
                            ],
                            default="sent",
                        ),
                    ),
                    ("discarded", models.BooleanField(default=False)),
                    ("far_id", models.UUIDField(null=True)),
                    (
                        "far_kind",
                        models.TextField(
                            choices=[("member", "Member"), ("agent", "Agent"), ("system", "System")], null=True
                        ),
                    ),
                    ("far_name", models.TextField(null=True)),
                    ("far_vault", models.UUIDField(null=True)),
                    ("far_vault_name", models.TextField(null=True)),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "party",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "owner", "box", "place"], name="letter_box"),
                        models.Index(
                            condition=models.Q(("read", False)), fields=["vault", "owner"], name="letter_unread"
                        ),
                        models.Index(fields=["vault", "thread"], name="letter_thread"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="letter_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="letter_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="letter_owner_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="party", name="letter_party_fk"),
                        models.UniqueConstraint(
                            condition=models.Q(("import_key__isnull", False)),
                            fields=("vault", "import_key"),
                            name="letter_import_key",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="JournalEntry",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("created_at", models.DateTimeField()),
                    ("place", models.BigIntegerField(default=0)),
                    ("salt", models.TextField()),
                    ("seq", models.BigIntegerField()),
                    ("import_key", models.TextField(null=True)),
                    ("import_job", models.UUIDField(null=True)),
                    (
                        "type",
                        models.TextField(
                            choices=[
                                ("reflection", "Reflection"),
                                ("observation", "Observation"),
                                ("decision", "Decision"),
                                ("dream", "Dream"),
                                ("raw", "Raw"),
                            ],
                            default="reflection",
                        ),
                    ),
                    ("summary", models.TextField()),
                    ("happened", models.TextField(null=True)),
                    ("felt", models.TextField(null=True)),
                    ("learned", models.TextField(null=True)),
                    ("decided", models.TextField(null=True)),
                    ("mood", models.TextField(null=True)),
                    ("avatar_prompt", models.TextField(null=True)),
                    ("tags", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    (
                        "memories",
                        django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list),
                    ),
                    ("shared", models.BooleanField(default=False)),
                    ("updated_at", models.DateTimeField()),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "place"], name="journalentry_place"),
                        models.Index(fields=["vault", "owner", "place"], name="journalentry_owner"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="journalentry_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="journalentry_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="journalentry_owner_fk"),
                        models.UniqueConstraint(
                            condition=models.Q(("import_key__isnull", False)),
                            fields=("vault", "import_key"),
                            name="journalentry_import_key",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="FormerEntry",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "type",
                        models.TextField(
                            choices=[
                                ("reflection", "Reflection"),
                                ("observation", "Observation"),
                                ("decision", "Decision"),
                                ("dream", "Dream"),
                                ("raw", "Raw"),
                            ],
                            default="reflection",
                        ),
                    ),
                    ("summary", models.TextField()),
                    ("happened", models.TextField(null=True)),
                    ("felt", models.TextField(null=True)),
                    ("learned", models.TextField(null=True)),
                    ("decided", models.TextField(null=True)),
                    ("mood", models.TextField(null=True)),
                    ("avatar_prompt", models.TextField(null=True)),
                    ("tags", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    (
                        "memories",
                        django.contrib.postgres.fields.ArrayField(base_field=models.UUIDField(), default=list),
                    ),
                    ("shared", models.BooleanField(default=False)),
                    ("updated_at", models.DateTimeField()),
                    ("entry", models.UUIDField()),
                    ("created_at", models.DateTimeField()),
                    ("replaced_at", models.DateTimeField()),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "entry"], name="formerentry_entry"),
                        models.Index(fields=["vault", "replaced_at"], name="formerentry_age"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="formerentry_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="formerentry_owner_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Event",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "seq", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("seq", models.BigIntegerField()),
                    ("at", models.DateTimeField()),
                    ("action", models.TextField()),
                    ("object", models.UUIDField()),
                    ("digest", models.TextField()),
                    ("hash", models.TextField()),
                    (
                        "actor",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="event_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="actor", name="event_actor_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Dispatch",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("at", models.DateTimeField()),
                    (
                        "sender",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "at"], name="dispatch_time")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="dispatch_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="sender", name="dispatch_sender_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="BlockedSender",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("sender", models.UUIDField()),
                    ("far_name", models.TextField(null=True)),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="blockedsender_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="blockedsender_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="blockedsender_owner_fk"),
                        models.UniqueConstraint(fields=("vault", "owner", "sender"), name="blockedsender_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="UploadChunk",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("number", models.IntegerField()),
                    ("path", models.TextField()),
                    ("size", models.BigIntegerField()),
                    ("data", models.BinaryField()),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "job", "number"], name="uploadchunk_job")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="uploadchunk_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="uploadchunk_job_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Upload",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("reader", models.TextField()),
                    ("origin", models.TextField()),
                    ("namespace", models.TextField()),
                    ("wrapper", models.TextField()),
                    ("by_command", models.BooleanField()),
                    ("size", models.BigIntegerField(default=0)),
                    ("bytes_read", models.BigIntegerField(default=0)),
                    ("position", models.BigIntegerField(default=0)),
                    ("place", models.JSONField(default=dict)),
                    ("context", models.JSONField(default=dict)),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="upload_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="upload_job_fk"),
                        models.UniqueConstraint(fields=("vault", "job"), name="upload_job"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="StagedItem",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("key", models.TextField()),
                    ("path", models.TextField()),
                    ("group", models.TextField()),
                    ("fields", models.JSONField()),
                    ("earlier", models.JSONField(default=list)),
                    ("text", models.TextField()),
                    ("size", models.IntegerField()),
                    ("place", models.JSONField(null=True)),
                    (
                        "outcome",
                        models.TextField(
                            choices=[
                                ("created", "Created"),
                                ("updated", "Updated"),
                                ("unchanged", "Unchanged"),
                                ("skipped", "Skipped"),
                            ],
                            null=True,
                        ),
                    ),
                    ("type", models.TextField(null=True)),
                    ("dropped", models.BooleanField(default=False)),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "job", "id"], name="stageditem_job"),
                        models.Index(fields=["vault", "key"], name="stageditem_key"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="stageditem_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="stageditem_job_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="StagedExtra",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("kind", models.TextField()),
                    ("key", models.TextField()),
                    ("path", models.TextField()),
                    ("fields", models.TextField()),
                    ("size", models.IntegerField()),
                    ("memories", models.JSONField()),
                    ("warnings", models.JSONField()),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "job", "id"], name="stagedextra_job")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="stagedextra_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="stagedextra_job_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="StagedEdge",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("path", models.TextField()),
                    ("source", models.TextField()),
                    ("target", models.TextField()),
                    ("label", models.TextField()),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "job", "id"], name="stagededge_job")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="stagededge_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="stagededge_job_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Merge",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("revision", models.IntegerField(null=True)),
                    ("at", models.DateTimeField()),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "gone",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "kept",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "kept"], name="merge_kept")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="merge_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="merge_vault_id"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="merge_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="kept", name="merge_kept_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="gone", name="merge_gone_fk"),
                        models.UniqueConstraint(fields=("vault", "gone"), name="merge_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="TitleMention",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "key", "memory", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("key", models.BigIntegerField()),
                    ("project", models.BigIntegerField()),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "memory"], name="titlemention_memory")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="titlemention_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="titlemention_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Title",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "memory", "key", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("project", models.BigIntegerField()),
                    ("text", models.TextField()),
                    ("key", models.BigIntegerField()),
                    ("opening", models.BigIntegerField()),
                    ("length", models.IntegerField()),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "key", "project"], name="title_key"),
                        models.Index(fields=["vault", "opening", "length"], name="title_opening"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="title_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="title_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Suggestion",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("source_revision", models.IntegerField()),
                    ("target_revision", models.IntegerField()),
                    ("kind", models.TextField(choices=[("connection", "Connection"), ("duplicate", "Duplicate")])),
                    ("score", models.FloatField()),
                    ("reason", models.TextField()),
                    ("differs", models.BooleanField(default=False)),
                    ("label", models.TextField(null=True)),
                    ("labelled_by", models.TextField(null=True)),
                    (
                        "source",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "target",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "target"], name="suggestion_target")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="suggestion_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="suggestion_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="suggestion_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=True, field="source", name="suggestion_source_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="target", name="suggestion_target_fk"),
                        models.UniqueConstraint(fields=("vault", "source", "target"), name="suggestion_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Source",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("revision", models.IntegerField(null=True)),
                    ("written", models.IntegerField(default=1)),
                    ("key", models.TextField()),
                    ("wrapper", models.TextField()),
                    ("text", models.TextField()),
                    ("digests", models.JSONField()),
                    ("undone", models.BooleanField(default=False)),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "key"], name="source_key"),
                        models.Index(fields=["vault", "memory"], name="source_memory"),
                        models.Index(fields=["vault", "job", "undone", "id"], name="source_job"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="source_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="job", name="source_job_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="source_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Revision",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("title", models.TextField()),
                    ("content", models.TextField(default="")),
                    (
                        "type",
                        models.TextField(
                            choices=[
                                ("core", "Core"),
                                ("episode", "Episode"),
                                ("concept", "Concept"),
                                ("fact", "Fact"),
                                ("emotion", "Emotion"),
                            ],
                            default="episode",
                        ),
                    ),
                    ("tags", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    ("pinned", models.BooleanField(default=False)),
                    ("source_ref", models.TextField(null=True)),
                    ("occurred_at", models.DateTimeField(null=True)),
                    ("speaker", models.TextField(null=True)),
                    ("thread", models.TextField(null=True)),
                    ("project", models.TextField(null=True)),
                    ("expires_at", models.DateTimeField(null=True)),
                    ("external_id", models.TextField(null=True)),
                    ("metadata", models.JSONField(default=dict)),
                    ("number", models.IntegerField()),
                    ("created_at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
                    ("salt", models.TextField()),
                    ("project_key", models.TextField()),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="revisions",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "author", "id"], name="revision_author"),
                        models.Index(
                            condition=models.Q(("pinned", True)), fields=["vault", "memory"], name="revision_pinned"
                        ),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="revision_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="revision_vault_id"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="revision_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="revision_memory_fk"),
                        models.UniqueConstraint(fields=("vault", "memory", "number"), name="revision_number"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Remark",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("key", models.TextField()),
                    (
                        "kind",
                        models.TextField(
                            choices=[
                                ("skipped", "Skipped"),
                                ("warning", "Warning"),
                                ("replaced", "Replaced"),
                                ("quarantined", "Quarantined"),
                                ("kept", "Kept"),
                            ]
                        ),
                    ),
                    ("path", models.TextField()),
                    ("reason", models.TextField()),
                    ("private", models.BooleanField(default=False)),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "job", "kind", "id"], name="remark_job"),
                        models.Index(fields=["vault", "memory"], name="remark_memory"),
                        models.Index(fields=["vault", "key"], name="remark_key"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="remark_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="job", name="remark_job_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="remark_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Position",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("x", models.FloatField()),
                    ("y", models.FloatField()),
                    (
                        "hold",
                        models.TextField(
                            choices=[("provisional", "Provisional"), ("settled", "Settled"), ("dragged", "Dragged")]
                        ),
                    ),
                    ("moved_at", models.DateTimeField()),
                    (
                        "memory",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="position",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "moved_at"], name="position_moved")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="position_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="position_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Passage",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("record", models.BigIntegerField(null=True)),
                    ("seq", models.BigIntegerField()),
                    ("thread", models.BigIntegerField()),
                    ("speaker", models.BigIntegerField()),
                    ("project", models.BigIntegerField()),
                    ("at", models.FloatField()),
                    ("expires", models.FloatField(null=True)),
                    ("length", models.SmallIntegerField()),
                    ("names", models.SmallIntegerField()),
                    ("dated", models.BooleanField()),
                    ("has_question", models.BooleanField()),
                    ("tells_time", models.BooleanField()),
                    ("heading", models.TextField()),
                    ("label_length", models.SmallIntegerField()),
                    ("text", models.TextField()),
                    ("terms", models.BinaryField()),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "memory"], name="passage_memory"),
                        models.Index(fields=["vault", "seq"], name="passage_seq"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="passage_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="passage_vault_id"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="passage_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Name",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "memory", "key", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("key", models.BigIntegerField()),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "key"], name="name_key")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="name_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="name_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Link",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("text", models.TextField()),
                    ("key", models.BigIntegerField()),
                    ("label", models.TextField()),
                    ("target", models.BigIntegerField(null=True)),
                    (
                        "source",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "source"], name="link_source"),
                        models.Index(fields=["vault", "key"], name="link_key"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="link_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="source", name="link_source_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Lesson",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("created_at", models.DateTimeField()),
                    ("place", models.BigIntegerField(default=0)),
                    ("salt", models.TextField()),
                    ("seq", models.BigIntegerField()),
                    ("import_key", models.TextField(null=True)),
                    ("import_job", models.UUIDField(null=True)),
                    (
                        "type",
                        models.TextField(
                            choices=[
                                ("boundary", "Boundary"),
                                ("preference", "Preference"),
                                ("signal", "Signal"),
                                ("default_shift", "Default shift"),
                                ("soil", "Soil"),
                            ]
                        ),
                    ),
                    ("text", models.TextField()),
                    ("by_model", models.BooleanField(default=False)),
                    ("private", models.BooleanField(default=False)),
                    ("project", models.TextField(null=True)),
                    ("project_key", models.TextField(default="")),
                    (
                        "owner",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "place"], name="lesson_place"),
                        models.Index(fields=["vault", "memory"], name="lesson_memory"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="lesson_policy"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="lesson_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="owner", name="lesson_owner_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="memory", name="lesson_memory_fk"),
                        models.UniqueConstraint(
                            condition=models.Q(("import_key__isnull", False)),
                            fields=("vault", "import_key"),
                            name="lesson_import_key",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Dismissal",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "source",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "target",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "target"], name="dismissal_target")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="dismissal_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="source", name="dismissal_source_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="target", name="dismissal_target_fk"),
                        models.UniqueConstraint(fields=("vault", "source", "target"), name="dismissal_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Attachment",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("name", models.TextField()),
                    ("media_type", models.TextField()),
                    ("size", models.IntegerField()),
                    ("sha256", models.TextField()),
                    ("salt", models.TextField()),
                    ("created_at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
                    ("data", models.BinaryField()),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "memory"], name="attachment_memory")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="attachment_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="attachment_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="attachment_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="attachment_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="attachment_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Wording",
                fields=[
                    (
                        "pk",
                        models.CompositePrimaryKey(
                            "vault", "memory", blank=True, editable=False, primary_key=True, serialize=False
                        ),
                    ),
                    ("keys", models.BinaryField()),
                    (
                        "memory",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="wording_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="memory", name="wording_memory_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Connection",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("label", models.TextField(default="")),
                    (
                        "basis",
                        models.TextField(
                            choices=[
                                ("manual", "Manual"),
                                ("link", "Link"),
                                ("title", "Title"),
                                ("suggested", "Suggested"),
                            ]
                        ),
                    ),
                    ("removed", models.BooleanField(default=False)),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "source",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "target",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "merge",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.merge",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "target"], name="connection_target"),
                        models.Index(
                            condition=models.Q(("merge__isnull", False)),
                            fields=["vault", "merge"],
                            name="connection_merge",
                        ),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="connection_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="connection_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="connection_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="connection_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="source", name="connection_source_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="target", name="connection_target_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="merge", name="connection_merge_fk"),
                        models.UniqueConstraint(
                            fields=("vault", "source", "target", "label", "basis"), name="connection_once"
                        ),
                        models.CheckConstraint(
                            condition=models.Q(("source", models.F("target")), _negated=True),
                            name="connection_two_ends",
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Release",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("digests", django.contrib.postgres.fields.ArrayField(base_field=models.TextField())),
                    ("at", models.DateTimeField()),
                    (
                        "author",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.identity",
                        ),
                    ),
                    (
                        "revision",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.revision",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "revision"], name="release_revision")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="release_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="release_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="revision", name="release_revision_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="MappingSource",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("cues", django.contrib.postgres.fields.ArrayField(base_field=models.TextField(), default=list)),
                    ("in_prose", models.BooleanField(default=False)),
                    (
                        "result",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="sources",
                            to="vault.mappingresult",
                        ),
                    ),
                    (
                        "revision",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.revision",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "revision"], name="mappingsource_revision")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="mappingsource_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="result", name="mappingsource_result_fk"),
                        vault.db.constraints.SameVault(
                            cascade=True, field="revision", name="mappingsource_revision_fk"
                        ),
                        models.UniqueConstraint(fields=("vault", "result", "revision"), name="mappingsource_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Hold",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("findings", models.JSONField()),
                    (
                        "revision",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="hold",
                            to="vault.revision",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="hold_policy"),
                        vault.db.constraints.SameVault(cascade=True, field="revision", name="hold_revision_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Embedding",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("model", models.BigIntegerField()),
                    ("readability", models.FloatField()),
                    ("signs", models.BinaryField()),
                    ("mean", models.BinaryField()),
                    ("stated", models.BinaryField()),
                    ("asked", models.BinaryField()),
                    (
                        "passage",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.passage",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="embedding_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="embedding_vault_id"),
                        vault.db.constraints.SameVault(cascade=True, field="passage", name="embedding_passage_fk"),
                        models.UniqueConstraint(fields=("vault", "passage", "model"), name="embedding_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="ImportedConnection",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    (
                        "connection",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.connection",
                        ),
                    ),
                    (
                        "job",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.import",
                        ),
                    ),
                    (
                        "vault",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.vault",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "job"], name="importedconnection_job"),
                        models.Index(fields=["vault", "connection"], name="importedconnection_connection"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="importedconnection_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="job", name="importedconnection_job_fk"),
                        vault.db.constraints.SameVault(
                            cascade=True, field="connection", name="importedconnection_connection_fk"
                        ),
                    ],
                },
            ),
        ),
    ]
