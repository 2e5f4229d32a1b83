"""Moves a vault to another embedding model while it is in use."""

from collections.abc import Callable

from django.db.models import F, Min

from vault.db.scope import scope
from vault.search import embeddings, encoder
from vault.search.embedder import Embedder
from vault.search.models import Embedding
from vault.tenancy.models import Vault
from vault.text import number
from vault.work import tasks
from vault.work.models import Cursor, SetAside


def remaining(vault: Vault, model: str) -> int:
    with scope(vault.pk):
        return embeddings.not_embedded(model).count()


def reindex(vault: Vault, model: str, progress: Callable[[int], object]) -> None:
    """New vectors are stored beside the old, which serve until the switch. Run again, it goes on where it stopped."""
    loaded, after = encoder.require(model), 0
    while True:
        with scope(vault.pk):
            passages = list(embeddings.not_embedded(model).filter(pk__gt=after).order_by("pk")[: embeddings.AT_ONCE])
        made = [embeddings.embed(loaded, model, passage) for passage in passages]
        with scope(vault.pk):
            Vault.objects.lock(vault.pk)
            embeddings.store(vault.pk, model, made)
            if is_last := len(passages) < embeddings.AT_ONCE:
                _switch(vault, model)
        progress(len(passages))
        if is_last:
            return
        after = passages[-1].pk


def _switch(vault: Vault, model: str) -> None:
    Vault.objects.filter(pk=vault.pk).update(embedding_model=model, index_version=F("index_version") + 1)
    Embedding.objects.exclude(model=number(model)).delete()
    SetAside.objects.filter(consumer=Embedder.name).delete()
    # The worker takes up whatever was written during the last step.
    if first := embeddings.not_embedded(model).aggregate(first=Min("seq"))["first"]:
        Cursor.objects.filter(vault=vault, consumer=Embedder.name, position__gte=first).update(position=first - 1)
    tasks.renew_lease(vault.pk)
    tasks.catch_up.enqueue(vault.pk)
