"""Signing in, and keeping a session that a GM's link began inside that GM's campaign."""

from collections.abc import Callable
from typing import Any, cast

from django.contrib.auth import login, logout
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from campaign.passes import opened_by
from sunset.knowledge.tabletop.origin import sits_at

PASS = "pass"

OPEN_WHEN_CONFINED = {
    *("home", "campaigns", "campaign", "account", "adopt-zone", "set-language"),
    *("sign-in", "sign-out", "link", "pass", "health", "clock-health"),
}
"""Outside a campaign. Any other route is closed, so a new one is safe until it is listed."""


def sign_in(request: HttpRequest, user: User, pass_id: int | None = None) -> None:
    """Somebody who has his whole account in this browser keeps it."""
    if request.user == user and PASS not in request.session:
        return
    logout(request)
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    if pass_id is not None:
        request.session[PASS] = pass_id


class Confinement:
    """Sets `User.confined_to`, by which `Viewer` and the lobby see only that campaign."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        user = request.user
        if isinstance(user, User) and PASS in request.session:
            user.confined_to = opened_by(request.session[PASS], user)
            if user.confined_to is None:
                logout(request)
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: object, args: object, kwargs: dict[str, Any]
    ) -> HttpResponse | None:
        if PASS not in request.session or "side" in kwargs:
            return None
        if request.resolver_match and request.resolver_match.url_name in OPEN_WHEN_CONFINED:
            return None
        if "table" in kwargs and sits_at(cast(User, request.user), kwargs["table"]):
            return None
        return confined(request)


def confined(request: HttpRequest) -> HttpResponse:
    return render(request, "site/confined.html", status=403)
