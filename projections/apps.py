from django.apps import AppConfig


class ProjectionsConfig(AppConfig):
    name = "projections"

    def ready(self) -> None:
        from projections.atlas.folder.importing import Ouroboros
        from projections.integrity import Projections
        from projections.wiki.summaries import Summaries
        from projections.wiki.summariser import Summariser
        from vault.imports import formats
        from vault.parts import parts
        from vault.work.consumers import consumers

        parts.insert(0, Summaries())  # it erases last, when the claims that go are known
        parts.append(Projections())
        consumers.append(Summariser())
        formats.register(Ouroboros())
