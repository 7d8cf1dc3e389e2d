"""East has fielded a company and West has not, so its cards and its spotter are secrets."""

from django.urls import reverse

from rulebook.tabletop.shturm.field import Kind, Place
from rulebook.tabletop.shturm.fielding import FieldCompany
from rulebook.tabletop.shturm.landscaping import AddObject
from rulebook.tabletop.shturm.samples import small_platoon
from tests.tabletop.support import BLUE, laid, take
from tests.web.topics.tabletop_awards import CHARACTER
from tests.web.topics.tabletop_company import OWN, THEIRS
from tests.web.visiting import ACCOUNT, OWNER, Visit

TABLE = "f1" * 8
AT_A_TABLE = ("shturm-field", "shturm-table-reference", "shturm-table-cards")
ADMITS = {
    "shturm-reference": ACCOUNT,
    **dict.fromkeys((*AT_A_TABLE, "shturm-cards", "shturm-character-cards"), OWNER),
}


def furnish(campaign, other):
    table = laid("shturm", "The field", key=TABLE, seed="field", token="join-field")
    company = small_platoon()
    company.bunker_spotters = int(other)
    take(table, AddObject(Kind.BUNKER, Place.CENTRE))
    take(table, FieldCompany(1, "A secret garrison" if other else "Blue", company), by=BLUE)


def parts(route, campaign):
    return {"table": TABLE, "roster": OWN, "character": CHARACTER} if route.name in ADMITS else None


def visits(west):
    yield Visit(reverse("shturm-reference"))
    for name in AT_A_TABLE:
        yield Visit(reverse(name, args=[TABLE]) + "?object=1")
    for roster in (OWN, THEIRS):
        yield Visit(reverse("shturm-cards", args=[roster]))
    yield Visit(reverse("shturm-character-cards", args=[CHARACTER]))
