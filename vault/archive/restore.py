"""An archive becomes a new vault, in one transaction."""

from datetime import timedelta
from threading import BoundedSemaphore
from traceback import clear_frames
from typing import IO, Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Max
from django.utils import timezone
from rest_framework import serializers

from vault import limits
from vault.accounts.models import Account
from vault.archive.container import MANIFEST, BadArchive, Reader
from vault.archive.export import shown
from vault.archive.load import Loader, refusing
from vault.archive.tables import tables
from vault.db.scope import scope
from vault.errors import Refusal
from vault.log.models import Event
from vault.log.verify import verify
from vault.log.writer import writing
from vault.parts import parts
from vault.rest import fields
from vault.rest.inputs import Input, validated
from vault.tenancy.actions import add_member
from vault.tenancy.actor import Actor
from vault.tenancy.models import Identity, Role, Vault
from vault.work.consumers import consumers
from vault.work.models import Cursor

RESTORED = "vault.restored"
CLOCK_SKEW = timedelta(hours=1)
WAIT_SECONDS = 20

# Each holds one of the threads that serve requests, perhaps for minutes.
_turns = BoundedSemaphore(2)


class Busy(Refusal):
    status = 503
    code = "busy"


class _About(Input):
    id = fields.Id()
    name = fields.Text(limits.NAME_CHARS)
    revision = serializers.IntegerField(min_value=1, max_value=limits.ARCHIVE_ROWS)
    head = fields.Text(64)
    unscreened = serializers.ListField(child=fields.Text(limits.NAME_CHARS), max_length=100)


class _Manifest(Input):
    IGNORED = ("format", "version", "restorable", "notes")

    exported_by = fields.Id()
    vault = _About()
    tables = serializers.DictField(child=serializers.IntegerField(min_value=0))


def restore_vault(account: Account, file: IO[bytes], name: str | None = None, head: str | None = None) -> Vault:
    """`head` is one that was noted earlier, which the archive's log must extend."""
    if not _turns.acquire(timeout=WAIT_SECONDS):
        raise Busy("The server is restoring other archives. Try again later.")
    try:
        return _restore(account, file, name, head)
    except Exception as error:
        _close_cursors(error)
        raise
    finally:
        _turns.release()


def _close_cursors(error: BaseException | None) -> None:
    """A traceback keeps half-read iterators alive. Collected later, they would break another request's transaction."""
    while error:
        clear_frames(error.__traceback__)
        error = error.__context__


def _restore(account: Account, file: IO[bytes], name: str | None, head: str | None) -> Vault:
    reader = Reader(file)
    with refusing(MANIFEST):
        manifest = validated(_Manifest, reader.manifest())
    about = manifest["vault"]
    with transaction.atomic():
        kept = {key: about[key] for key in ("revision", "head", "unscreened")}
        vault = Vault.objects.create(creator=account, name=name or about["name"], tidy_at=timezone.now(), **kept)
        with scope(vault.pk):
            Loader(reader, vault.pk).load(manifest["tables"])
            del reader  # it holds an entry for every note
            _take_up_log(vault)
            actor = _hand_over(vault, account, manifest["exported_by"])
            with writing(actor) as log:
                log.append(RESTORED, about["id"])
            _derive_and_check(actor, head)
    vault.refresh_from_db()
    return vault


def _take_up_log(vault: Vault) -> None:
    log: dict[str, Any] = Event.objects.aggregate(at=Max("at"), seq=Max("seq"))
    if log["seq"] != vault.revision:
        raise BadArchive(f"The log does not end at event {vault.revision}, as the manifest states.")
    if log["at"] > timezone.now() + CLOCK_SKEW:
        raise BadArchive(f"The log runs to {log['at']:%Y-%m-%d %H:%M} UTC, which is ahead of this server's clock.")
    Vault.objects.filter(pk=vault.pk).update(head_at=log["at"])
    Cursor.objects.bulk_create(
        Cursor(vault=vault, consumer=consumer.name, position=vault.revision)
        for consumer in consumers
        if consumer.remote or not consumer.derives
    )


def _hand_over(vault: Vault, account: Account, exporter: UUID) -> Actor:
    """Everyone in the archive loses access, and the restorer is the one owner."""
    now = timezone.now()
    Identity.objects.filter(restored_at=None).update(restored_at=now)
    Identity.objects.filter(revoked_at=None).update(revoked_at=F("restored_at"))
    members = Identity.objects.filter(kind=Identity.Kind.MEMBER).order_by("pk")
    former = members.filter(name__iexact=account.email).last() or members.filter(uuid=exporter).first()
    add_member(vault, account, Role.OWNER)
    Identity.objects.filter(account=account).update(succeeds=former and former.lineage)
    return Actor.of(vault, Identity.objects.get(account=account), Role.OWNER)


def _derive_and_check(actor: Actor, head: str | None) -> None:
    with refusing("The archive does not verify"):
        for part in parts:
            part.replay(actor)
        if problem := verify(actor.vault.pk, head).problem:
            raise BadArchive(f"The archive does not verify. {problem}")
    for table in tables():
        if (listing := table.rules.listing) and not listing.plain:
            with refusing(table.path):
                for _ in shown(actor, listing):
                    pass
