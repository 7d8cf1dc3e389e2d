"""The page on which a player writes an army list."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from rulebook.tabletop.ages.lists import ArmyList
from sunset.knowledge.tabletop.ages_army import surcharges
from sunset.knowledge.tabletop.ages_pricing import pricing
from sunset.knowledge.tabletop.rosters import own_roster
from sunset.web.pages import whole_number
from sunset.web.tabletop.ages.army_editor import Editor
from sunset.web.tabletop.pages import own_page
from tabletop.rosters import editing


@own_page
def builder(request: HttpRequest, user: User, roster: str) -> HttpResponse:
    shown, book = own_roster(user, roster, ArmyList)
    editor = Editor(request, shown.record, book, {"edition": shown.edition})
    edition = whole_number(request.POST.get("edition"), -1)
    if editor.save(editing(user, roster, edition, ArmyList)):
        return redirect(editor.address)
    context = {
        "roster": shown,
        "editor": editor,
        "pricing": pricing(user, roster),
        "surcharges": surcharges(book),
    }
    return render(request, "tabletop/ages/builder.html", context)
