"""Starkeep inside this process, on a temporary database. Import this before anything that needs Django."""

import atexit
import os
import tempfile
from contextlib import ExitStack

from config.cli import prepare

_stack = ExitStack()
atexit.register(_stack.close)
os.environ.pop("DATABASE_URL", None)
os.environ.update(
    DJANGO_SETTINGS_MODULE="config.settings",
    STARKEEP_URL="http://testserver",
    STARKEEP_DATA_DIR=_stack.enter_context(tempfile.TemporaryDirectory()),
)
prepare("benchmark", _stack)
