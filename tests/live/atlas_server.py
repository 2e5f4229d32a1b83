"""A real `starkeep atlas`."""

import os
import subprocess
import sys
from contextlib import contextmanager


@contextmanager
def atlas_of(folder, **environment):
    """Gives its address."""
    command = [sys.executable, "-m", "config", "atlas", str(folder), "--port", "0"]
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            said = process.stdout.readline()
            assert said.startswith("The Atlas is at http://127.0.0.1:"), said
            yield said.split()[-1]
        finally:
            process.terminate()
    assert process.returncode == 0
