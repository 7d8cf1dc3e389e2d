"""One-time links. Looking at one uses nothing up, since chat apps open links to preview them."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from accounts.models import Link, User
from rulebook.refusal import Refusal

LIFETIME = timedelta(days=7)


def issue_link(purpose: Link.Purpose, user: User | None = None) -> str:
    """A new link's token, which cannot be read back later."""
    token, now = secrets.token_urlsafe(24), timezone.now()
    Link.objects.filter(expires_at__lte=now).delete()
    Link.objects.create(
        purpose=purpose, token_hash=hashed(token), user=user, expires_at=now + LIFETIME
    )
    return token


def find_link(token: str) -> Link | None:
    live = Link.objects.filter(token_hash=hashed(token), expires_at__gt=timezone.now())
    return live.select_related("user").first()


def use_link(link: Link) -> None:
    """Use it up. Of two requests that race, one is refused."""
    same = Link.objects.filter(pk=link.pk)
    if link.purpose == Link.Purpose.NEW_HOST:  # Every start of the server printed another.
        same = Link.objects.filter(purpose=link.purpose)
    if not same.delete()[0]:
        raise Refusal("link-spent")


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
