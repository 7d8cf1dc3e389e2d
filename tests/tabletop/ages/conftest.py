from tests.web.conftest import clock  # noqa: F401
