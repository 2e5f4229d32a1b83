"""Mirrors the wiki in a folder. A page that was edited is kept under another name."""

from itertools import count
from pathlib import Path

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import Vault
from starkeep_client.adapters.syncing.report import Report
from starkeep_client.adapters.syncing.sync import remembering
from starkeep_client.adapters.syncing.workspace import Workspace
from starkeep_client.adapters.text import key

PAGE_BYTES = 256 * 2**20


def mirror(workspace: Workspace, vault: Vault, *, dry_run: bool = False) -> Report:
    report, root = Report(), workspace.root.resolve()
    with remembering(workspace, dry_run) as state:
        pages = {file["path"]: file["content"] for file in vault.projection("wiki")["files"]}
        pages = dict.fromkeys(state.written, "") | pages
        for path in pages:
            if not ((root / path).resolve().is_relative_to(root) and path.endswith(".md")):
                raise files.Unusable(f"{path} is not a page in {root}.")
        for path, content in pages.items():
            file = root / path
            if (before := files.read(file, PAGE_BYTES)) != content:
                report.change(path, before, content)
                if dry_run:
                    continue
                if before and key(before) not in state.written.get(path, {}):
                    report.warn(f"{path} was edited, and is kept as {file.rename(_spare(file)).name}.")
                if content:
                    files.write(file, content)
                else:
                    file.unlink(missing_ok=True)
            if content:
                state.written[path] = {key(content): ""}
            else:
                del state.written[path]
    return report


def _spare(file: Path) -> Path:
    return next(spare for n in count(1) if not (spare := file.with_suffix(f".edited-{n}.md")).exists())
