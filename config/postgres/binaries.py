"""PostgreSQL's programs."""

import os
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from config import packages

NEWEST_MAJOR = "18"


def program(name: str, major: str) -> Path:
    if chosen := os.environ.get("STARKEEP_POSTGRES_BIN"):
        if not Path(chosen, name).exists():
            raise ImproperlyConfigured(f"STARKEEP_POSTGRES_BIN is {chosen}, which has no {name}.")
        return Path(chosen).resolve() / name
    if folder := packages.bin_dir("postgresql", major):
        return folder / name
    raise ImproperlyConfigured(
        f"could not install PostgreSQL {major}. With no network, set STARKEEP_POSTGRES_BIN to the bin folder of an "
        "installed one."
    )
