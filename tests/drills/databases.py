"""Moving this process to a database that a drill has started."""

import os
from contextlib import contextmanager
from unittest.mock import patch

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connections
from django.db.utils import load_backend

from sunset import environment


@contextmanager
def connected_to(url):
    """The database is migrated, and what is stored in it is committed."""
    with patch.dict(os.environ, DATABASE_URL=url):
        wanted = {"default": environment.database(settings.DATA_DIR)}
    config, before = connections.configure_settings(wanted)["default"], connections["default"]
    connections["default"] = load_backend(config["ENGINE"]).DatabaseWrapper(config, "default")
    try:
        call_command("migrate", verbosity=0)
        yield
    finally:
        connections["default"].close()
        connections["default"] = before
        ContentType.objects.clear_cache()
