from django.apps import AppConfig


class GovernanceConfig(AppConfig):
    name = "governance"

    def ready(self) -> None:
        from governance import digest
        from governance.extraction.extractor import Extractor
        from governance.part import Governance
        from vault.parts import parts
        from vault.work.consumers import consumers
        from vault.work.sweep import chores

        parts.append(Governance())
        consumers.append(Extractor())
        chores.append(digest.send_due)
