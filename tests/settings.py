"""The real settings, on an embedded PostgreSQL in a temporary folder."""

import os
import tempfile
from pathlib import Path

from config.postgres.server import APP, OWNER, Cluster

DATA_DIR = Path(tempfile.mkdtemp(prefix="starkeep-tests-")).resolve()
for _name in [name for name in os.environ if name.startswith("STARKEEP_") and name != "STARKEEP_POSTGRES_BIN"]:
    del os.environ[_name]
for _name in ("EMAIL_URL", "REDIS_URL", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"):
    os.environ.pop(_name, None)
os.environ.update(
    SECRET_KEY="for-tests", DATABASE_URL=Cluster(DATA_DIR).url(APP), DATABASE_OWNER_URL=Cluster(DATA_DIR).url(OWNER)
)

from config.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
ACCOUNT_RATE_LIMITS = False
