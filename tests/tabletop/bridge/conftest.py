from tests.battles.conftest import campaign, clock, east, gm, key, west  # noqa: F401
