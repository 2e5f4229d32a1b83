from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

import yaml
from django import template
from django.utils.html import format_html, format_html_join

from frontend.templatetags.starkeep import who
from vault.markers.kinds import Kind
from vault.markers.models import Marker
from vault.markers.queries import worn
from vault.public.stars import MOST, stars_for
from vault.tenancy.models import Identity

register = template.Library()

TINTS = ("#ffffff", "#cfe0ff", "#ffe9c4", "#dcd0ff", "#ffffff", "#bfd8ff", "#ffd9e6")
BRIGHT = 60  # stars that have a halo
SMALL_STARS, SMALL_SCALE = 150, 2.6  # in the directory


@cache
def _shapes() -> dict[str, str]:
    return dict(yaml.safe_load(files("frontend.mappings").joinpath("shapes.yaml").read_bytes()))


@register.filter
def shape(name: str) -> str:
    return _shapes()[name]


@register.simple_tag
def emblem(name: str, colour: str = "") -> str:
    tint = format_html(' color="{}"', colour) if colour else ""
    return format_html(
        '<svg class="emblem" viewBox="0 0 24 24" aria-hidden="true"{}><path d="{}"/></svg>', tint, shape(name)
    )


@register.filter
def title_of(marker: Marker) -> str:
    if marker.kind == Kind.CRYSTAL:
        return f"Crystal: {marker.name}, {'matched' if marker.matched else 'drawn by chance'}"
    return f"Signal: {marker.name}" if marker.kind == Kind.SIGNAL else marker.name


@register.simple_tag
def badges(markers: list[Marker]) -> str:
    drawn = format_html_join(
        "",
        '<svg class="icon marker {}{}" viewBox="0 0 24 24" role="img"{}><title>{}</title><path d="{}"/></svg>',
        (
            (
                marker.kind,
                " matched" * marker.matched,
                format_html(' color="{}"', marker.colour) if marker.colour else "",
                title_of(marker),
                shape(marker.value if marker.kind == Kind.SIGNAL else marker.kind),
            )
            for marker in markers
        ),
    )
    return drawn and format_html('<span class="markers">{}</span>', drawn)


@register.simple_tag(takes_context=True)
def worn_by(context: template.Context, identity: Identity | None = None) -> str:
    """With no identity, the vault's own. One query serves every name on a page."""
    request: Any = context["request"]
    if not hasattr(request, "worn"):
        request.worn = worn()
    return badges(request.worn.get(identity and identity.lineage, []))


@register.simple_tag(takes_context=True)
def wearing(context: template.Context, identity: Identity) -> str:
    """A name, and its markers."""
    markers = worn_by(context, identity)
    return format_html("<span>{}{}</span>", who(identity), markers) if markers else who(identity)


@register.simple_tag
def galaxy(count: int, small: bool = False) -> str:
    """Circles for a view box of 1600 by 900."""
    return _circles(min(count, SMALL_STARS), SMALL_SCALE) if small else _circles(min(count, MOST), 1)


@lru_cache(maxsize=2 * SMALL_STARS)
def _circles(count: int, scale: float) -> str:
    spots = [(round(1600 * x), round(900 * y), scale * size) for x, y, size in stars_for(count)]
    halos = ((x, y, round(36 * size)) for x, y, size in spots[:BRIGHT])
    cores = ((x, y, round(0.6 + 4 * size, 1), TINTS[n % len(TINTS)]) for n, (x, y, size) in enumerate(spots))
    return format_html(
        "{}{}",
        format_html_join("", '<circle cx="{}" cy="{}" r="{}"/>', halos),
        format_html_join("", '<circle cx="{}" cy="{}" r="{}" fill="{}"/>', cores),
    )


@register.filter
def by_kind(markers: list[Marker]) -> dict[str, Marker]:
    return {marker.kind: marker for marker in markers}
