from django.apps import AppConfig


class McpBridgeConfig(AppConfig):
    name = "mcpbridge"

    def ready(self) -> None:
        from mcpbridge.oauth import expiry
        from vault.work.sweep import chores

        chores.append(expiry.clear_expired)
