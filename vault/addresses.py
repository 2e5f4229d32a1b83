from django.conf import settings
from django.http import HttpRequest


def absolute(request: HttpRequest, path: str) -> str:
    """Behind a proxy the request does not show the public address, so the setting comes first."""
    return settings.STARKEEP_URL + path if settings.STARKEEP_URL else request.build_absolute_uri(path)
