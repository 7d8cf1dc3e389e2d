"""The site's settings in a drill's processes: a quick clock, no mail, and the saboteur."""

from sunset.settings import *  # noqa: F403
from sunset.settings import CELERY_BEAT_SCHEDULE, INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.drills.faults.saboteur.Saboteur"]
CELERY_BEAT_SCHEDULE["sweep"]["schedule"] = 0.25
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
