"""What markers there are, and the values that they can have."""

import re

from django.db import models


class Kind(models.TextChoices):
    SHOOTING_STAR = "shooting_star", "Shooting star"
    AURA = "aura", "Aura"
    RINGED_PLANET = "ringed_planet", "Ringed planet"
    DRAGON = "dragon", "Dragon"
    CRYSTAL = "crystal", "Crystal"
    SIGNAL = "signal", "Signal glyph"


# Those that the vault earns, by holding so many of something.
MILESTONES = {Kind.RINGED_PLANET: (15, "memories"), Kind.DRAGON: (25, "connections"), Kind.CRYSTAL: (8, "connections")}
HOW = {
    Kind.SHOOTING_STAR: "Take the book mapping.",
    Kind.AURA: "Take the colour mapping.",
    Kind.RINGED_PLANET: "Keep 15 memories in the vault.",
    Kind.DRAGON: "Make 25 connections in the vault.",
    Kind.CRYSTAL: "The vault draws one by chance at 8 connections. At 12, the crystal mapping finds your own.",
    Kind.SIGNAL: "Take the signal mapping.",
}

COLOUR = re.compile("#[0-9a-f]{6}")
PLAIN_AURA = "#b9c4ff"
STONES = {
    "lepidolite": "#c3a1e0",
    "labradorite": "#4fa8c9",
    "moonstone": "#c9d6f2",
    "garnet": "#c23552",
    "topaz": "#f0ac4b",
    "zircon": "#62dbe6",
}
# Only an import brings these.
RARE_STONES = {
    "ruby": "#e8315b",
    "sapphire": "#4a6cf0",
    "clear_quartz": "#e6edf5",
    "obsidian": "#6b6585",
    "rose_quartz": "#f2afc1",
    "opal": "#a8e8d2",
}
CRYSTALS = STONES | RARE_STONES
GLYPHS = {"beacon": "◈", "echo": "◌", "pulse": "⟡", "flare": "✧", "static": "⁘", "signal_fire": "⌁"}


def is_valid(kind: str, value: str) -> bool:
    match kind:
        case Kind.AURA:
            return bool(COLOUR.fullmatch(value))
        case Kind.CRYSTAL:
            return value in CRYSTALS
        case Kind.SIGNAL:
            return value in GLYPHS
    return kind in Kind and not value
