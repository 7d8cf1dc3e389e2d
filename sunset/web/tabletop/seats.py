"""Joining a table by its link, and who sits where."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.models import User
from rulebook.refusal import Refusal
from sunset.knowledge.tabletop.seats import invitation, seating
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.errors import dead_link
from sunset.web.guessing import know_browser
from sunset.web.pages import posted
from sunset.web.sessions import sign_in
from sunset.web.site.forms import NewAccountForm
from sunset.web.tabletop.campaign_sides import sides_page
from sunset.web.tabletop.pages import show, table_page
from sunset.words.refusals import explain
from tabletop import tables
from tabletop.seating import MAX_SEATS, Place, join, leave, move, unseat


@never_cache
def join_page(request: HttpRequest, token: str) -> HttpResponse:
    known = request.user if isinstance(request.user, User) else None
    offer = invitation(token, known)
    if offer is None:
        return dead_link(request)
    if offer.table.mine:
        return redirect("game-table", offer.table.key)
    form, refused = NewAccountForm(None if known else posted(request)), ""
    if request.method == "POST" and (known or form.is_valid()):
        try:
            with transaction.atomic():
                user = known or form.create()
                join(offer.table_id, token, user, _place(request))
        except Refusal as refusal:
            refused = explain(refusal)
        else:
            sign_in(request, user)
            return know_browser(redirect("game-table", offer.table.key), user)
    empty = [str(side) for side, players in offer.table.sides if not players]
    wishes = (request.POST.get("place"), *empty, Place.WATCHING)
    context = {
        "offer": offer.table,
        "free": offer.free,
        "chosen": next(wish for wish in wishes if wish in offer.free),
        "form": form,
        "refused": refused,
    }
    return render(request, "tabletop/join.html", context)


@table_page
def seats_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    if sitter.posting:
        return sides_page(request, sitter)
    errors = []
    if request.method == "POST":
        try:
            return redirect(_change(request, sitter))
        except Refusal as refusal:
            errors = [explain(refusal)]
        sitter = Sitter(sitter.user, sitter.table.key)
    return show(
        request,
        sitter,
        "tabletop/seats.html",
        seating=seating(sitter),
        places=list(Place),
        most=MAX_SEATS,
        errors=errors,
        refused=request.POST.get("do", "") if errors else "",
        name=request.POST.get("name", sitter.table.name),
    )


def _change(request: HttpRequest, sitter: Sitter) -> str:
    """Returns where to go next."""
    table_id, user, sent = sitter.table.pk, sitter.user, request.POST
    match sent.get("do"):
        case "move":
            move(table_id, user, sent.get("who", ""), _place(request))
        case "unseat":
            unseat(table_id, user, sent.get("who", ""))
        case "renew":
            tables.renew_link(table_id, user, sent.get("token", ""))
            messages.success(request, _("The old link no longer works. Here is the new one."))
        case "rename":
            tables.rename_table(table_id, user, sent.get("name", ""))
        case "close" | "reopen" as do:
            tables.set_closed(table_id, user, do == "close")
        case "leave":
            leave(table_id, user)
            messages.success(request, _("You have left the table."))
            return "table-games"
        case "delete":
            tables.delete_table(table_id, user)
            messages.success(request, _("This table has been deleted."))
            return "table-games"
        case _:
            raise Refusal("not-a-choice")
    return request.path


def _place(request: HttpRequest) -> Place:
    try:
        return Place(request.POST.get("place", ""))
    except ValueError:
        raise Refusal("not-a-choice") from None
