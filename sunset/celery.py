"""The Celery app: `celery -A sunset worker` and `celery -A sunset beat`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "sunset.settings")

app = Celery("sunset", include=["sunset.turns.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
