"""The ways in: a password, the host's link, a GM's link, or an invitation to a seat."""

from django.contrib.auth import logout
from django.contrib.auth.forms import AuthenticationForm
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from accounts.links import find_link, use_link
from accounts.models import Link, User
from campaign import passes, seats
from rulebook.refusal import Refusal
from sunset.desk.seats import accept
from sunset.knowledge import lobby
from sunset.web.errors import dead_link
from sunset.web.guessing import know_browser
from sunset.web.pages import posted
from sunset.web.sessions import PASS, sign_in
from sunset.web.site.forms import NewAccountForm, SignInForm
from sunset.words.refusals import explain


class SignIn(LoginView):
    template_name = "site/sign_in.html"
    form_class = SignInForm

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        if PASS in self.request.session:  # Django would keep the session, and so its limits.
            logout(self.request)
        return know_browser(super().form_valid(form), form.get_user())


@never_cache
def link_page(request: HttpRequest, token: str) -> HttpResponse:
    link = find_link(token)
    if link is None:
        return dead_link(request)
    if link.user is None:
        return _new_account(request, link)
    if request.method != "POST":
        return render(request, "site/link.html", {"name": link.user.username})
    try:
        use_link(link)
    except Refusal:
        return dead_link(request)
    sign_in(request, link.user)
    return know_browser(redirect("home"), link.user)


@never_cache
def pass_page(request: HttpRequest, token: str) -> HttpResponse:
    """A GM's link, which opens only his campaign."""
    link = passes.find_pass(token)
    if link is None:
        return dead_link(request)
    if request.method != "POST":
        context = {"name": link.user.username, "campaign": link.campaign.name}
        return render(request, "site/link.html", context)
    try:
        passes.use_pass(link)
    except Refusal:
        return dead_link(request)
    sign_in(request, link.user, link.pk)
    return redirect("campaign", link.campaign.slug)


@never_cache
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = seats.find_invitation(token)
    if invitation is None:
        return dead_link(request)
    seat, refused = lobby.offered_seat(invitation), ""
    known = request.user if isinstance(request.user, User) else None
    form = NewAccountForm(None if known else posted(request))
    if request.method == "POST" and (known or form.is_valid()):
        try:
            with transaction.atomic():
                user = known or form.create()
                accept(invitation, user)
        except Refusal as refusal:
            refused = explain(refusal)
        else:
            sign_in(request, user)
            return know_browser(redirect("map", seat.slug, seat.side), user)
    zone = (known and known.timezone) or invitation.campaign.timezone
    context = {"seat": seat, "form": form, "refused": refused, "zone": zone}
    with timezone.override(zone):
        return render(request, "site/join.html", context)


def _new_account(request: HttpRequest, link: Link) -> HttpResponse:
    is_host = link.purpose == Link.Purpose.NEW_HOST
    form = NewAccountForm(posted(request))
    if form.is_valid():
        try:
            with transaction.atomic():
                use_link(link)
                user = form.create(is_host)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            sign_in(request, user)
            return know_browser(redirect("home"), user)
    return render(request, "site/new_account.html", {"form": form, "is_host": is_host})
