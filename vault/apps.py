from django.apps import AppConfig


class VaultConfig(AppConfig):
    name = "vault"

    def ready(self) -> None:
        from vault.attachments.part import Attachments
        from vault.connections.part import Connections
        from vault.imports.jobs import ImportRunner
        from vault.memories.part import Memories
        from vault.parts import parts
        from vault.search import encoder
        from vault.search.embedder import Embedder
        from vault.search.part import Index
        from vault.work.consumers import consumers

        parts.extend([Memories(), Attachments(), Connections(), Index()])
        consumers.append(ImportRunner())
        if encoder.is_on():
            consumers.append(Embedder())
