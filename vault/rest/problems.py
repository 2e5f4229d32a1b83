"""Errors as RFC 9457 problem documents."""

from http import HTTPStatus
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import JsonResponse
from rest_framework.exceptions import APIException

from vault.errors import Refusal

MEDIA_TYPE = "application/problem+json"


def problem(status: int, code: str, detail: str, **extra: Any) -> JsonResponse:
    document = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code}
    headers = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "2"}}.get(status)
    return JsonResponse(document | {"detail": detail} | extra, status=status, content_type=MEDIA_TYPE, headers=headers)


def unavailable() -> JsonResponse:
    return problem(503, "unavailable", "The database is not available. Try again shortly.")


def handle(error: Exception, context: Any) -> JsonResponse | None:
    if isinstance(error, Refusal):
        return problem(error.status, error.code, error.detail, **error.extra)
    if isinstance(error, APIException):
        return problem(error.status_code, error.default_code, str(error.detail))
    if isinstance(error, OperationalError | InterfaceError):
        return unavailable()
    return None
