"""Operations that span apps. Each feature registers its part in `AppConfig.ready()`; they are called in that order."""

from collections.abc import Iterator

from vault.tenancy.models import Vault


class Part:
    def verify(self, vault: Vault) -> Iterator[str]:
        """Describe each place where this feature's rows disagree with the log or with each other."""
        return iter(())


parts: list[Part] = []
