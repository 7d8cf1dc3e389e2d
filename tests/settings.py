"""The site's settings, cut off from any real site that this machine's environment names."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="sunset-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
os.environ["SUNSET_DATA_DIR"] = _folder
os.environ["SUNSET_TURN_SECONDS"] = "600"
os.environ["DATABASE_URL"] = os.environ.get("SUNSET_TEST_DATABASE_URL", "")
for _name in ("SUNSET_URL", "REDIS_URL", "SUNSET_DEBUG", "SUNSET_SWEEP_SECONDS"):
    os.environ.pop(_name, None)
for _name in ("SUNSET_TELEGRAM_TOKEN", "SUNSET_EMAIL_URL", "SUNSET_EMAIL_FROM"):
    os.environ.pop(_name, None)
os.environ["SUNSET_TELEGRAM_API"] = os.environ["SUNSET_DISCORD_API"] = "off"

from sunset.settings import *  # noqa: E402, F403
from sunset.settings import DATABASES  # noqa: E402

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file and not memory, so that threads race for it as they do on a real site.
    DATABASES["default"]["TEST"] = {"NAME": os.path.join(_folder, "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or every new test client would list the static files before its first request.
WHITENOISE_AUTOREFRESH = True
REQUESTS_A_MINUTE = 1_000_000
# With none, a task that a test queues would go to whatever RabbitMQ this machine has.
CELERY_BROKER_URL = "memory://"
