"""The builder's one-tap changes. A button sends a verb and what it acts on: `more 12`."""

from django.http import QueryDict

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm import building, checks
from rulebook.tabletop.shturm.lists import Company, Man, Plane, Squad, Vehicle, Weapon
from sunset.web.pages import whole_number

SQUAD_ARMS = (Weapon.RIFLE, Weapon.SUBMACHINE_GUN)
PRIVATES = range(3, checks.MOST_IN_SQUAD)
CARDS = {"smoke": "smoke", "strikes": "strike", "bunker_spotters": "spotter"}
"""The fields of a company that count cards, and their rows of `card-price`."""


def press(company: Company, sent: QueryDict) -> str:
    """Returns the id of the part of the page to come back to."""
    verb, _space, what = sent.get("do", "").partition(" ")
    number = whole_number(what, -1)
    match verb:
        case "more" | "fewer" if what in CARDS:
            step = 1 if verb == "more" else -1
            setattr(company, what, max(getattr(company, what) + step, 0))
            return "cards"
        case "more" | "fewer":
            man = building.find(company, number, Man)
            place = building.place_of(company, man)
            (building.one_more if verb == "more" else building.one_fewer)(company, man)
            return f"part-{place}"
        case "squad" if number in PRIVATES and sent.get("arms") in SQUAD_ARMS:
            return f"part-{building.add_squad(company, number, Weapon(str(sent['arms']))).serial}"
        case "aircraft" if what in list(Plane):
            return f"part-{building.add_aircraft(company, Plane(what)).serial}"
        case "copy" | "experience" | "remove":
            return _on_part(company, verb, number)
    raise Refusal("not-a-choice")


def _on_part(company: Company, verb: str, serial: int) -> str:
    match verb, next((each for each in building.parts(company) if each.serial == serial), None):
        case "copy", Squad() as squad:
            serial = building.copy_squad(company, squad).serial
        case "copy", Vehicle() as vehicle:
            serial = building.copy_vehicle(company, vehicle).serial
        case "experience", Squad() | Vehicle() as unit:
            unit.experienced = not unit.experienced
        case "remove", part if part:
            building.remove(company, part)
        case _:
            raise Refusal("shturm-part-gone")
    return f"part-{serial}"
