from vault.errors import Conflict, NotFound, Refusal


class Drift(Conflict):
    code = "revision_drift"

    def __init__(self, **now: str) -> None:
        super().__init__("What this was read from has changed. Start again from the first page.", code=None, **now)


class NoSource(NotFound):
    code = "source_not_found"

    def __init__(self) -> None:
        super().__init__("document")


class NoEvent(NotFound):
    code = "event_not_found"

    def __init__(self) -> None:
        super().__init__("event")


class TooLarge(Refusal):
    status = 413


def bad_cursor(why: str) -> Refusal:
    return Refusal(f"cursor: {why}", code="invalid_cursor")


def bad_id() -> Refusal:
    return Refusal("id: Give an id from the catalog.", code="invalid_source_id")
