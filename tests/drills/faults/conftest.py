import shutil
from contextlib import closing

import pytest

from tests import services
from tests.conftest import need
from tests.drills.faults import clerk, war
from tests.drills.faults.rig import Rig


@pytest.fixture(scope="package")
def database():
    """Not the one that other tests share, since it gets restarted."""
    need("PostgreSQL", services.postgres_programs())
    with services.postgres() as server:
        yield server


@pytest.fixture(scope="package")
def broker():
    need("Redis", shutil.which("redis-server"))
    with services.redis_server() as server:
        yield server


@pytest.fixture(scope="package")
def _celery_site(tmp_path_factory, database, broker):
    settings = {
        "DATABASE_URL": database.new_database("sunset"),
        "REDIS_URL": f"redis://{services.LOOPBACK}:{broker.port}/0",
    }
    with closing(Rig(tmp_path_factory.mktemp("celery"), **settings)) as rig:
        rig.start_worker()
        rig.ask(clerk.migrate)
        rig.start_beat()
        rig.start_web()
        yield rig


@pytest.fixture
def rig(_celery_site):
    """A web server, a beat and a worker of two processes, on PostgreSQL and Redis."""
    if "worker" not in _celery_site.running:
        _celery_site.start_worker()
    return _celery_site


@pytest.fixture(scope="package")
def undisturbed(_celery_site):
    if "worker" not in _celery_site.running:
        _celery_site.start_worker()
    return war.undisturbed(_celery_site)


@pytest.fixture(scope="package")
def _lone_site(tmp_path_factory):
    with closing(Rig(tmp_path_factory.mktemp("lone"))) as rig:
        rig.ask(clerk.migrate)
        yield rig


@pytest.fixture
def lone(_lone_site):
    """A site on SQLite, with no Celery. The drill starts its server."""
    yield _lone_site
    if "web" in _lone_site.running:
        print(_lone_site.kill("web"))
