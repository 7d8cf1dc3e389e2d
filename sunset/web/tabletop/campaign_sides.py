"""What a campaign battle's table has in place of the seats page: who is who, and the guests."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rulebook.refusal import Refusal
from sunset.knowledge.tabletop.forces import sides_at
from sunset.knowledge.tabletop.origin import origin
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.pages import show
from sunset.words.refusals import explain
from tabletop import guests

_SIDES = {"0": 0, "1": 1, "neutral": None}


def sides_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    errors = []
    if request.method == "POST":
        try:
            return redirect(_change(request, sitter))
        except Refusal as refusal:
            errors = [explain(refusal)]
    template = "tabletop/bridge/sides.html"
    return show(request, sitter, template, sides=sides_at(sitter), errors=errors)


def _change(request: HttpRequest, sitter: Sitter) -> str:
    """Returns where to go next."""
    table_id, sent, battle = sitter.table.pk, request.POST, origin(sitter)
    if not (sitter.actor.referee and sitter.posting and battle):
        raise Refusal("table-referee-only")
    match sent.get("do"):
        case "move" if (place := sent.get("place", "")) in _SIDES:
            guests.take_side(table_id, sitter.posting, sitter.user, _SIDES[place])
        case "unseat":
            guests.dismiss(table_id, sitter.user, sent.get("who", ""))
        case "renew":
            guests.renew_link(table_id, sent.get("token", ""))
            messages.success(request, _("The old link no longer works. Here is the new one."))
        case "delete":
            guests.delete_table(table_id)
            messages.success(request, _("This table has been deleted."))
            return battle.address or "home"
        case _:
            raise Refusal("not-a-choice")
    return request.path
