"""The pages for things that go wrong. None repeats the address or says what exists."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from rulebook.names import MAX_NAME, fold


def problem(request: HttpRequest, status: int, title: str, advice: str) -> HttpResponse:
    return render(request, "problem.html", {"title": title, "advice": advice}, status=status)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _(
        "The request was too large or came to an address that the site does not know as its own. "
        "If every page says this, the host needs to set SUNSET_URL."
    )
    page = render_to_string("problem.html", {"title": _("Bad request"), "advice": advice})
    return HttpResponse(page, status=400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    advice = _(
        "There is no such page, or it is not yours to see. "
        "If it used to open, ask your GM whether you still have your seat."
    )
    return problem(request, 404, _("Nothing here"), advice)


def server_error(request: HttpRequest) -> HttpResponse:
    # Without the request, since reading its user may be what failed.
    advice = _("Go back and try again. If it keeps happening, tell the host.")
    page = render_to_string("problem.html", {"title": _("Something broke"), "advice": advice})
    return HttpResponse(page, status=500)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = _(
        "Nothing was saved. The page was opened before you last signed in, or cookies are off. "
        "Go back, reload it and send it again."
    )
    return problem(request, 403, _("The page has gone stale"), advice)


def dead_link(request: HttpRequest) -> HttpResponse:
    advice = _("It has been used, has expired or was copied wrong. Ask for a new one.")
    return problem(request, 404, _("This link does not work"), advice)


def too_fast(request: HttpRequest) -> HttpResponse:
    advice = _("The limit is %(most)s requests a minute. Wait a little, then reload this page.")
    response = problem(request, 429, _("Too fast"), advice % {"most": settings.REQUESTS_A_MINUTE})
    response["Retry-After"] = "60"
    return response


def locked_out(request: HttpRequest, *args: Any) -> HttpResponse:
    advice = _("Wait 15 minutes, or ask the host for a sign-in link.")
    return problem(request, 429, _("Too many wrong passwords"), advice)


def attempted_name(request: HttpRequest, credentials: dict[str, str] | None) -> str:
    """The name that wrong passwords are counted against, whatever its letter case."""
    name = (credentials or {}).get("username") or request.POST.get("username", "")
    return fold(name).replace("\0", "")[:MAX_NAME]
