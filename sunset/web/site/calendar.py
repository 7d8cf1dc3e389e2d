"""A person's deadlines as an iCalendar feed, and his hold on its address."""

from datetime import UTC, datetime, timedelta
from typing import cast

import icalendar
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import feeds
from accounts.models import User
from accounts.people import settle_language
from sunset.knowledge.deadlines import Deadline, deadlines_of
from sunset.web.site.campaigns import public_address

REFRESH = timedelta(hours=1)


def feed_links(request: HttpRequest, user: User) -> dict[str, str]:
    token = feeds.token_of(user) if user.confined_to is None else None
    if token is None:
        return {}
    address = public_address(request) + reverse("calendar", args=[token])
    return {"address": address, "webcal": "webcal:" + address.partition(":")[2]}


@require_POST
@login_required
def change_address(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    if "close" in request.POST:
        feeds.close_feed(user)
        messages.success(request, _("The calendar is turned off."))
    elif "replace" in request.POST:
        feeds.replace_feed(user)
        messages.success(request, _("The old address no longer works. Subscribe to the new one."))
    else:
        feeds.open_feed(user)
        settle_language(user, translation.get_language() or "")
        return redirect(reverse("account") + "#calendar")
    return redirect("account")


@never_cache
@require_safe
def feed(request: HttpRequest, token: str) -> HttpResponse:
    owner = feeds.owner_of(token)
    if owner is None:
        raise Http404
    language = owner.language or settings.LANGUAGE_CODE
    with translation.override(language):
        calendar = _calendar(deadlines_of(owner), public_address(request))
    headers = {"Content-Language": language, "X-Robots-Tag": "noindex"}
    content = calendar.to_ical()
    return HttpResponse(content, "text/calendar; charset=utf-8", headers=headers)


def _calendar(deadlines: list[Deadline], site: str) -> icalendar.Calendar:
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Sunset Lands//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    for standard_or_older in ("name", "x-wr-calname"):
        calendar.add(standard_or_older, _("Sunset Lands"))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH), {"VALUE": "DURATION"})
    calendar.add("x-published-ttl", icalendar.vDuration(REFRESH))
    # A calendar with nothing in it is not valid, and there may be no deadline.
    calendar.add_component(_universal_time())
    for deadline in deadlines:
        calendar.add_component(_event(deadline, site))
    return calendar


def _event(deadline: Deadline, site: str) -> icalendar.Event:
    link = site + reverse("campaign", args=[deadline.slug])
    title = _("%(campaign)s: turn %(turn)s is due")
    note = _("Give your orders before this time.")
    if not deadline.coming:
        note = _("By the schedule. It may move if an earlier turn does.")
    event = icalendar.Event()
    # A copy of a campaign, imported under another slug, has the same keys.
    event.add("uid", f"{deadline.key}.{deadline.slug}@sunset-lands")
    event.add("dtstamp", timezone.now())
    event.add("dtstart", deadline.at.astimezone(UTC))
    # The library turns these two characters into a line break, unless something parts them.
    name = deadline.campaign.replace("\\N", "\\\N{WORD JOINER}N")
    event.add("summary", title % {"campaign": name, "turn": deadline.turn})
    # No name goes here, since some calendars read a description as HTML.
    event.add("description", f"{note}\n{link}")
    event.add("url", link)
    event.add("transp", "TRANSPARENT")
    return event


def _universal_time() -> icalendar.Timezone:
    always = icalendar.TimezoneStandard()
    always.add("dtstart", datetime(1970, 1, 1))  # noqa: DTZ001 (the format wants no zone here)
    always.add("tzoffsetfrom", timedelta())
    always.add("tzoffsetto", timedelta())
    zone = icalendar.Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(always)
    return zone
