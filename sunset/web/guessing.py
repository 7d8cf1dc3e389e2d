"""How many wrong passwords django-axes allows one name from one address, while they are recent.

A limit for a name, whatever the address, would let anybody lock its owner out. So a name that is
being guessed at first gets fewer tries from each address, which never stops the right password
from a new one. And a browser in which its owner has signed in before is exempt.
"""

import ipaddress

from axes.models import AccessAttempt
from django.conf import settings
from django.db.models import Q, Sum
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User
from sunset.web.errors import attempted_name

TRIES = 10
ONE_TRY_AFTER = 20
"""Wrong passwords for a name, from all addresses."""
NO_TRY_AFTER = 100
"""The same, or from one address for all names."""

COOKIE = "known"


def tries_allowed(request: HttpRequest, credentials: dict[str, str] | None) -> int:
    name = attempted_name(request, credentials)
    if constant_time_compare(request.COOKIES.get(COOKIE, ""), _proof(name)):
        return TRIES
    recent = AccessAttempt.objects.filter(
        attempt_time__gte=timezone.now() - settings.AXES_COOLOFF_TIME
    )
    wrong = recent.aggregate(
        name=Sum("failures_since_start", filter=Q(username=name), default=0),
        address=Sum("failures_since_start", filter=Q(ip_address=address_of(request)), default=0),
    )
    if max(wrong.values()) >= NO_TRY_AFTER:
        return 0
    return 1 if wrong["name"] >= ONE_TRY_AFTER else TRIES


def address_of(request: HttpRequest) -> str | None:
    """Under IPv6 one subscriber has a whole /64, so that counts as one address."""
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return None
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return str(address)


def know_browser(response: HttpResponse, user: User) -> HttpResponse:
    """Mark the browser as one in which he has had his whole account. The mark lets nobody in."""
    response.set_cookie(
        COOKIE,
        _proof(user.folded_name),
        max_age=settings.SESSION_COOKIE_AGE,
        path=reverse("sign-in"),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Strict",
    )
    return response


def _proof(folded_name: str) -> str:
    return salted_hmac(__name__, folded_name, algorithm="sha256").hexdigest()
