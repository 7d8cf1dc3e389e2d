"""One's armies and companies. Each is written on its own game's page."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from rulebook.names import MAX_NAME
from rulebook.refusal import Refusal
from rulebook.tabletop.games import GAMES
from sunset.knowledge.tabletop.rosters import RosterEntry, roster_entries
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.pages import whole_number
from sunset.web.tabletop.pages import own_page
from sunset.web.tabletop.way_back import forget_table, remember_table, remembered_table
from sunset.words.refusals import explain
from sunset.words.tabletop import word
from tabletop import rosters


@own_page
def lists_page(request: HttpRequest, user: User) -> HttpResponse:
    sitter, entries, error = _table(request, user), roster_entries(user), ""
    if request.method == "POST":
        try:
            if request.POST.get("do") == "new":
                return _new(request, user, sitter)
            _change(request, user, sitter, entries)
            return redirect(request.get_full_path())
        except Refusal as refusal:
            error = explain(refusal)
    games = [
        {
            "code": game,
            "route": f"{game}-list",
            "lists": [entry for entry in entries if entry.game == game],
            "samples": [(code, word(f"{game}-sample", code)) for code in GAMES[game].samples],
        }
        for game in ([sitter.table.game] if sitter else GAMES)
    ]
    context = {
        "games": games,
        "gm": sitter.table.owner.username if sitter else user.username,
        "for_table": sitter is not None,
        "had": len(entries),
        "most": rosters.MAX_ROSTERS,
        "error": error,
        "sent": request.POST.dict(),
    }
    return render(request, "tabletop/lists.html", context)


def _table(request: HttpRequest, user: User) -> Sitter | None:
    """The one that the address names, or else the one that he came from."""
    left = remembered_table(request)
    key = request.GET.get("table") or (left[0] if left else "")
    if not key.isalnum():
        forget_table(request)
        return None
    try:
        sitter = Sitter(user, key)
    except Http404:
        return None
    remember_table(request, key)
    return sitter


def _new(request: HttpRequest, user: User, sitter: Sitter | None) -> HttpResponse:
    game, sample = request.POST.get("game", ""), request.POST.get("sample", "")
    if game not in GAMES or (sample and sample not in GAMES[game].samples):
        raise Refusal("not-a-choice")
    unnamed = word(f"{game}-sample", sample) if sample else word("new-list", game)
    record = GAMES[game].samples.get(sample, GAMES[game].roster)()
    if sitter and sitter.table.game == game:
        record = GAMES[game].for_table(record, sitter.state)
    roster = rosters.new_roster(
        user,
        game,
        request.POST.get("name", "").strip() or unnamed[:MAX_NAME],
        record,
        sitter.table.owner_id if sitter else None,
        _had(request),
    )
    return redirect(f"{game}-list", roster.key)


def _change(
    request: HttpRequest, user: User, sitter: Sitter | None, entries: list[RosterEntry]
) -> None:
    do, name = request.POST.get("do"), request.POST.get("name", "")
    entry = next((each for each in entries if each.key == request.POST.get("list")), None)
    if entry is None:
        raise Refusal("list-gone")
    if do == "rename":
        rosters.rename_roster(user, entry.key, name)
    elif do == "copy":
        if name.strip() in ("", entry.name):
            name = _("%(name)s (copy)") % {"name": entry.name[: MAX_NAME - 10]}
        rosters.copy_roster(user, entry.key, name, _had(request))
    elif do == "reprice":
        rosters.reprice_roster(user, entry.key, sitter.table.owner_id if sitter else user.pk)
    elif do == "delete":
        rosters.delete_roster(user, entry.key)
    else:
        raise Refusal("not-a-choice")


def _had(request: HttpRequest) -> int:
    return whole_number(request.POST.get("had"), rosters.MAX_ROSTERS)
