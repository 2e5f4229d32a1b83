"""The Python client for Starkeep. It loads on first use, so that a hook which needs little starts quickly."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from starkeep_client.client import AsyncStarkeep, AsyncVault, Starkeep, Vault, models

__all__ = ["AsyncStarkeep", "AsyncVault", "Starkeep", "Vault", "models"]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("starkeep_client.client"), name)
