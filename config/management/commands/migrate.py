from typing import Any

from django.core.management.commands import migrate

from config import schema


class Command(migrate.Command):
    help = "Updates the database schema as the owner role, and grants the application role its rights."

    def handle(self, *args: Any, **options: Any) -> None:
        with schema.as_owner():
            super().handle(*args, **options | {"database": schema.OWNER_ALIAS})
