from tests.battles.conftest import campaign, key  # noqa: F401
from tests.web.conftest import clock, east, gm, west  # noqa: F401
