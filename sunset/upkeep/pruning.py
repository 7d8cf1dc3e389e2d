"""Deleting what has expired. Nothing relies on it: whoever reads these rows checks their age."""

from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Link
from campaign import uploads
from campaign.models import Invitation, Pass, Upload


def wanted() -> bool:
    return any(rows.exists() for rows in _expired())


def prune() -> None:
    for rows in _expired():
        rows.delete()


def _expired() -> list[QuerySet[Any]]:
    now = timezone.now()
    return [
        Session.objects.filter(expire_date__lte=now),
        Link.objects.filter(expires_at__lte=now),
        Invitation.objects.filter(expires_at__lte=now),
        # One that has been used stands for the session that it began.
        Pass.objects.filter(expires_at__lte=now, used_at=None),
        Upload.objects.filter(made_at__lt=now - uploads.LIFETIME),
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME),
    ]
