"""A person's campaigns, and starting a new one."""

from typing import cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.links import issue_link
from accounts.models import Link, User
from campaign.models import Campaign
from campaign.seats import seat_gm
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from sunset.exchange.archive_reading import MAX_ARCHIVE_BYTES, Archive
from sunset.exchange.founding import found_blank, import_with_invitations, with_free_slug
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import demo_file, demo_scenario
from sunset.exchange.unpacking import unpack_with_invitations
from sunset.knowledge import lobby
from sunset.knowledge.tabletop.seats import sits_at_a_table
from sunset.knowledge.viewer import GM_SIDE
from sunset.web.site.forms import ScenarioForm
from sunset.web.site.founding_forms import FoundingForm
from sunset.words.refusals import explain


def public_address(request: HttpRequest) -> str:
    """Where links that are passed to other people begin."""
    return settings.SUNSET_URL or request.build_absolute_uri("/").rstrip("/")


@login_required
def home(request: HttpRequest) -> HttpResponse:
    """Somebody with one seat lands on its map, and somebody with only tables among them."""
    user = cast(User, request.user)
    seats = lobby.seats_of(user)
    if not seats and not user.acts_as_host and sits_at_a_table(user):
        return redirect("table-games")
    return _open(seats[0]) if len(seats) == 1 else redirect("campaigns")


@login_required
def enter(request: HttpRequest, slug: str) -> HttpResponse:
    for seat in lobby.seats_of(cast(User, request.user)):
        if seat.slug == slug:
            return _open(seat)
    raise Http404


def _open(seat: lobby.SeatView) -> HttpResponse:
    page = "setup" if seat.setting_up and seat.side == GM_SIDE else "map"
    return redirect(page, seat.slug, seat.side)


@never_cache
@login_required
def campaign_list(request: HttpRequest, gm_link: str = "") -> HttpResponse:
    user = cast(User, request.user)
    context = {"seats": lobby.seats_of(user), "vacant": lobby.without_gm(user), "gm_link": gm_link}
    return render(request, "site/campaigns.html", context)


@never_cache
@login_required
def new_campaign(request: HttpRequest) -> HttpResponse:
    if "name" in request.POST:
        return _guided(request)
    demo, refused = "demo" in request.POST, ""
    uploaded = request.method == "POST" and not demo
    form = ScenarioForm(request.POST, request.FILES) if uploaded else ScenarioForm()
    if demo or form.is_valid():
        read = with_free_slug(demo_scenario()) if demo else form.content()
        try:
            if isinstance(read, Archive):
                campaign = unpack_with_invitations(read, cast(User, request.user))
            else:
                campaign = import_with_invitations(read, cast(User, request.user))
        except FaultyFile as faulty:
            form.add_error("file", str(faulty))
        except Refusal as refusal:
            refused = explain(refusal)
        else:
            messages.success(request, _("The campaign is ready. Now invite its players."))
            for note in [] if isinstance(read, Archive) else read.notes[:10]:
                messages.info(request, note)
            return redirect("players", campaign.slug, GM_SIDE)
    guided = FoundingForm(None, cast(User, request.user).timezone)
    context = {"guided": guided, "form": form, "refused": refused, "most": MAX_ARCHIVE_BYTES}
    return render(request, "site/new_campaign.html", context)


def _guided(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    guided = FoundingForm(request.POST, user.timezone)
    if guided.is_valid():
        data = guided.cleaned_data
        rules = rules_for(data["preset"], data["scale"])
        try:
            campaign = found_blank(user, data["name"], guided.schedule(), rules, data["week"])
        except Refusal as refusal:
            guided.add_error(None, explain(refusal))
        else:
            return redirect("setup", campaign.slug, GM_SIDE)
    return render(request, "site/new_campaign.html", {"guided": guided, "form": ScenarioForm()})


@login_required
def demo_download(request: HttpRequest) -> HttpResponse:
    return HttpResponse(demo_file(), content_type="application/json")


@require_POST
@login_required
def invite_gm(request: HttpRequest) -> HttpResponse:
    _require_host(request)
    path = reverse("link", args=[issue_link(Link.Purpose.NEW_ACCOUNT)])
    return campaign_list(request, public_address(request) + path)


@require_POST
@login_required
def take_gm_seat(request: HttpRequest, slug: str) -> HttpResponse:
    host = _require_host(request)
    try:
        seat_gm(get_object_or_404(Campaign, slug=slug).pk, host)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return redirect("campaigns")
    return redirect("map", slug, GM_SIDE)


def _require_host(request: HttpRequest) -> User:
    user = cast(User, request.user)
    if not user.acts_as_host:
        raise Http404
    return user
