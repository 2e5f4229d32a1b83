"""A Markdown file with the projection between two markers. What stands outside them keeps its every byte."""

import re
import textwrap
from collections.abc import Collection, Container
from functools import lru_cache

from markdown_it import MarkdownIt

from starkeep_client.adapters.files import BOM, newline_of
from starkeep_client.adapters.syncing.document import Note
from starkeep_client.adapters.text import is_cited, key, lines_of, unlabelled

TITLE = "# Starkeep memory"
MARKER = re.compile(r"<!-- starkeep:(begin|end) ([0-9a-f]{16}) -->")
AT_MARKERS = re.compile(r"(<!-- starkeep:(?:begin|end) [0-9a-f]{16} -->)")
BULLET = re.compile(r"^ {0,3}(?:[-*+]|\d{1,9}[.)])(?:[ \t]+|$)")
COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
BLOCKS = {"paragraph_open", "fence", "code_block", "blockquote_open", "html_block"}

_parser = MarkdownIt().disable("inline")


@lru_cache(maxsize=4)  # a sync asks several times
def notes_in(markdown: str) -> list[tuple[Note, range]]:
    """Each with the numbers of its lines."""
    found, heading, lines, tokens = [], None, lines_of(markdown), _parser.parse(markdown)
    for position, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0:
            heading = tokens[position + 1].content if token.tag != "h1" else None
        is_item = token.type == "list_item_open" and token.level == 1
        if token.map and (is_item or (token.type in BLOCKS and token.level == 0)):
            span = range(*token.map)
            first, *rest = (line.rstrip("\r\n") for line in lines[span.start : span.stop])
            text = f"{BULLET.sub('', first, 1) if is_item else first}\n" + textwrap.dedent("\n".join(rest))
            if text := COMMENT.sub("", text).strip():
                found.append((Note(text, heading), span))
    return found


class Markdown:
    def __init__(self, text: str, projected: Container[str], *, familiar: bool) -> None:
        self.mark, self.newline = BOM * text.startswith(BOM), newline_of(text)
        self.projected, self.familiar = projected, familiar
        self.strays: list[str] = []
        lines = self._with_markers_alone(text.removeprefix(BOM))
        markers = {n: match for n, line in enumerate(lines) if (match := MARKER.fullmatch(line.strip()))}
        if [match[1] for match in markers.values()] == ["begin", "end"]:
            start, end = markers
            stamp = markers[start][2]
            # Someone else's sync may have written it, with other rights or at another time.
            self.familiar = stamp in projected
            untouched = key("".join(lines[start + 1 : end])) == stamp
        else:
            ours = [n for n, line in enumerate(lines) if n in markers or is_cited(line)]
            ours += [n for n, line in enumerate(lines[: max(ours, default=0)]) if line.strip() == TITLE]
            start, end, untouched = min(ours, default=len(lines)), max(ours, default=len(lines)), False
        inside = [] if untouched else self._inside(lines[start : end + 1])
        self.before, self.after = self._outside(lines[:start]), inside + self._outside(lines[end + 1 :])

    def _with_markers_alone(self, text: str) -> list[str]:
        """Text that was typed beside a marker gets a line of its own."""
        lines: list[str] = []
        for line in lines_of(text):
            parts = [part for part in AT_MARKERS.split(line) if part.strip()]
            lines += [part.rstrip("\r\n") + self.newline for part in parts] if len(parts) > 1 else [line]
        return lines

    def _inside(self, lines: list[str]) -> list[str]:
        kept: list[str] = []
        follows_kept = False
        for line in lines:
            if not line.strip():
                kept += [line] * follows_kept
                continue
            count = len(kept)
            if MARKER.fullmatch(line.strip()) or key(line) in self.projected:
                pass
            elif unlabelled(line) is not None:
                kept += self._edited(line)
            elif self.familiar or BULLET.match(line):
                kept.append(line.rstrip("\r\n") + self.newline)
            else:
                self.strays.append(line.strip())
            follows_kept = len(kept) > count
        return kept

    def _outside(self, lines: list[str]) -> list[str]:
        return [each for line in lines for each in (self._edited(line) if is_cited(line) else [line])]

    def _edited(self, line: str) -> list[str]:
        """An edited entry is its editor's note, and no longer passes for canon."""
        if key(line) in self.projected or not (said := unlabelled(line)):
            return []
        if not self.familiar:
            self.strays.append(line.strip())
            return []
        return [f"- {said}{self.newline}"]

    def notes(self) -> list[Note]:
        return [note for lines in (self.before, self.after) for note, _ in notes_in("".join(lines))]

    def remove(self, notes: Collection[Note]) -> None:
        for lines in (self.before, self.after):
            gone = {n for note, span in notes_in("".join(lines)) if note in notes for n in span if lines[n].strip()}
            lines[:] = [line for n, line in enumerate(lines) if n not in gone]

    def around(self, content: str) -> str:
        before, block = "".join(self.before), ""
        if content:
            stamp = key(content)
            block = f"<!-- starkeep:begin {stamp} -->\n{content.rstrip()}\n<!-- starkeep:end {stamp} -->\n"
            if self.before and not before.endswith(("\n", "\r")):
                block = "\n\n" + block
        return self.mark + before + block.replace("\n", self.newline) + "".join(self.after)
