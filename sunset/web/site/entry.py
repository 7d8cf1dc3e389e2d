"""The ways in: a password, a one-time link, or an invitation to a domain."""

from django.contrib.auth import login
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.links import find_link, use_link
from accounts.models import Link, User
from campaign import seats
from rulebook.refusal import Refusal
from sunset.knowledge import lobby
from sunset.web.errors import dead_link
from sunset.web.pages import posted
from sunset.web.site.forms import NewAccountForm, SignInForm
from sunset.words.refusals import explain


class SignIn(LoginView):
    template_name = "site/sign_in.html"
    form_class = SignInForm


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
    _sign_in(request, link.user)
    return redirect("home")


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
                seats.accept(invitation, user)
        except Refusal as refusal:
            refused = explain(refusal)
        else:
            _sign_in(request, user)
            return redirect("map", seat.slug, seat.side)
    return render(request, "site/join.html", {"seat": seat, "form": form, "refused": refused})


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
            _sign_in(request, user)
            return redirect("home")
    return render(request, "site/new_account.html", {"form": form, "is_host": is_host})


def _sign_in(request: HttpRequest, user: User) -> None:
    if request.user != user:
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
