"""Who and what the GM may put into a fight on its own."""

from collections import Counter
from dataclasses import dataclass

from rulebook.forays.ground import FLANKS, FRONT, MOST_REARS, GoingRound, Ground, Kind, Place, rear
from rulebook.forays.setup import MOST_BANDS, MOST_MEN, Band, Setup
from rulebook.forays.sheets import Reach, Sheet
from rulebook.refusal import Refusal

MOST_STOREYS = 30
MOST_MORALE = 6
MOST_TURNS = 10_000
"""Fighters times rounds. It bounds the log, and how long a fight can hold the campaign."""


@dataclass(frozen=True, slots=True)
class Monster:
    """One of the GM's own. It is stored."""

    serial: int
    name: str
    sheet: Sheet
    morale: int | None = None
    """With None it never tests."""


def usual_start(sheet: Sheet, side: int, ground: Ground) -> Place:
    """The first rear, if there is one, for a hero or a monster whose first weapon shoots."""
    shoots = sheet.weapons[0].reach is not Reach.MELEE
    return rear(side) if shoots and ground.rears(side) else FRONT


def check_lineup(setup: Setup) -> None:
    _check_ground(setup.ground)
    for side in (0, 1):
        men = sum(band.men for band in setup.bands if band.side == side)
        if not men:
            raise Refusal("lineup-empty-side", side=side + 1)
        if men > MOST_MEN:
            raise Refusal("lineup-too-many-men", side=side + 1, count=men, most=MOST_MEN)
    if len(setup.bands) > MOST_BANDS:
        raise Refusal("lineup-too-many-bands", most=MOST_BANDS)
    men = sum(band.men for band in setup.bands)
    if men * setup.rounds > MOST_TURNS:
        raise Refusal("lineup-too-long", count=men, most=MOST_TURNS // men)
    heroes: Counter[tuple[int | None, int]] = Counter()
    for band in setup.bands:
        _check_start(band, setup.ground)
        if band.officer is not None:
            heroes[band.domain, band.officer] += band.men
            if heroes[band.domain, band.officer] > 1:
                raise Refusal("lineup-hero-twice", name=band.name)


def _check_ground(ground: Ground) -> None:
    if sum((ground.corridor, ground.room, ground.indoors is not None)) > 1:
        raise Refusal("ground-of-two-kinds")
    if ground.indoors is not None and not 1 <= ground.indoors <= MOST_REARS:
        raise Refusal("ground-rears", most=MOST_REARS)
    if ground.going_round is GoingRound.FULL:
        _require_place(FLANKS[0], ground)
    for feature in ground.features:
        _require_place(feature.place, ground)
        if feature.cover and feature.place.kind is not Kind.REAR:
            raise Refusal("ground-cover-in-rears")
        if not 0 <= feature.storey <= MOST_STOREYS:
            raise Refusal("ground-storeys", most=MOST_STOREYS)
    if len({feature.place for feature in ground.features}) < len(ground.features):
        raise Refusal("ground-position-twice")
    if ground.lift and not any(feature.storey for feature in ground.features):
        raise Refusal("ground-lift-alone")


def _check_start(band: Band, ground: Ground) -> None:
    _require_place(band.start, ground)
    if band.start.is_rear_of(1 - band.side):
        raise Refusal("lineup-in-enemy-rear")


def _require_place(place: Place, ground: Ground) -> None:
    """The refusal names the ground that rules it out."""
    if ground.has(place):
        return
    if ground.room:
        raise Refusal("ground-room")
    if place.kind is Kind.REAR and ground.dead_end == place.side:
        raise Refusal("ground-dead-end", side=place.side + 1)
    if ground.corridor:
        raise Refusal("ground-corridor")
    if place in FLANKS:
        raise Refusal("ground-no-flanks")
    raise Refusal("ground-too-few-rears", most=ground.rears(place.side), number=place.number)
