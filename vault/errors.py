"""What an action raises when it refuses. REST, MCP and pages each translate these in one place."""

from typing import Any


class Refusal(Exception):
    status = 400
    code = "invalid"

    def __init__(self, detail: str, *, code: str | None = None, **extra: Any) -> None:
        super().__init__(detail)
        self.detail = detail
        self.code = code or self.code
        self.extra = extra


class Invalid(Refusal):
    """Messages by field. A nested field is named by its path, such as `memories[3].title`."""

    def __init__(self, errors: dict[str, list[str]]) -> None:
        shown = dict(list(errors.items())[:20])
        super().__init__(" ".join(f"{field}: {' '.join(messages)}" for field, messages in shown.items()), errors=shown)
        self.errors = shown

    @classmethod
    def field(cls, name: str, message: str) -> "Invalid":
        return cls({name: [message]})


class Forbidden(Refusal):
    status = 403
    code = "forbidden"


class NotFound(Refusal):
    """Also for what exists but is not the actor's to see."""

    status = 404
    code = "not_found"

    def __init__(self, what: str) -> None:
        super().__init__(f"No such {what}.")


class Conflict(Refusal):
    status = 409
    code = "conflict"


class StaleRevision(Refusal):
    status = 412
    code = "stale_revision"

    def __init__(self, current: int) -> None:
        super().__init__(f"The memory has changed: its current revision is {current}.", revision=current)
