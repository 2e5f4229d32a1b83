from django.apps import AppConfig


class VaultConfig(AppConfig):
    name = "vault"

    def ready(self) -> None:
        from vault import tidy
        from vault.archive.rules import rules
        from vault.archive.vault_rules import RULES
        from vault.attachments.part import Attachments
        from vault.compost import part as compost
        from vault.connections.part import Connections
        from vault.connections.titles.consumer import TitleLinker
        from vault.imports.jobs import ImportRunner
        from vault.imports.part import Imports
        from vault.journal import part as journal
        from vault.mail import part as mail
        from vault.mail.outbox import Courier
        from vault.mappings.archive import RULES as MAPPING_RULES
        from vault.mappings.part import Mappings
        from vault.mappings.writer import Writer
        from vault.markers.part import RULES as MARKER_RULES
        from vault.markers.part import Markers
        from vault.markers.unlocker import Unlocker
        from vault.memories.part import Memories
        from vault.parts import parts
        from vault.public.actions import refresh
        from vault.public.part import Public
        from vault.runtime.part import Threads
        from vault.screening.moderator import Moderator
        from vault.screening.part import Screening
        from vault.search import encoder
        from vault.search.embedder import Embedder
        from vault.search.part import Index
        from vault.stars.part import Stars
        from vault.suggestions.labeller import Labeller
        from vault.suggestions.part import Suggestions
        from vault.suggestions.suggester import Suggester
        from vault.tenancy.part import Backbone
        from vault.work.consumers import consumers
        from vault.work.sweep import chores

        parts.extend(
            [
                Backbone(),
                Memories(),
                Screening(),
                Attachments(),
                Threads(),
                Connections(),
                Suggestions(),
                Imports(),
                Index(),
                Stars(),
                Markers(),
                Mappings(),
                Public(),
            ]
        )
        parts.extend([journal.Journal(), compost.Compost(), mail.Mail()])
        rules.update(RULES | journal.RULES | compost.RULES | mail.RULES)
        rules.update(MARKER_RULES | MAPPING_RULES)
        chores.append(tidy.wake_due)
        consumers.extend([ImportRunner(), TitleLinker(), Moderator(), Courier()])
        consumers.extend([Unlocker(then=refresh), Writer()])
        if encoder.is_on():
            consumers.extend([Embedder(), Suggester(), Labeller()])
