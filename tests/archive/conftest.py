import pytest

from tests.archive.archives import files_of
from tests.archive.lived_in import lived_in


@pytest.fixture(scope="package")
def lived():
    """No test changes it."""
    return lived_in(seed=1)


@pytest.fixture(scope="package")
def files(lived):
    return files_of(lived)
