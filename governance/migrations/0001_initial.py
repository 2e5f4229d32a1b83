import uuid

import django.contrib.postgres.constraints
import django.contrib.postgres.fields.ranges
import django.db.models.deletion
import pgtrigger.compiler
import pgtrigger.migrations
from django.db import migrations, models

import vault.db.constraints


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("vault", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Claim",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
            ],
        ),
        migrations.CreateModel(
            name="Proposal",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4)),
                (
                    "operation",
                    models.TextField(choices=[("create", "Create"), ("revise", "Revise"), ("supersede", "Supersede")]),
                ),
                ("target", models.UUIDField(null=True)),
                ("exclusive", models.BooleanField()),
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
        ),
        migrations.CreateModel(
            name="Decision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("uuid", models.UUIDField(default=uuid.uuid4)),
                (
                    "outcome",
                    models.TextField(
                        choices=[
                            ("proposed", "Proposed"),
                            ("deferred", "Deferred"),
                            ("ratified", "Ratified"),
                            ("rejected", "Rejected"),
                        ]
                    ),
                ),
                ("at", models.DateTimeField()),
                ("seq", models.BigIntegerField()),
                ("gates", models.JSONField()),
                (
                    "resolution",
                    models.TextField(
                        choices=[
                            ("supersede_existing", "Supersede Existing"),
                            ("coexist_temporally", "Coexist Temporally"),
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
        ),
        migrations.CreateModel(
            name="Record",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
        ),
        migrations.CreateModel(
            name="Slot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("exclusive", models.BooleanField(null=True)),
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
        ),
        migrations.CreateModel(
            name="Period",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
        ),
        migrations.AddField(
            model_name="claim",
            name="slot",
            field=models.ForeignKey(
                db_constraint=False,
                db_index=False,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to="governance.slot",
            ),
        ),
        migrations.CreateModel(
            name="SlotName",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
        ),
        migrations.CreateModel(
            name="ClaimText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject", models.TextField()),
                ("attribute", models.TextField()),
                ("statement", models.TextField()),
                ("project", models.TextField(null=True)),
                ("salt", models.TextField()),
                ("fingerprint", models.TextField()),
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
            name="DecisionText",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
                    vault.db.constraints.SameVault(cascade=False, field="decision", name="decisiontext_decision_fk"),
                ],
            },
        ),
        migrations.CreateModel(
            name="Evidence",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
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
                ],
                "constraints": [
                    vault.db.constraints.VaultPolicy(name="evidence_policy"),
                    vault.db.constraints.SameVault(cascade=False, field="claim", name="evidence_claim_fk"),
                    vault.db.constraints.SameVault(cascade=False, field="revision", name="evidence_revision_fk"),
                ],
            },
        ),
        migrations.AddIndex(
            model_name="proposal",
            index=models.Index(fields=["vault", "status", "id"], name="proposal_status"),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=vault.db.constraints.VaultPolicy(name="proposal_policy"),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.UniqueConstraint(fields=("vault", "id"), name="proposal_vault_id"),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=models.UniqueConstraint(fields=("vault", "uuid"), name="proposal_vault_uuid"),
        ),
        migrations.AddConstraint(
            model_name="proposal",
            constraint=vault.db.constraints.SameVault(cascade=False, field="claim", name="proposal_claim_fk"),
        ),
        migrations.AddIndex(
            model_name="decision",
            index=models.Index(fields=["vault", "proposal"], name="decision_proposal"),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=vault.db.constraints.VaultPolicy(name="decision_policy"),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=models.UniqueConstraint(fields=("vault", "id"), name="decision_vault_id"),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=models.UniqueConstraint(fields=("vault", "uuid"), name="decision_vault_uuid"),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=vault.db.constraints.SameVault(cascade=False, field="proposal", name="decision_proposal_fk"),
        ),
        migrations.AddConstraint(
            model_name="decision",
            constraint=vault.db.constraints.SameVault(cascade=False, field="actor", name="decision_actor_fk"),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=vault.db.constraints.VaultPolicy(name="record_policy"),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=models.UniqueConstraint(fields=("vault", "id"), name="record_vault_id"),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=models.UniqueConstraint(fields=("vault", "uuid"), name="record_vault_uuid"),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=vault.db.constraints.SameVault(cascade=False, field="claim", name="record_claim_fk"),
        ),
        migrations.AddConstraint(
            model_name="record",
            constraint=vault.db.constraints.SameVault(cascade=False, field="decision", name="record_decision_fk"),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="record",
            trigger=pgtrigger.compiler.Trigger(
                name="ratified_insert",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome = 'ratified' AND i.kind <> 'agent'\n AND d.id = NEW.decision_id AND p.claim_id = NEW.claim_id) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="9bd2054b2915687c4a0a856c55b6bb601f7fd67d",
                    operation="INSERT",
                    pgid="pgtrigger_ratified_insert_eac79",
                    table="governance_record",
                    when="BEFORE",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=vault.db.constraints.VaultPolicy(name="slot_policy"),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.UniqueConstraint(fields=("vault", "id"), name="slot_vault_id"),
        ),
        migrations.AddIndex(
            model_name="period",
            index=models.Index(fields=["vault", "record"], name="period_record"),
        ),
        migrations.AddIndex(
            model_name="period",
            index=models.Index(fields=["vault", "slot"], name="period_slot"),
        ),
        migrations.AddIndex(
            model_name="period",
            index=models.Index(fields=["vault", "opened_by"], name="period_opened_by"),
        ),
        migrations.AddIndex(
            model_name="period",
            index=models.Index(fields=["vault", "closed_by"], name="period_closed_by"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=vault.db.constraints.VaultPolicy(name="period_policy"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=vault.db.constraints.SameVault(cascade=False, field="record", name="period_record_fk"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=vault.db.constraints.SameVault(cascade=False, field="slot", name="period_slot_fk"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=vault.db.constraints.SameVault(cascade=False, field="opened_by", name="period_opened_by_fk"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=vault.db.constraints.SameVault(cascade=False, field="closed_by", name="period_closed_by_fk"),
        ),
        migrations.AddConstraint(
            model_name="period",
            constraint=django.contrib.postgres.constraints.ExclusionConstraint(
                condition=models.Q(("exclusive", True)),
                expressions=[("vault", "="), ("slot", "="), ("valid", "&&"), ("believed", "&&")],
                name="exclusive_slot_has_one_value",
            ),
        ),
        pgtrigger.migrations.AddTrigger(
            model_name="period",
            trigger=pgtrigger.compiler.Trigger(
                name="ratified_insert",
                sql=pgtrigger.compiler.UpsertTriggerSql(
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome = 'ratified' AND i.kind <> 'agent'\n AND d.id = NEW.opened_by_id AND NEW.believed = tstzrange(d.at, NULL)) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="7df8ff4aa2d3d3a7fb035337c73920e2a293b0e3",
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
                    func="\n            IF NOT EXISTS (\n    SELECT FROM governance_decision d\n    JOIN governance_proposal p ON p.id = d.proposal_id\n    JOIN vault_identity i ON i.id = d.actor_id\n    WHERE d.outcome = 'ratified' AND i.kind <> 'agent'\n AND d.id = NEW.closed_by_id AND OLD.closed_by_id IS NULL AND NEW.believed = tstzrange(lower(OLD.believed), d.at)) THEN\n                RAISE 'Canon changes only by a ratifying decision' USING ERRCODE = 'check_violation';\n            END IF;\n            RETURN NEW;\n        ",
                    hash="6d1a554f397ee7903d3ba089a57060d04abe0a87",
                    operation="UPDATE",
                    pgid="pgtrigger_ratified_update_cf84a",
                    table="governance_period",
                    when="BEFORE",
                ),
            ),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=vault.db.constraints.VaultPolicy(name="claim_policy"),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=models.UniqueConstraint(fields=("vault", "id"), name="claim_vault_id"),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=vault.db.constraints.SameVault(cascade=False, field="slot", name="claim_slot_fk"),
        ),
        migrations.AddConstraint(
            model_name="claim",
            constraint=vault.db.constraints.SameVault(cascade=False, field="author", name="claim_author_fk"),
        ),
        migrations.AddConstraint(
            model_name="slotname",
            constraint=vault.db.constraints.VaultPolicy(name="slotname_policy"),
        ),
        migrations.AddConstraint(
            model_name="slotname",
            constraint=vault.db.constraints.SameVault(cascade=False, field="slot", name="slotname_slot_fk"),
        ),
        migrations.AddConstraint(
            model_name="slotname",
            constraint=models.UniqueConstraint(fields=("vault", "subject", "attribute", "project"), name="slot_once"),
        ),
    ]
