"""In a Markdown or CSV table, a value's label is the head of its column."""

import re
from collections.abc import Callable, Iterator

_HEAD = re.compile(r"""\n\|?[\w #.'"*`()/-]{0,40}+([|,;\t])(?:[\w #.'"*`()/-]{1,40}+\1?){1,50}+\r?(?=\n)""")
_CELLS = {mark: re.compile(rf'(?:^|[{mark}])( *+"[^"]*+"|[^{mark}]*+)') for mark in "|,;\t"}


def cells(text: str, wanted: Callable[[str], bool]) -> Iterator[tuple[str, str, int]]:
    """The head, content and offset of each cell in the wanted columns."""
    padded, at = f"\n{text}\n", 0
    while head := _HEAD.search(padded, at):
        at, split = head.end(), _CELLS[head[1]]
        names = [name.strip(' "*`\r') for name in split.findall(head[0][1:].lstrip("|"))]
        columns = {index: name for index, name in enumerate(names) if len(name.split()) <= 4 and wanted(name)}
        while columns and (end := padded.find("\n", at + 1)) > 0:
            line = padded[at + 1 : end].lstrip("|")
            row = list(split.finditer(line))
            if len(row) != len(names):
                break
            for index, name in columns.items():
                yield name, row[index][1], end - 1 - len(line) + row[index].start(1)
            at = end
