"""Tells Markdown's prose from its code, in which links, tags and comments do not count."""

import re
from collections import defaultdict, deque

from markdown_it import MarkdownIt

_blocks = MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join"])
MAY_HAVE_CODE_BLOCK = re.compile(r"```|~~~|(?:^|\r)[ >]*(?:    |\t)", re.MULTILINE)
TICKS_OR_BREAK = re.compile(r"(?<!\\)`+|\n[ \t]*\n")
MASK = "\0"  # stored text never holds it


def without_code(text: str) -> str:
    """The text with its code masked, at the same length."""
    if any(sign in text for sign in ("```", "~~~", "    ", "\t")) and MAY_HAVE_CODE_BLOCK.search(text):
        lines = re.split(r"(?<=\n)|(?<=\r)(?!\n)", text)
        for token in _blocks.parse(text):
            if token.type in ("fence", "code_block") and token.map:
                for number in range(*token.map):
                    lines[number] = MASK * (len(lines[number]) - 1) + "\n"
        text = "".join(lines)
    return _without_spans(text) if "`" in text else text


def _without_spans(text: str) -> str:
    # A span closes at the paragraph's next run of as many backticks. Queues keep the search linear.
    runs, later = [], defaultdict[tuple[int, int], deque[int]](deque)
    paragraph = 0
    for match in TICKS_OR_BREAK.finditer(text):
        if match[0][0] == "`":
            kind = (paragraph, len(match[0]))
            runs.append((match.start(), kind))
            later[kind].append(match.end())
        else:
            paragraph += 1
    pieces, done = [], 0
    for start, kind in runs:
        later[kind].popleft()
        if start >= done and later[kind]:
            end = later[kind][0]
            pieces += [text[done:start], MASK * (end - start)]
            done = end
    return "".join([*pieces, text[done:]])
