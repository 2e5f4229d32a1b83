import re

from django.core.exceptions import ImproperlyConfigured


def origins(setting: str) -> list[str]:
    """As browsers send them. Anything else would never match, and nothing would say why."""
    listed = setting.lower().replace(",", " ").split()
    for origin in listed:
        if not re.fullmatch(r"[a-z][a-z+.-]*://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?/?", origin):
            raise ImproperlyConfigured(
                f"STARKEEP_CORS_ORIGINS has {origin!r}; it must list origins, such as https://app.example.org."
            )
    return [re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", origin.rstrip("/")) for origin in listed]
