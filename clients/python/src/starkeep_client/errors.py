"""What a call raises: a class for each kind of refusal, made from the server's problem document."""

from typing import Any

import httpx


class StarkeepError(Exception):
    """Any failure of a call."""


class Unreachable(StarkeepError):
    """No whole reply came. A write may or may not have happened."""


class Problem(StarkeepError):
    """The server refused. `code` is stable, and `document` is the whole reply."""

    def __init__(self, status: int, document: dict[str, Any], retry_after: float | None = None) -> None:
        super().__init__(status, document, retry_after)
        self.status = status
        self.document = document
        self.retry_after = retry_after
        self.code: str = document["code"]
        self.detail: str = document["detail"]

    def __str__(self) -> str:
        return f"{self.detail} ({self.status} {self.code})"


class Invalid(Problem):
    @property
    def errors(self) -> dict[str, list[str]]:
        """Messages by field."""
        return dict(self.document.get("errors", {}))


class NotAuthenticated(Problem):
    """The token is missing, unknown or revoked."""


class Forbidden(Problem):
    """The token lacks the right."""


class NotFound(Problem):
    """It does not exist, or is not yours to see."""


class Conflict(Problem):
    """It clashes with what the vault holds."""


class StaleRevision(Problem):
    """The memory has changed since the revision in `if_match`."""


class TooLarge(Problem):
    """The request is over a limit of size."""


class RateLimited(Problem):
    """Try again in `retry_after` seconds."""


class ServerError(Problem):
    """The server, or a proxy before it, failed."""


BY_STATUS: dict[int, type[Problem]] = {
    400: Invalid,
    401: NotAuthenticated,
    403: Forbidden,
    404: NotFound,
    409: Conflict,
    412: StaleRevision,
    413: TooLarge,
    429: RateLimited,
}


def problem_of(response: httpx.Response) -> Problem:
    status, wait = response.status_code, response.headers.get("Retry-After", "")
    if response.headers.get("Content-Type", "").startswith("application/problem+json"):
        document = response.json()
    else:  # from a proxy, or from another program at that address
        document = {}
    document = {"code": "unexpected_reply", "detail": f"{response.url} said {response.reason_phrase}."} | document
    kind = BY_STATUS.get(status, ServerError if status >= 500 else Problem)
    return kind(status, document, float(wait) if wait.isdecimal() else None)
