"""The Players page: seats, invitations and sign-in links."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from campaign.locking import Act
from campaign.seats import Offer
from rulebook.refusal import Refusal
from sunset.desk import seats
from sunset.knowledge.gm.seating import Bench, Person, seating
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, show, whole_number
from sunset.web.site.campaigns import public_address
from sunset.words.refusals import explain

LONGEST_STAND_IN_DAYS = 366


@dataclass(frozen=True)
class Asked:
    """A button pressed on one bench."""

    request: HttpRequest
    viewer: Viewer
    act: Act
    bench: Bench

    @property
    def serial(self) -> int:
        if self.bench.standing is None:
            raise Http404
        return self.bench.standing.serial

    @property
    def person(self) -> Person:
        for person in self.bench.people:
            if person.key == self.request.POST.get("seat"):
                return person
        raise Refusal("seat-gone")

    @property
    def until(self) -> datetime:
        return end_of_day(self.request.POST.get("until", ""), self.viewer.campaign.schedule.zone)

    @property
    def open_to_players(self) -> bool:
        return "open" in self.request.POST


def end_of_day(typed: str, zone: ZoneInfo) -> datetime:
    try:
        day = forms.DateField().clean(typed)
    except forms.ValidationError:
        raise Refusal("last-day-unreadable") from None
    if not 0 <= (day - timezone.localdate(timezone=zone)).days <= LONGEST_STAND_IN_DAYS:
        raise Refusal("last-day-out-of-range")
    return datetime.combine(day, time(23, 59, 59), zone)


@campaign_page
def players_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method != "POST":
        return _page(request, viewer, link=request.session.pop(_link_key(viewer), None))
    benches = {bench.key: bench for bench in seating(viewer).benches}
    bench = benches.get(request.POST.get("domain", ""))
    button = next((name for name in BUTTONS if name in request.POST), None)
    if bench is None or button is None:
        raise Http404
    act = viewer.act(whole_number(request.POST.get("turn"), 0))
    try:
        done = BUTTONS[button](Asked(request, viewer, act, bench))
    except Refusal as refusal:
        viewer.refresh()
        return _page(request, viewer, refused=explain(refusal), sent=request.POST.dict())
    if done:
        messages.success(request, done)
    if not viewer.campaign.seats.filter(user=viewer.user, is_gm=True).exists():
        return redirect("campaigns")
    return go(viewer, "players", query="" if done else f"#{bench.key}")


def _page(request: HttpRequest, viewer: Viewer, **context: object) -> HttpResponse:
    zone = viewer.campaign.schedule.zone
    today = timezone.localdate(timezone=zone)
    days = {"first": today, "last": today + timedelta(days=LONGEST_STAND_IN_DAYS), "zone": zone.key}
    context |= {"seating": seating(viewer), "site": public_address(request), "days": days}
    return show(request, viewer, "gm/players.html", **context)


def _link_key(viewer: Viewer) -> str:
    """A new link waits in the session for one redirect, so that a reload does not replace it."""
    return f"link:{viewer.campaign.pk}"


def _invite(asked: Asked) -> None:
    if asked.bench.standing:
        seats.invite_first_player(asked.act, asked.serial)
    elif asked.bench.key == "gms":
        seats.invite(asked.act, Offer(is_gm=True, open_to_players=asked.open_to_players))
    else:
        seats.invite(asked.act, Offer())


def _share(asked: Asked) -> None:
    seats.invite(asked.act, Offer(asked.serial))


def _stand_in(asked: Asked) -> None:
    offer = Offer(asked.serial, until=asked.until, open_to_players=asked.open_to_players)
    seats.invite(asked.act, offer)


def _withdraw(asked: Asked) -> None:
    """The one named or, if none is, all of the bench's."""
    named = asked.request.POST["withdraw"]
    tokens = [each.token for each in asked.bench.invitations if named in ("", each.token)]
    seats.withdraw(asked.act, tokens)


def _unseat(asked: Asked) -> str:
    person = asked.person
    seats.remove(asked.act, person.seat)
    if person.role == "gm":
        return _("The GM is out. Open invitations and his sign-in links no longer work.")
    if person.role == "spectator":
        return _("The spectator is out.")
    return _("The player is out. The domain's orders stand.")


def _replace(asked: Asked) -> None:
    clear = asked.request.POST.get("orders") == "clear"
    seats.replace_player(asked.act, asked.person.seat, clear)


def _move_end(asked: Asked) -> None:
    seats.set_end(asked.act, asked.person.seat, asked.until)


def _keep_on(asked: Asked) -> None:
    seats.set_end(asked.act, asked.person.seat, None)


def _link(asked: Asked) -> None:
    token = seats.make_link(asked.act, asked.viewer.user, asked.person.seat)
    address = public_address(asked.request) + reverse("pass", args=[token])
    asked.request.session[_link_key(asked.viewer)] = {"seat": asked.person.key, "address": address}


def _end_links(asked: Asked) -> str:
    seats.end_links(asked.act, asked.person.seat)
    return _("The links are cancelled.")


BUTTONS: dict[str, Callable[[Asked], str | None]] = {
    "invite": _invite,
    "share": _share,
    "stand-in": _stand_in,
    "withdraw": _withdraw,
    "unseat": _unseat,
    "replace": _replace,
    "move-end": _move_end,
    "keep-on": _keep_on,
    "link": _link,
    "end-links": _end_links,
}
