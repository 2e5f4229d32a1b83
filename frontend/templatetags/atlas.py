from datetime import UTC, datetime
from typing import Any
from urllib.parse import urlencode

from django import template
from django.utils.html import format_html

from frontend import markdown
from frontend.atlas.words import FAMILIES, NATURES, REASONS
from frontend.templatetags.starkeep import when

register = template.Library()


@register.simple_tag(takes_context=True)
def at(context: template.Context, page: str, **query: Any) -> str:
    """The address of one of the Atlas's pages."""
    given = urlencode({name: value for name, value in query.items() if value})
    return f"{context['root']}{page}{'?' * bool(given)}{given}"


@register.filter
def nature(name: str) -> str:
    return format_html('<span class="badge nature {0}" title="{1}">{0}</span>', name, NATURES[name])


@register.filter
def family(name: str) -> str:
    return FAMILIES.get(name, (name,))[0]


@register.filter
def star(name: str) -> str:
    return format_html('<span class="star type-{}"></span>', FAMILIES[name][1])


@register.filter
def reason(code: str) -> str:
    return REASONS.get(code, code)


@register.filter
def spaced(code: str) -> str:
    return code.replace("_", " ")


@register.filter
def scope(project: str) -> str:
    return f"project:{project}" if project else ""


@register.filter
def moment(value: str | int | None) -> str:
    """A time as a file gives it. One that is no time is shown as it is."""
    try:
        read = (
            datetime.fromtimestamp(value / 1e9, UTC) if isinstance(value, int) else datetime.fromisoformat(value or "")
        )
    except (ValueError, OverflowError):
        return str(value or "")
    return when(read if read.tzinfo else read.replace(tzinfo=UTC))


@register.filter
def found(hit: dict[str, Any]) -> str:
    text, start, end = hit["excerpt"], hit["match_start"], hit["match_end"]
    return format_html("{}<mark>{}</mark>{}", text[:start], text[start:end], text[end:])


@register.filter
def words(text: str) -> str:
    """Markdown that proves no edge, so none of its links leads to a document."""
    return markdown.render(text, None, inline={})
