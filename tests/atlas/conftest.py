import shutil

import pytest

from config.atlas import settings as alone
from config.atlas.urls import urls_for
from tests.atlas.reading import SAMPLE, Atlas


@pytest.fixture
def root(tmp_path):
    return shutil.copytree(SAMPLE, tmp_path.resolve() / "data")


@pytest.fixture
def atlas(root, settings, client):
    """As `starkeep atlas` serves a copy of the sample."""
    settings.ROOT_URLCONF, settings.MIDDLEWARE = urls_for(root), alone.MIDDLEWARE
    settings.ALLOWED_HOSTS = [*alone.ALLOWED_HOSTS, "testserver"]
    return Atlas(client, "/api/v1/atlas/")
