"""Files that wait between their preview and their import."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign, Upload
from rulebook.refusal import Refusal

LIFETIME = timedelta(days=1)


def keep_upload(campaign: Campaign, kind: str, name: str, content: bytes) -> str:
    """Gives its token. It takes the place of the campaign's last upload of this kind."""
    stale = Q(made_at__lt=timezone.now() - LIFETIME)
    Upload.objects.filter(stale | Q(campaign=campaign, kind=kind)).delete()
    return Upload.objects.create(
        campaign=campaign, kind=kind, name=name[:255], content=content
    ).token


def kept_upload(campaign: Campaign, kind: str, token: str) -> Upload:
    fresh = Upload.objects.filter(made_at__gte=timezone.now() - LIFETIME)
    rows = fresh.filter(campaign=campaign, kind=kind)
    upload = rows.filter(token=token).first() if token.isprintable() else None
    if upload is None:
        raise Refusal("upload-gone")
    return upload


def drop_upload(campaign: Campaign, kind: str) -> None:
    Upload.objects.filter(campaign=campaign, kind=kind).delete()
