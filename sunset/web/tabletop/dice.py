"""Real dice. An action that needs them is sent again with each throw, until it has enough.

Nothing is stored meanwhile, so giving up half way changes nothing.
"""

from itertools import count, islice

from django.http import HttpRequest

from rulebook.tabletop.hand import DiceWanted
from sunset.knowledge.tabletop.log import readable
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.pages import whole_number

_REAL = "real-dice"
_DIE, _THROWN, _REST = "die", "thrown", "roll-the-rest"


def are_real(request: HttpRequest) -> bool:
    """It is chosen for each browser."""
    return bool(request.session.get(_REAL))


def choose(request: HttpRequest) -> None:
    request.session[_REAL] = request.POST.get("real") == "1"


def rolls(request: HttpRequest) -> bool:
    return _REST in request.POST or not (are_real(request) or _DIE in request.POST)


def typed(request: HttpRequest) -> list[int]:
    """Anything unreadable is a 0, which no die shows."""
    latest = [] if _REST in request.POST else request.POST.getlist(_DIE)
    return [*earlier(request), *(whole_number(text.strip(), 0) for text in latest)]


def earlier(request: HttpRequest) -> list[int]:
    """Those that were typed before this throw."""
    return [whole_number(text, 0) for text in " ".join(request.POST.getlist(_THROWN)).split()]


def asking(
    request: HttpRequest, sitter: Sitter, wanted: DiceWanted, again: bool = False
) -> dict[str, object]:
    """For the page that asks for the next throw, or `again` for one that was mistyped."""
    ours = ("csrfmiddlewaretoken", _DIE, _THROWN)
    thrown = earlier(request) if again else typed(request)
    kept = dict(enumerate(request.POST.getlist(_DIE) if again else (), 1))
    carried = [(n, v) for n, values in request.POST.lists() if n not in ours for v in values]
    lines, places = readable(sitter, (share.line for share in wanted.shares)), count(1)
    rows = [
        (line, [(place, kept.get(place, "")) for place in islice(places, share.dice)])
        for line, share in zip(lines, wanted.shares, strict=True)
    ]
    return {
        "carried": [*carried, (_THROWN, " ".join(map(str, thrown)))],
        "told": readable(sitter, wanted.told),
        "rows": rows,
        "several": sum(share.dice for share in wanted.shares) > 1,
        "sides": wanted.sides,
        "faces": range(1, wanted.sides + 1),
    }
