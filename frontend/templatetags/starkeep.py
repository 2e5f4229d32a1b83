from datetime import datetime, timedelta

from django import template
from django.template.defaultfilters import date
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince

from frontend import markdown
from frontend.passages import READ_CHARS, Highlighter, Summary
from vault.connections.syntax import WIKI_LINK, strings
from vault.memories.models import Memory, Type
from vault.pages import local
from vault.tenancy.models import Identity
from vault.text import number

register = template.Library()

RESTORED = "This name came from an archive. Nobody has signed in under it here."


@register.simple_tag
def icon(name: str) -> str:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("icons.svg"), name)


@register.simple_tag(takes_context=True)
def nav(context: template.Context, name: str, label: str, symbol: str, count: int = 0, exact: bool = False) -> str:
    """A link to one of the vault's pages. It is marked as current there and, unless `exact`, on the pages under it."""
    address, here = reverse(name, args=[context["vault"].uuid]), context["request"].path
    current = (
        format_html(' aria-current="{}"', "page") if here == address or (here.startswith(address) and not exact) else ""
    )
    badge = format_html(' <span class="count">{}</span>', count) if count else ""
    return format_html('<a href="{}"{}>{}{}{}</a>', address, current, icon(symbol), label, badge)


@register.simple_tag(takes_context=True)
def summary(context: template.Context, memory: Memory) -> Summary:
    """Its heading and best passage, with the words of any search marked."""
    highlighter = context.get("highlighter") or Highlighter()
    plain = Summary.of(memory.title, getattr(memory, "opening", None) or vars(memory).get("content", ""))
    # Many imported notes are nothing but properties.
    properties = (f"{name}: {value}" for name, item in memory.metadata.items() if (value := ", ".join(strings(item))))
    text = plain.text or unlinked(" · ".join(properties)[:READ_CHARS])
    return Summary(highlighter.marked(plain.heading), highlighter.best_of(text))


@register.simple_tag(takes_context=True)
def marked(context: template.Context, text: str) -> str:
    return (context.get("highlighter") or Highlighter()).marked(text)


@register.filter
def hue(name: str) -> str:
    """One of the five types' colours, the same for a name every time."""
    return str(Type.values[number(name) % len(Type.values)])


@register.filter
def unlinked(text: str) -> str:
    """With each wiki link as the words that it shows."""
    return WIKI_LINK.sub(lambda link: link["shown"] or link["target"], text)


@register.filter
def prose(text: str) -> str:
    return markdown.render(text, None)


@register.filter
def who(identity: Identity) -> str:
    is_agent = identity.kind != Identity.Kind.MEMBER
    kind = format_html('{}<span class="unseen">{} </span>', icon("agent"), identity.kind) if is_agent else ""
    note = format_html(' <span class="badge" title="{}">restored</span>', RESTORED) if identity.restored else ""
    return format_html('<span class="who">{}{}{}</span>', kind, identity.name, note)


def _time(moment: datetime, text: str) -> str:
    full = date(local(moment), "l j F Y, H:i T")
    return format_html('<time datetime="{}" title="{}">{}</time>', moment.isoformat(), full, text)


@register.filter
def when(moment: datetime | None, shape: str = "j M Y, H:i") -> str:
    """In the reader's zone."""
    return _time(moment, date(local(moment), shape)) if moment else ""


@register.filter
def ago(moment: datetime | None) -> str:
    """How long ago, within the last week, and otherwise the day."""
    if not moment or not timedelta(0) <= (age := timezone.now() - moment) < timedelta(days=7):
        return when(moment, "j M Y")
    return _time(moment, "just now" if age < timedelta(minutes=1) else f"{timesince(moment, depth=1)} ago")
