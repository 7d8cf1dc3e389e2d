"""A battle's armies as they would go to a table. Only the GM sees them until they do."""

from dataclasses import dataclass

from rulebook.names import MAX_NAME
from rulebook.tabletop.ages.lists import ArmyList
from rulebook.tabletop.book import Book
from rulebook.tabletop.bridge.muster import Array
from sunset.knowledge.battles import stored_fight
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.tabletop.ages_army import ArmyView, army_view
from sunset.knowledge.tabletop.forces import annotated
from sunset.knowledge.viewer import Banner, Viewer
from tabletop.books import book_of
from tabletop.bridging import draft_of, stamp


@dataclass(frozen=True)
class Converted:
    host: int
    domain: Banner
    army: ArmyList
    view: ArmyView
    sent: int
    """How many of the campaign's units go."""
    off_field: int
    """How many did not begin on the field, whether they go or not."""
    points: int


@dataclass(frozen=True)
class Conversion:
    edition: str
    stamp: str
    name: str
    size: int
    scale: int
    reserves: tuple[int, ...]
    sides: tuple[Converted, ...]
    book: Book


def conversion(viewer: Viewer, key: str) -> Conversion:
    """It refuses a battle that cannot go to a table."""
    require_true_view(viewer)
    fight, book = stored_fight(viewer, key), book_of(viewer.user.pk, "ages")
    draft = draft_of(fight)

    def converted(side: int, array: Array) -> Converted:
        host, view = fight.setup.hosts[array.host], army_view(array.army, book, limited=False)
        return Converted(
            host=array.host,
            domain=viewer.banners[host.domain],
            army=array.army,
            view=annotated(view, fight, array, side, known=True),
            sent=sum(len(piece.troops) for each in array.commands for piece in each.pieces),
            off_field=sum(not (troop.on_field or troop.hero) for troop in host.troops),
            points=sum(corps.points for corps in view.corps),
        )

    sides = tuple(converted(side, array) for side, array in enumerate(draft.arrays))
    place = f" · {viewer.at(fight.row.turn).land.name(fight.meeting.hex)}"
    name = " — ".join(side.domain.name for side in sides)[: MAX_NAME - len(place)] + place
    return Conversion(
        fight.edition, stamp(draft), name, draft.size, draft.scale, draft.reserves, sides, book
    )
