import uuid

import django.contrib.postgres.constraints
import django.contrib.postgres.fields
import django.contrib.postgres.fields.ranges
import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models

import vault.db.constraints
from vault.db.operations import CreateModels


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("vault", "0001_initial"),
    ]

    operations = [
        CreateModels(
            migrations.CreateModel(
                name="Entity",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("type", models.TextField(null=True)),
                    ("name", models.TextField()),
                    ("merged_at", models.DateTimeField(null=True)),
                    (
                        "merged_into",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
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
                            condition=models.Q(("merged_at__isnull", False)),
                            fields=["vault", "merged_at"],
                            name="entity_merged",
                        ),
                        models.Index(fields=["vault", "merged_into"], name="entity_merged_into"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="entity_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="entity_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="entity_vault_uuid"),
                        vault.db.constraints.SameVault(
                            cascade=False, field="merged_into", name="entity_merged_into_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="OntologyType",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("category", models.TextField(choices=[("entity", "Entity"), ("relation", "Relation")])),
                    ("name", models.TextField()),
                    ("prescribed", models.BooleanField(default=False)),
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
                        vault.db.constraints.VaultPolicy(name="ontologytype_policy"),
                        models.UniqueConstraint(fields=("vault", "category", "name"), name="ontologytype_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Policy",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("version", models.IntegerField(default=0)),
                    ("auto_ratify", models.JSONField(default=list)),
                    ("max_waiting", models.IntegerField(default=1000)),
                    ("created_at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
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
                        vault.db.constraints.VaultPolicy(name="policy_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="policy_author_fk"),
                        models.UniqueConstraint(fields=("vault", "version"), name="policy_version"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Summary",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("page", models.BigIntegerField()),
                    ("digest", models.TextField()),
                    ("claims", django.contrib.postgres.fields.ArrayField(base_field=models.BigIntegerField())),
                    ("text", models.TextField()),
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
                        vault.db.constraints.VaultPolicy(name="summary_policy"),
                        models.UniqueConstraint(fields=("vault", "page"), name="summary_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Diagnostic",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("code", models.TextField()),
                    ("proposal", models.UUIDField(null=True)),
                    ("memory", models.UUIDField(null=True)),
                    ("at", models.DateTimeField()),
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
                        vault.db.constraints.VaultPolicy(name="diagnostic_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="diagnostic_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="diagnostic_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="actor", name="diagnostic_actor_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Alias",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("name", models.TextField()),
                    ("key", models.TextField()),
                    ("created_at", models.DateTimeField()),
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
                    (
                        "entity",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="aliases",
                            to="governance.entity",
                        ),
                    ),
                    (
                        "first_entity",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "entity"], name="alias_entity"),
                        models.Index(fields=["vault", "first_entity"], name="alias_first_entity"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="alias_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="entity", name="alias_entity_fk"),
                        vault.db.constraints.SameVault(
                            cascade=False, field="first_entity", name="alias_first_entity_fk"
                        ),
                        models.UniqueConstraint(fields=("vault", "key"), name="alias_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Mention",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("project", models.TextField()),
                    ("name", models.TextField()),
                    ("key", models.TextField()),
                    ("type", models.TextField(null=True)),
                    (
                        "entity",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="mentions",
                            to="governance.entity",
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
                    "indexes": [models.Index(fields=["vault", "entity"], name="mention_entity")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="mention_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="entity", name="mention_entity_fk"),
                        models.UniqueConstraint(fields=("vault", "key", "project"), name="mention_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Slot",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("exclusive", models.BooleanField(null=True)),
                    (
                        "entity",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
                        ),
                    ),
                    (
                        "first_entity",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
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
                        models.Index(fields=["vault", "entity"], name="slot_entity"),
                        models.Index(fields=["vault", "first_entity"], name="slot_first_entity"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="slot_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="slot_vault_id"),
                        vault.db.constraints.SameVault(cascade=False, field="entity", name="slot_entity_fk"),
                        vault.db.constraints.SameVault(
                            cascade=False, field="first_entity", name="slot_first_entity_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Claim",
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
                                ("fact", "Fact"),
                                ("belief", "Belief"),
                                ("preference", "Preference"),
                                ("constraint", "Constraint"),
                                ("goal", "Goal"),
                                ("procedure", "Procedure"),
                                ("value", "Value"),
                                ("identity_trait", "Identity Trait"),
                            ]
                        ),
                    ),
                    ("valid_from", models.DateTimeField(null=True)),
                    ("valid_to", models.DateTimeField(null=True)),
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
                    (
                        "slot",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.slot",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "slot"], name="claim_slot"),
                        models.Index(fields=["vault", "author"], name="claim_author"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="claim_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="claim_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="claim_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="slot", name="claim_slot_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="claim_author_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="SlotName",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("subject", models.TextField()),
                    ("attribute", models.TextField()),
                    ("project", models.TextField()),
                    (
                        "slot",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="name",
                            to="governance.slot",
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
                        vault.db.constraints.VaultPolicy(name="slotname_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="slot", name="slotname_slot_fk"),
                        models.UniqueConstraint(fields=("vault", "subject", "attribute", "project"), name="slot_once"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Episode",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("summary", models.TextField()),
                    ("valid_from", models.DateTimeField()),
                    ("valid_to", models.DateTimeField(null=True)),
                    (
                        "claim",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.claim",
                        ),
                    ),
                    (
                        "observation",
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
                        models.Index(fields=["vault", "observation"], name="episode_observation"),
                        models.Index(fields=["vault", "claim"], name="episode_claim"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="episode_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="episode_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="episode_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="episode_claim_fk"),
                        vault.db.constraints.SameVault(
                            cascade=True, field="observation", name="episode_observation_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Evidence",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("position", models.IntegerField()),
                    ("memory", models.UUIDField()),
                    ("number", models.IntegerField(null=True)),
                    ("quote", models.TextField()),
                    (
                        "claim",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="evidence",
                            to="governance.claim",
                        ),
                    ),
                    (
                        "revision",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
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
                    "indexes": [
                        models.Index(fields=["vault", "claim"], name="evidence_claim"),
                        models.Index(fields=["vault", "memory"], name="evidence_memory"),
                        models.Index(fields=["vault", "revision"], name="evidence_revision"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="evidence_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="evidence_claim_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="revision", name="evidence_revision_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Intake",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("kind", models.TextField()),
                    ("outcome", models.JSONField()),
                    ("fingerprint", models.TextField()),
                    ("salt", models.TextField()),
                    ("created_at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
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
                        "claim",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.claim",
                        ),
                    ),
                    (
                        "observation",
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
                        models.Index(fields=["vault", "observation"], name="intake_observation"),
                        models.Index(fields=["vault", "claim"], name="intake_claim"),
                        models.Index(fields=["vault", "fingerprint"], name="intake_fingerprint"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="intake_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="intake_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="intake_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="intake_claim_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="author", name="intake_author_fk"),
                        vault.db.constraints.SameVault(cascade=True, field="observation", name="intake_observation_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Proposal",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "operation",
                        models.TextField(
                            choices=[
                                ("create", "Create"),
                                ("revise", "Revise"),
                                ("supersede", "Supersede"),
                                ("set_exclusive", "Set Exclusive"),
                            ]
                        ),
                    ),
                    ("target", models.UUIDField(null=True)),
                    ("exclusive", models.BooleanField()),
                    ("amends", models.UUIDField(null=True)),
                    ("quarantined", models.UUIDField(null=True)),
                    (
                        "status",
                        models.TextField(
                            choices=[
                                ("proposed", "Proposed"),
                                ("deferred", "Deferred"),
                                ("ratified", "Ratified"),
                                ("rejected", "Rejected"),
                            ],
                            default="proposed",
                        ),
                    ),
                    ("gates", models.JSONField(default=list)),
                    ("created_at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
                    (
                        "claim",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="proposal",
                            to="governance.claim",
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
                    "indexes": [models.Index(fields=["vault", "status", "id"], name="proposal_status")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="proposal_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="proposal_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="proposal_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="proposal_claim_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Relation",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    ("type", models.TextField()),
                    (
                        "claim",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.claim",
                        ),
                    ),
                    (
                        "observation",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="vault.memory",
                        ),
                    ),
                    (
                        "source",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
                        ),
                    ),
                    (
                        "target",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.entity",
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
                        models.Index(fields=["vault", "observation"], name="relation_observation"),
                        models.Index(fields=["vault", "claim"], name="relation_claim"),
                        models.Index(fields=["vault", "source"], name="relation_source"),
                        models.Index(fields=["vault", "target"], name="relation_target"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="relation_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="relation_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="relation_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="relation_claim_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="source", name="relation_source_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="target", name="relation_target_fk"),
                        vault.db.constraints.SameVault(
                            cascade=True, field="observation", name="relation_observation_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="ClaimText",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("subject", models.TextField()),
                    ("attribute", models.TextField()),
                    ("statement", models.TextField()),
                    ("project", models.TextField(null=True)),
                    ("salt", models.TextField()),
                    ("fingerprint", models.TextField()),
                    ("erased", models.BooleanField(default=False)),
                    (
                        "claim",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="text",
                            to="governance.claim",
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
                    "indexes": [models.Index(fields=["vault", "fingerprint"], name="claimtext_fingerprint")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="claimtext_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="claimtext_claim_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Decision",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "outcome",
                        models.TextField(
                            choices=[
                                ("proposed", "proposed"),
                                ("deferred", "deferred"),
                                ("ratified", "ratified"),
                                ("rejected", "rejected"),
                                ("erased", "erased"),
                            ]
                        ),
                    ),
                    ("untrue", models.BooleanField(default=False)),
                    ("policy", models.IntegerField()),
                    ("at", models.DateTimeField()),
                    ("seq", models.BigIntegerField()),
                    ("gates", models.JSONField()),
                    (
                        "resolution",
                        models.TextField(
                            choices=[
                                ("supersede_existing", "Supersede Existing"),
                                ("coexist_temporally", "Coexist Temporally"),
                                ("supersede_candidate", "Supersede Candidate"),
                                ("dismiss_contradiction", "Dismiss Contradiction"),
                                ("manual_review", "Manual Review"),
                            ],
                            null=True,
                        ),
                    ),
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
                    (
                        "proposal",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="decisions",
                            to="governance.proposal",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "proposal"], name="decision_proposal")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="decision_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="decision_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="decision_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="proposal", name="decision_proposal_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="actor", name="decision_actor_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Contradiction",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "status",
                        models.TextField(
                            choices=[("open", "Open"), ("resolved", "Resolved"), ("dismissed", "Dismissed")],
                            default="open",
                        ),
                    ),
                    (
                        "resolution",
                        models.TextField(
                            choices=[
                                ("supersede_existing", "Supersede Existing"),
                                ("coexist_temporally", "Coexist Temporally"),
                                ("supersede_candidate", "Supersede Candidate"),
                                ("dismiss_contradiction", "Dismiss Contradiction"),
                                ("manual_review", "Manual Review"),
                            ],
                            default="manual_review",
                        ),
                    ),
                    ("reason", models.TextField(null=True)),
                    ("opened_at", models.DateTimeField()),
                    ("closed_at", models.DateTimeField(null=True)),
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
                    (
                        "candidate",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.proposal",
                        ),
                    ),
                    (
                        "existing",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.proposal",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "existing"], name="contradiction_existing"),
                        models.Index(fields=["vault", "candidate"], name="contradiction_candidate"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="contradiction_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="contradiction_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="contradiction_vault_uuid"),
                        vault.db.constraints.SameVault(
                            cascade=False, field="existing", name="contradiction_existing_fk"
                        ),
                        vault.db.constraints.SameVault(
                            cascade=False, field="candidate", name="contradiction_candidate_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Record",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("uuid", models.UUIDField(default=uuid.uuid4)),
                    (
                        "claim",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="record",
                            to="governance.claim",
                        ),
                    ),
                    (
                        "decision",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="record",
                            to="governance.decision",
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
                        vault.db.constraints.VaultPolicy(name="record_policy"),
                        models.UniqueConstraint(fields=("vault", "id"), name="record_vault_id"),
                        models.UniqueConstraint(fields=("vault", "uuid"), name="record_vault_uuid"),
                        vault.db.constraints.SameVault(cascade=False, field="claim", name="record_claim_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="decision", name="record_decision_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="DecisionText",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("reason", models.TextField()),
                    ("salt", models.TextField()),
                    (
                        "decision",
                        models.OneToOneField(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="text",
                            to="governance.decision",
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
                        vault.db.constraints.VaultPolicy(name="decisiontext_policy"),
                        vault.db.constraints.SameVault(
                            cascade=False, field="decision", name="decisiontext_decision_fk"
                        ),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Flag",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("raised_at", models.DateTimeField()),
                    ("cleared_at", models.DateTimeField(null=True)),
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
                    (
                        "record",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.record",
                        ),
                    ),
                ],
                options={
                    "indexes": [models.Index(fields=["vault", "record"], name="flag_record")],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="flag_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="record", name="flag_record_fk"),
                    ],
                },
            ),
            migrations.CreateModel(
                name="Period",
                fields=[
                    (
                        "id",
                        models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID"),
                    ),
                    ("exclusive", models.BooleanField()),
                    ("valid", django.contrib.postgres.fields.ranges.DateTimeRangeField()),
                    ("believed", django.contrib.postgres.fields.ranges.DateTimeRangeField()),
                    (
                        "closed_by",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            null=True,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="closed",
                            to="governance.decision",
                        ),
                    ),
                    (
                        "opened_by",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="opened",
                            to="governance.decision",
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
                    (
                        "record",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="periods",
                            to="governance.record",
                        ),
                    ),
                    (
                        "slot",
                        models.ForeignKey(
                            db_constraint=False,
                            db_index=False,
                            on_delete=django.db.models.deletion.DO_NOTHING,
                            related_name="+",
                            to="governance.slot",
                        ),
                    ),
                ],
                options={
                    "indexes": [
                        models.Index(fields=["vault", "record"], name="period_record"),
                        models.Index(fields=["vault", "slot"], name="period_slot"),
                        models.Index(fields=["vault", "opened_by"], name="period_opened_by"),
                        models.Index(fields=["vault", "closed_by"], name="period_closed_by"),
                    ],
                    "constraints": [
                        vault.db.constraints.VaultPolicy(name="period_policy"),
                        vault.db.constraints.SameVault(cascade=False, field="record", name="period_record_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="slot", name="period_slot_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="opened_by", name="period_opened_by_fk"),
                        vault.db.constraints.SameVault(cascade=False, field="closed_by", name="period_closed_by_fk"),
                        django.contrib.postgres.constraints.ExclusionConstraint(
                            condition=models.Q(("exclusive", True)),
                            expressions=[("vault", "="), ("slot", "="), ("valid", "&&"), ("believed", "&&")],
                            name="exclusive_slot_has_one_value",
                        ),
                    ],
                },
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="record",
            trigger=pgtrigger.compiler.Trigger(
                name="ratified_insert",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome IN ('ratified', 'proposed', 'erased') AND i.kind <> 'agent'\n AND d.id = NEW.decision_id AND d.outcome = 'ratified' AND p.claim_id = NEW.claim_id) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="6d858b67eb44618ca71550bf58c6a93e112bbfc9",
                    operation="INSERT",
                    pgid="pgtrigger_ratified_insert_eac79",
                    table="governance_record",
                    when="BEFORE",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="period",
            trigger=pgtrigger.compiler.Trigger(
                name="ratified_insert",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome IN ('ratified', 'proposed', 'erased') AND i.kind <> 'agent'\n AND d.id = NEW.opened_by_id AND d.outcome <> 'erased' AND NEW.believed = tstzrange(d.at, NULL)) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="7345b98b59f31cb0918a81008695e569d0c869b6",
                    operation="INSERT",
                    pgid="pgtrigger_ratified_insert_a7d0a",
                    table="governance_period",
                    when="BEFORE",
                ),
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="period",
            trigger=pgtrigger.compiler.Trigger(
                name="ratified_update",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome IN ('ratified', 'proposed', 'erased') AND i.kind <> 'agent'\n AND d.id = NEW.closed_by_id AND OLD.closed_by_id IS NULL AND NEW.believed = tstzrange(lower(OLD.believed), d.at)) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="b11fa71af902daac0a38b309fb24443ae7cf1eae",
                    operation="UPDATE",
                    pgid="pgtrigger_ratified_update_cf84a",
                    table="governance_period",
                    when="BEFORE",
                ),
            ),
        ),
    ]
