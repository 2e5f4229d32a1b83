from django.apps import AppConfig


class GovernanceConfig(AppConfig):
    name = "governance"

    def ready(self) -> None:
        from governance import digest
        from governance.archive import RULES
        from governance.extraction.extractor import Extractor
        from governance.part import Governance
        from vault.archive.rules import rules
        from vault.parts import parts
        from vault.work.consumers import consumers
        from vault.work.sweep import chores

        parts.append(Governance())
        consumers.append(Extractor())
        rules.update(RULES)
        chores.append(digest.send_due)
