"""The files that `setup` is to write. All are worked out, and shown, before any is written."""

import re
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from starkeep_client.adapters import files
from starkeep_client.adapters.connection import TOKEN
from starkeep_client.adapters.text import diff, lines_of

ASSIGNMENT = re.compile(rf"\s*(?:export\s+)?{TOKEN}\s*=")
LITERAL_TOKEN = re.compile(r"""(?<=Bearer )[^$\s"']+""")


class Changes:
    def __init__(self) -> None:
        self.texts: dict[Path, tuple[str, str]] = {}
        self.secret: Path | None = None
        self.remarks: list[str] = []  # shown before
        self.advice: list[str] = []  # shown after

    def edit(self, path: Path, change: Callable[[str], str]) -> None:
        """`change` sees neither a byte order mark nor CRLF, and the file keeps both."""
        before = files.read(path)
        plain = before.removeprefix(files.BOM).replace("\r\n", "\n")
        try:
            changed = change(plain)
        except ValueError as error:
            raise files.Unusable(f"{path}: {error}") from None
        if changed != plain:
            mark = files.BOM * before.startswith(files.BOM)
            self.texts[path] = (before, mark + changed.replace("\n", files.newline_of(before)))

    def put(self, path: Path, text: str) -> None:
        self.edit(path, lambda _: text)

    def keep_token(self, path: Path, token: str) -> None:
        """In a dotenv file that Git is told to ignore, even if its folder is put under Git only later."""
        real = self.secret = path.resolve()
        if _is_tracked(real):
            raise files.Unusable(f"Git tracks {real}, so the token would be committed. Untrack it first.")
        self.edit(
            real.with_name(".gitignore"), lambda text: _with_line(text, real.name, lambda line: line == real.name)
        )
        self.edit(real, lambda text: _with_line(text, f"{TOKEN}={token}", ASSIGNMENT.match))

    def shown(self) -> str:
        texts = {path: ("", f"{TOKEN}=(hidden)") if path == self.secret else each for path, each in self.texts.items()}
        diffs = (diff(f"{'Change' if path.exists() else 'Create'} {path}:", *each) for path, each in texts.items())
        return LITERAL_TOKEN.sub("(hidden)", "\n\n".join(diffs))

    def write(self) -> None:
        for path, (before, _) in self.texts.items():
            if files.read(path) != before:
                raise files.Unusable(f"{path} has changed since it was shown. Nothing was written.")
        written = []
        try:
            for path, (before, after) in self.texts.items():
                existed = path.exists()
                files.write(path, after, secret=path == self.secret)
                written.append((path, before if existed else None))
        except OSError:
            for path, earlier in written:
                path.unlink() if earlier is None else files.write(path, earlier)
            raise


def _with_line(text: str, line: str, is_it: Callable[[str], object]) -> str:
    lines = [each.rstrip("\n") for each in lines_of(text)]
    if [each for each in lines if is_it(each)] == [line]:
        return text
    return "".join(f"{each}\n" for each in [*(each for each in lines if not is_it(each)), line])


def _is_tracked(path: Path) -> bool:
    command = ["git", "ls-files", "--error-unmatch", path.name]
    return (
        bool(path.exists() and shutil.which("git"))
        and not subprocess.run(command, cwd=path.parent, capture_output=True).returncode
    )
