import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.utils import timezone, translation

from accounts.models import User
from sunset.web import errors

Handler = Callable[[HttpRequest], HttpResponse]


def reader_preferences(get_response: Handler) -> Handler:
    """Answer in the person's own language and time zone, once he has chosen them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user if isinstance(request.user, User) else None
        if user and user.language:
            translation.activate(user.language)
        with timezone.override(user.timezone if user and user.timezone else None):
            return get_response(request)

    return middleware


def rate_limit(get_response: Handler) -> Handler:
    """Refuse an account, or a stranger's address, that asks far faster than a person could."""

    def middleware(request: HttpRequest) -> HttpResponse:
        who = request.user.pk or request.META.get("REMOTE_ADDR")
        key = f"requests:{who}:{int(time.time() // 60)}"
        cache.add(key, 0, timeout=120)
        if cache.incr(key) > settings.REQUESTS_A_MINUTE:
            return errors.too_fast(request)
        return get_response(request)

    return middleware
