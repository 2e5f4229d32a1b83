from django.apps import AppConfig


class GovernanceConfig(AppConfig):
    name = "governance"

    def ready(self) -> None:
        from governance.part import Governance
        from vault.parts import parts

        parts.append(Governance())
