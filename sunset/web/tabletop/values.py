"""Open values: a GM enters his own, and those at his tables read them."""

from dataclasses import dataclass
from fractions import Fraction

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.book import OpenValue
from rulebook.tabletop.games import GAMES
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.knowledge.tabletop.values import ValueView, groups, own_groups
from sunset.web.tabletop.pages import own_page, serve, table_page
from sunset.words.refusals import explain
from sunset.words.tabletop import word
from sunset.words.terms import number
from tabletop.books import enter_values


@dataclass(frozen=True)
class Box:
    """One value's field. Unless he changed it, it shows what is stored now."""

    value: ValueView
    typed: str
    change: tuple[str, str] | None = None
    error: str = ""

    @property
    def options(self) -> list[tuple[str, str]]:
        allowed = self.value.allowed
        return [(option, word(allowed.kind, option)) for option in allowed.options]


@own_page
def own_values(request: HttpRequest, user: User, game: str) -> HttpResponse:
    if game not in GAMES:
        raise Http404
    found = [
        (group, [_box(value, request.POST) for value in group.values])
        for group in own_groups(user, game)
    ]
    boxes, error = [box for _group, its in found for box in its], ""
    if any(box.error for box in boxes):
        error = _("Nothing was saved. Mend the values marked below.")
    elif request.method == "POST":
        try:
            enter_values(user, game, {box.value.key: box.change for box in boxes if box.change})
        except Refusal as refusal:
            error = explain(refusal)
        else:
            messages.success(request, _("Saved. These values now count at all your tables."))
            return redirect(request.path)
    shown = [
        {
            "group": group,
            "boxes": its,
            "range": _range(its[0].value.allowed),
            "open": any(box.error or box.change for box in its),
        }
        for group, its in found
    ]
    context = {"game": game, "games": list(GAMES), "groups": shown, "error": error}
    return render(request, "tabletop/own_values.html", context)


@table_page
def table_values(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    def content(sitter: Sitter) -> dict[str, object]:
        return {"groups": groups(sitter.book), "gm": sitter.table.owner.username}

    return serve(request, sitter, "tabletop/values.html", content)


def _box(value: ValueView, sent: QueryDict) -> Box:
    allowed, stored = value.allowed, value.entered
    untouched = Box(value, number(Fraction(stored)) if stored and not allowed.options else stored)
    if value.key not in sent:
        return untouched
    typed, shown = sent.get(value.key, "").strip(), sent.get(f"was-{value.key}", "")
    wanted = allowed.read(typed) if typed else ""
    if wanted is None:
        return Box(value, typed, error=_range(allowed) or _("Choose one of these."))
    return untouched if wanted == shown else Box(value, typed, (shown, wanted))


def _range(allowed: OpenValue) -> str:
    if allowed.options:
        return ""
    ends = {"least": number(allowed.least), "most": number(allowed.most)}
    if allowed.halves:
        return _("From %(least)s to %(most)s, in steps of 0.5.") % ends
    return _("A whole number from %(least)s to %(most)s.") % ends
