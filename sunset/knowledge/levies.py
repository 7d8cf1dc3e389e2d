"""Requests to recruit: a domain's own, or all of them in the GM's true view."""

from dataclasses import dataclass

from armies.store import LEVIES
from campaign.models import Stronghold
from rulebook.hexes import Hex
from rulebook.realm.levies import Levy
from sunset.knowledge.ledger import keeper, require_treasury
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words.terms import troop_name


@dataclass(frozen=True)
class LevyView:
    key: str
    serial: int
    domain: Banner
    troops: str
    men: int
    stronghold: str
    hex: str
    wages: int
    price: int
    day: int | None
    arrival: str
    """Empty until it is granted."""
    overdue: bool


def known(viewer: Viewer) -> list[Levy]:
    require_treasury(viewer)
    whose = [viewer.domain.serial] if viewer.domain else viewer.domains
    return [levy for levy in LEVIES.load(viewer.campaign) if levy.domain in whose]


def view(viewer: Viewer, levy: Levy) -> LevyView:
    troop = viewer.rules.troops[levy.type]
    return LevyView(
        key=viewer.key("levy", levy.serial),
        serial=levy.serial,
        domain=viewer.banners[levy.domain],
        troops=troop_name(troop),
        men=levy.men,
        stronghold=levy.stronghold,
        hex=viewer.land.name(levy.hex),
        wages=levy.men * troop.wage_gp,
        price=levy.price,
        day=levy.day,
        arrival=viewer.day_name(levy.day) if levy.day else "",
        overdue=levy.day is not None and levy.day < viewer.campaign.day,
    )


def levies(viewer: Viewer) -> list[LevyView]:
    return [view(viewer, levy) for levy in known(viewer)]


def mustering_places(viewer: Viewer) -> dict[Hex, str]:
    """The domain's strongholds, the chief one of each hex."""
    own = Stronghold.objects.filter(domain=keeper(viewer))
    places: dict[Hex, str] = {}
    for each in own.order_by("column", "row", "hidden", "-value", "pk"):
        places.setdefault(Hex(each.column, each.row), each.name)
    return places
