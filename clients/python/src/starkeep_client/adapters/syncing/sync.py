"""One sync: the projection goes into a workspace, and what was written there goes to intake."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import Vault
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.syncing.feedback import Feedback
from starkeep_client.adapters.syncing.projecting import Plan, Projector
from starkeep_client.adapters.syncing.report import Report
from starkeep_client.adapters.syncing.state import State
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import key, lines_of
from starkeep_client.errors import Forbidden

ATTEMPTS = 5


def state_file(workspace: Workspace) -> Path:
    return workspace.private / f"{workspace.target}.json"


@contextmanager
def remembering(workspace: Workspace, dry_run: bool) -> Iterator[State]:
    """One sync at a time. What was done before a failure is not done again."""
    if dry_run:
        yield State.load(state_file(workspace))
        return
    with files.locked(workspace.private / "sync.lock"):
        state = State.load(state_file(workspace))
        try:
            yield state
        finally:
            state.save(state_file(workspace))


def sync(
    workspace: Workspace, vault: Vault, *, dry_run: bool = False, notes: Iterable[tuple[str, Note]] = ()
) -> Report:
    """`notes` are those that the runtime has told of, which may be gone from its files."""
    with remembering(workspace, dry_run) as state:
        state.belong_to(key(vault.id, vault.connection.project or ""))
        run = _Run(workspace, vault, state, dry_run)
        plans = run.project()
        feedback = Feedback(workspace, vault, state, run.report, dry_run)
        try:
            for path, plan in plans.items():
                feedback.notes(path, plan.document.notes())
            for path, note in [*notes, *workspace.other_notes()]:
                feedback.notes(path, [note])
            if run.report.sent and not dry_run:  # a note may have put canon in dispute
                run.project()
            feedback.daily_notes()
            feedback.faults()
        except Forbidden as error:
            run.report.warn(f"Notes were not sent. {error}")
        return run.report


class _Run:
    def __init__(self, workspace: Workspace, vault: Vault, state: State, dry_run: bool) -> None:
        self.workspace, self.state, self.dry_run = workspace, state, dry_run
        self.projector = Projector(workspace, vault, state)
        self.report = Report()

    def project(self) -> dict[str, Plan]:
        """No lock is held while the server is asked, so a file that changed meanwhile means asking again."""
        for _ in range(ATTEMPTS):
            plans = self.projector.plans()
            if all(self._write(path, plan) for path, plan in plans.items()):
                self._warn(plans)
                self.projector.forget_removed()
                return plans
        raise files.Unusable(f"The files in {self.workspace.root} keep changing. Try again.")

    def _write(self, path: str, plan: Plan) -> bool:
        if plan.after != plan.before:
            if not self.dry_run:
                self.state.save(state_file(self.workspace))  # so that no crash leaves lines that we do not know
                with self.workspace.lock(path):
                    if files.read(self.workspace.root / path) != plan.before:
                        return False
                    self._set_aside(plan.document.strays)
                    files.write(self.workspace.root / path, plan.after)
            self.report.change(path, plan.before, plan.after)
            if self.workspace.is_memory and self.state.written.get(path, {}).keys() - map(key, lines_of(plan.before)):
                self.report.warn(
                    f"{path}: Projected entries were edited or removed, and are restored.", "projection_drift"
                )
        self.state.written[path] = {key(text): id for text, id in plan.entries.items()}
        return True

    def _set_aside(self, lines: list[str]) -> None:
        if lines:
            file = self.workspace.private / "set-aside.md"
            files.write(file, files.read(file) + "".join(f"{line}\n" for line in lines))
            self.report.warn(f"Some lines may be edits or another sync's entries. They are now in {file}.")

    def _warn(self, plans: dict[str, Plan]) -> None:
        warn, projector = self.report.warn, self.projector
        for remark in self.workspace.remarks():
            warn(remark)
        for path, plan in plans.items():
            if plan.limit and self.workspace.size(plan.after.strip()) > plan.limit:
                warn(f"{path}: Its own text is over the limit of {plan.limit:,}. Shorten it.", "over_budget")
            if not self.workspace.is_memory and any(
                key(note.text) in projector.outdated for note in plan.document.notes()
            ):
                warn(f"{path}: Its own text repeats canon that has since been replaced.")
        if projector.crowded and any(p.limit for p in plans.values()) and not any(p.entries for p in plans.values()):
            warn(f"There is no room for any canon in {' or '.join(plans)}.", "no_room")
        for id in sorted(projector.blocked):
            warn(f"Hermes would block {id}, so it is left out. Recall still finds it.", "entry_refused")
        if projector.unscanned:
            warn("Hermes was not found, so entries were not put to its threat scan. Give --hermes-python.")
