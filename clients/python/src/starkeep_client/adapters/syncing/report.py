from dataclasses import dataclass, field

from starkeep_client.adapters.text import diff


@dataclass
class Report:
    """What a sync did or, in a dry run, would do."""

    changed: dict[str, tuple[str, str]] = field(default_factory=dict)  # by path: before and after
    sent: list[tuple[str, str]] = field(default_factory=list)  # path and text
    warnings: dict[str, None] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)  # those warnings that a curator is told of, and their codes

    def change(self, path: str, before: str, after: str) -> None:
        self.changed[path] = (self.changed.get(path, (before,))[0], after)

    def warn(self, message: str, code: str | None = None) -> None:
        self.warnings[message] = None
        if code:
            self.faults[message] = code

    def done(self) -> list[str]:
        count = len(self.sent)
        sent = [f"Sent {count} observation{'s' * (count != 1)}."] if count else []
        return [*(f"{'Wrote' if after else 'Cleared'} {path}." for path, (_, after) in self.changed.items()), *sent]

    def planned(self) -> list[str]:
        writes = (diff(f"Would write {path}:", *texts) for path, texts in self.changed.items())
        return [*writes, *(diff(f"Would send from {path}:", "", text) for path, text in self.sent)]
