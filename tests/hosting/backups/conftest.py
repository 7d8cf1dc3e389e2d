import shutil
import uuid

import pytest

from tests.hosting.backups.support import SECOND_RELEASE, Place, run


@pytest.fixture(autouse=True)
def _any_database(django_db_blocker):
    with django_db_blocker.unblock():
        yield


@pytest.fixture(scope="session")
def _model(tmp_path_factory, django_db_blocker):
    """The second release's backup in an empty data folder, and this release's backup of that."""
    with django_db_blocker.unblock(), Place(tmp_path_factory.mktemp("model")).used() as place:
        run("restore", SECOND_RELEASE)
        run("backup", place.folder / "model.backup")
    return place


@pytest.fixture(scope="session")
def _shared_url(postgres):
    """Each database is hundreds of files, which are slow to delete."""
    return postgres.new_database(uuid.uuid4().hex)


@pytest.fixture
def copy_on(request, tmp_path, _model):
    """Makes a site that holds the campaign `test`, before turn 4."""

    def make(engine):
        if engine == "sqlite":
            return Place(shutil.copytree(_model.folder, tmp_path / engine))
        with Place(tmp_path / engine, request.getfixturevalue("_shared_url")).used() as place:
            run("restore", _model.folder / "model.backup", "--no-backup")
        return place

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
