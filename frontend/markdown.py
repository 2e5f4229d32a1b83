"""Renders a memory. Its markup stays text, and nothing in it makes the browser fetch anything."""

from typing import Any

import nh3
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline

from vault.connections.syntax import WIKI_LINK, target_of

# Past this, rendering would take seconds from everyone else on the server.
MOST_MARKUP = 30_000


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
    if address := env["targets"].get(token.info):
        return format_html('<a href="{}">{}</a>', address, token.content)
    return format_html('<span class="unresolved" title="No such memory">{}</span>', token.content)


def _render_link(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    address = tokens[index].attrs["href"]
    return format_html('<a href="{}">', env["targets"].get(target_of(address), address))


def _render_image(self: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return f"[image: {escape(tokens[index].content or tokens[index].attrs['src'])}]"


_markdown = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
_markdown.inline.ruler.before("link", "wiki_link", _wiki_link)
_markdown.add_render_rule("wiki_link", _render_wiki_link)
_markdown.add_render_rule("link_open", _render_link)
_markdown.add_render_rule("image", _render_image)
_cleaner = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img"},
    attributes={"a": {"href"}, "span": {"title"}, "ol": {"start"}},
    allowed_classes={"span": {"unresolved"}},
    url_schemes={"http", "https", "mailto"},
)


def render(text: str, targets: dict[str, str]) -> SafeString:
    """`targets` has the address that each link leads to, by the link's text."""
    if sum(map(text.count, "[]*_`|<&\n")) > MOST_MARKUP:
        return format_html("<pre>{}</pre>", text)
    return mark_safe(_cleaner.clean(_markdown.render(text, {"targets": targets})))
