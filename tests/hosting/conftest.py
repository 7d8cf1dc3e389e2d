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
def _migrated(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("migrated"))
    site.run("migrate")
    return site


@pytest.fixture
def bare_site(_migrated, tmp_path):
    """It has its tables, which are slow to make, and nothing in them."""
    return Site(shutil.copytree(_migrated.folder, tmp_path / "bare"))


@pytest.fixture(scope="session")
def _founded(_migrated, tmp_path_factory):
    site = Site(shutil.copytree(_migrated.folder, tmp_path_factory.mktemp("founded") / "site"))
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
