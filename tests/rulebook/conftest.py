import pytest


@pytest.fixture
def _clean_slate():
    """Replaces the suite's, which needs Django's settings. The rules leave nothing behind."""
