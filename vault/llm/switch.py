from django.conf import settings

from vault.tenancy.models import Vault


def is_on(vault: Vault) -> bool:
    """Nothing is sent unless the operator has set a key and the vault's owner has opted in."""
    return bool(settings.ANTHROPIC_API_KEY) and vault.model_on
