"""At one table East has fielded a secret company and West none. At another the fight is on."""

from django.urls import reverse

from rulebook import codec
from rulebook.tabletop.shturm.fielding import FieldCompany
from tests.tabletop.shturm.fighting import SQUAD, TANK, company, fight
from tests.tabletop.support import BLUE, laid, take
from tests.web.visiting import OWNER, Visit

WAITING, FIGHTING = "5a" * 8, "5b" * 8
ROUTES = ("shturm-sheet", "shturm-attack", "shturm-units", "shturm-morale")
ADMITS = dict.fromkeys(ROUTES, OWNER)
TICKED = f"?u=0-1&u=1-1&u=1-{TANK}&group={SQUAD}"


def furnish(campaign, other):
    waiting = laid("shturm", "Waiting", key=WAITING, seed="waiting", token="join-waiting")
    secret = company(["sniper-rifle"], name="A secret tank", armour_mm=100) if other else company()
    take(waiting, FieldCompany(1, "A secret company" if other else "Blue", secret), by=BLUE)
    seed, state = "a secret seed" if other else "fighting", codec.dump(fight())
    laid("shturm", "Fighting", key=FIGHTING, seed=seed, token="join-fighting", state=state)


def parts(route, campaign):
    return {"table": FIGHTING} if route.name in ROUTES else None


def visits(west):
    for name in ROUTES:
        yield Visit(reverse(name, args=[FIGHTING]) + TICKED)
    for name in ("shturm-sheet", "table-log"):
        yield Visit(reverse(name, args=[WAITING]))
    shot = {"do": "attack", "moment": "fielding", "side": 0, "attackers": 1, "targets": TANK}
    yield Visit(reverse("shturm-attack", args=[WAITING]) + TICKED, shot)
    yield Visit(reverse("shturm-units", args=[WAITING]) + TICKED)
