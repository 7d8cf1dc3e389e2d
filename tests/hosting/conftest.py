import shutil
import uuid

import pytest

from tests import services
from tests.conftest import need
from tests.hosting.site import Site
from tests.support import scenario


@pytest.fixture
def empty_site(tmp_path):
    return Site(tmp_path / "empty")


@pytest.fixture(scope="session")
def _founded(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("founded"))
    site.load(scenario())
    return site


@pytest.fixture
def site(_founded, tmp_path):
    """It holds the campaign `test`, with the accounts `gm`, `west` and `east`."""
    shutil.copytree(_founded.folder, tmp_path / "site")
    return Site(tmp_path / "site")


@pytest.fixture(scope="session")
def postgres():
    need("PostgreSQL", services.postgres_programs())
    with services.postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    return postgres.new_database(uuid.uuid4().hex)


@pytest.fixture
def redis_port():
    need("Redis", shutil.which("redis-server"))
    with services.redis() as port:
        yield port
