"""Renders a memory. Its markup stays text, and nothing in it makes the browser fetch anything."""

import re
from typing import Any

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from vault.connections.syntax import ATTACHMENT, WIKI_LINK, target_of

# Past this, rendering would take seconds from everyone else on the server.
MOST_MARKUP = 30_000
WEB = re.compile(r"https?://|mailto:", re.IGNORECASE)
BOXES = {"[ ] ": "to-do", "[x] ": "done", "[X] ": "done"}


def _wiki_link(state: StateInline, silent: bool) -> bool:
    match = WIKI_LINK.match(state.src, state.pos, state.posMax)
    if match is None:
        return False
    if not silent:
        token = state.push("wiki_link", "", 0)
        token.info, token.content = match["target"].strip(), match["shown"] or match["target"]
    state.pos = match.end()
    return True


def _render_wiki_link(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    token = tokens[index]
    if env["targets"] is None:
        return escape(token.content)
    if address := env["targets"].get(token.info):
        return format_html('<a href="{}">{}</a>', address, token.content)
    return format_html('<span class="unresolved" title="No such memory">{}</span>', token.content)


def _render_link(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    address = tokens[index].attrs["href"]
    if env["inline"] is not None:
        leads = env["inline"].get(target_of(address)) or (address if WEB.match(address) else None)
        return format_html('<a href="{}">', leads) if leads else "<a>"
    return format_html('<a href="{}">', (env["targets"] or {}).get(target_of(address), address))


def _render_image(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return f"[image: {escape(tokens[index].content or tokens[index].attrs['src'])}]"


def _tasks(state: StateCore) -> None:
    """`- [ ]` and `- [x]` open a list item with a box."""
    for item, inline in zip(state.tokens, state.tokens[2:], strict=False):
        if item.type == "list_item_open" and inline.type == "inline" and (box := BOXES.get(inline.content[:4])):
            item.attrs["class"], inline.content = box, inline.content[4:]


_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_markdown.core.ruler.after("block", "tasks", _tasks)
_markdown.inline.ruler.before("link", "wiki_link", _wiki_link)
_markdown.add_render_rule("wiki_link", _render_wiki_link)
_markdown.add_render_rule("link_open", _render_link)
_markdown.add_render_rule("image", _render_image)
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href"}, "span": {"title"}, "ol": {"start"}},
    allowed_classes={"span": {"unresolved"}, "li": set(BOXES.values())},
    url_schemes={"http", "https", "mailto"},
)


def _parsed(text: str, title: str | None) -> list[Token]:
    """Without an opening line that only repeats the title."""
    tokens = _markdown.parse(text)
    if len(tokens) < 3 or tokens[1].type != "inline" or tokens[1].content.partition("\n")[0] != title:
        return tokens
    return tokens[3:] if tokens[1].content == title else _markdown.parse(text.lstrip().partition("\n")[2])


def as_text(text: str, title: str | None = None) -> str:
    """The words of a short text, on one line."""
    words = []
    for block in _parsed(text, title):
        for token in block.children or [block]:
            is_file = token.type == "wiki_link" and ATTACHMENT.search(token.info.partition("#")[0].lower())
            words.append(" " if is_file or token.type.endswith("break") else token.content)
        words.append(" · " if block.type == "list_item_open" else " ")
    return " ".join("".join(words).split()).removeprefix("· ")


def render(
    text: str, targets: dict[str, str] | None, title: str | None = None, inline: dict[str, str] | None = None
) -> SafeString:
    """`targets` has the address that each link leads to, by the link's text. With None, wiki links are only words.

    With `inline`, Markdown links lead only where it says, or to the web.
    """
    if sum(map(text.count, "[]*_`|<&\n")) > MOST_MARKUP:
        return format_html("<pre>{}</pre>", text)
    return mark_safe(
        _cleaner.clean(
            _markdown.renderer.render(_parsed(text, title), _markdown.options, {"targets": targets, "inline": inline})
        )
    )
