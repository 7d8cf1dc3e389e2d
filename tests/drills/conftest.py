"""A drill gives its figures to pytest's `record_property`, and the long form prints them."""

from tests.hosting.conftest import postgres, postgres_url  # noqa: F401
