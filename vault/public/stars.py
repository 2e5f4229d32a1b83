"""A public starfield's stars. They follow from the count alone, and a new one moves none of the others."""

from functools import cache
from math import cos, pi, sin, sqrt
from random import Random
from typing import NamedTuple

MOST = 1500
ARMS = 2


class Star(NamedTuple):
    """Each runs from 0 to 1."""

    x: float
    y: float
    size: float


def stars_for(count: int) -> tuple[Star, ...]:
    return _galaxy()[:count]


@cache
def _galaxy() -> tuple[Star, ...]:
    """The first are bright and scattered. The later ones are fainter, and gather into a spiral."""
    random, stars = Random(7827).random, []
    for n in range(MOST):
        far = sqrt(random()) if n < 40 else 0.03 + 0.97 * random() ** 1.15
        spread = 3.2 if n < 40 or random() < 0.16 else 0.75
        turn = 2 * pi * (n % ARMS) / ARMS + 6.4 * sqrt(far) + spread * (random() + random() - 1)
        size = (0.45 + 0.55 * random() ** 2) / (1 + n / 45) ** 0.42
        stars.append(
            Star(round(0.5 + 0.47 * far * cos(turn), 4), round(0.5 + 0.47 * far * sin(turn), 4), round(size, 3))
        )
    return tuple(stars)
