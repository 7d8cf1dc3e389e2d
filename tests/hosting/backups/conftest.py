import shutil
import uuid

import psycopg
import pytest

from tests.hosting.backups.support import SECOND_RELEASE, Place, run


@pytest.fixture(autouse=True)
def _any_database(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture(scope="session")
def _sqlite_model(tmp_path_factory, django_db_blocker):
    with django_db_blocker.unblock(), Place(tmp_path_factory.mktemp("model")).used() as place:
        run("restore", SECOND_RELEASE)
    return place


@pytest.fixture(scope="session")
def _postgres_model(tmp_path_factory, django_db_blocker, postgres):
    place = Place(tmp_path_factory.mktemp("model"), postgres.new_database(uuid.uuid4().hex))
    with django_db_blocker.unblock(), place.used():
        run("restore", SECOND_RELEASE)
    return place


@pytest.fixture
def copy_on(request, tmp_path):
    """Makes a site that holds the second release's backup: the campaign `test`, before turn 4."""

    def make(engine):
        model, name = request.getfixturevalue(f"_{engine}_model"), uuid.uuid4().hex
        shutil.copytree(model.folder, tmp_path / name)
        if engine == "sqlite":
            return Place(tmp_path / name)
        server, original = request.getfixturevalue("postgres"), model.url.rpartition("/")[2]
        with psycopg.connect(server.url("postgres"), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}" TEMPLATE "{original}"')
        return Place(tmp_path / name, server.url(name))

    return make


@pytest.fixture(params=["sqlite", "postgres"])
def either(request, copy_on):
    with copy_on(request.param).used() as place:
        yield place


@pytest.fixture
def here(copy_on):
    with copy_on("sqlite").used() as place:
        yield place


@pytest.fixture
def file(tmp_path):
    return tmp_path / "site.backup"
