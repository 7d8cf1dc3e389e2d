"""Who may be attacked, with what, and who must be spotted first."""

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm.arms import (
    ANTI_AIRCRAFT,
    AT_ARMS_LENGTH,
    LOBBED,
    MINES,
    Arm,
    harmed_by,
)
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.listing import joined
from rulebook.tabletop.shturm.lists import Fitting, Speciality
from rulebook.tabletop.shturm.structures import Structure
from rulebook.tabletop.shturm.units import (
    Attacker,
    Battery,
    Flyer,
    Hull,
    Model,
    Target,
    Trooper,
    require_able,
    require_present,
)

_WALLED = (Kind.HOUSE, Kind.BUNKER)


def require_reach(attacker: Attacker, arm: Arm, target: Target, book: Book) -> None:
    if (arm in AT_ARMS_LENGTH or arm is Arm.SPOT) and not isinstance(target, Trooper):
        raise Refusal("shturm-men-only", arm=arm.term)
    if isinstance(attacker, Trooper) and arm in (*AT_ARMS_LENGTH, Arm.CHARGE):
        _require_outside_vehicle(attacker)
    if isinstance(target, Structure):
        return _require_harms(attacker, arm, target, book)
    require_present(target)
    if isinstance(target, Flyer):
        if arm not in ANTI_AIRCRAFT:
            raise Refusal("shturm-anti-aircraft-only")
    elif arm is Arm.ANTI_AIR_MISSILE:
        raise Refusal("shturm-aircraft-only")
    elif isinstance(target, Trooper):
        _require_exposed(attacker, arm, target)
    elif arm in MINES and Fitting.MINE_PLOUGH in target.vehicle.fittings:
        raise Refusal("shturm-ploughs", who=target.title)
    return None


def must_spot(attacker: Attacker, arm: Arm, target: Target) -> bool:
    """By our ruling a man who is spotted stays so, for the whole side, until the turn ends."""
    if not isinstance(target, Trooper) or arm in (*AT_ARMS_LENGTH, *MINES):
        return False
    shelter = target.shelter
    if shelter is None or shelter.kind is Kind.TRENCH or _together(attacker, target):
        return False
    return target.state.spotted != target.troops.fight.turn


def require_catchable(attacker: Attacker, man: Trooper) -> None:
    """By fragments."""
    require_present(man)
    _require_outside_vehicle(man)
    if man.shelter and man.shelter.kind is Kind.BUNKER and not _together(attacker, man):
        raise Refusal("shturm-bunker-proof", who=man.title)


def has_radio(unit: Model) -> bool:
    """A spotter's card serves as one, for its vehicle or bunker and for the men inside."""
    if isinstance(unit, Trooper):
        post = unit.shelter
        posted = post is not None and post.kind is Kind.BUNKER and post.built.spotter == unit.side
        carried = unit.hull is not None and has_radio(unit.hull)
        return unit.man.speciality is Speciality.RADIO or posted or carried
    return isinstance(unit, Hull) and Fitting.SPOTTER in unit.vehicle.fittings


def require_sight(attacker: Attacker, arm: Arm, spotter: Model | None) -> None:
    """With no spotter the attacker sees for himself. One with no radio is within speech."""
    if spotter is None:
        if isinstance(attacker, Battery):
            raise Refusal("shturm-strike-needs-radio")
        return
    require_able(spotter)
    if arm not in LOBBED:
        raise Refusal("shturm-needs-sight", arm=arm.term)
    if spotter is attacker or isinstance(spotter, Flyer):
        raise Refusal("shturm-no-spotter", who=spotter.title)
    if isinstance(attacker, Battery) and not has_radio(spotter):
        raise Refusal("shturm-strike-needs-radio")


def _together(attacker: Attacker, target: Trooper) -> bool:
    """Under one roof, where nothing limits fire."""
    inside = isinstance(attacker, Trooper) and attacker.state.inside == target.state.inside
    return inside and target.shelter is not None and target.shelter.kind in _WALLED


def _require_outside_vehicle(man: Trooper) -> None:
    if man.enclosed:
        raise Refusal("shturm-in-vehicle", who=man.title)


def _require_exposed(attacker: Attacker, arm: Arm, target: Trooper) -> None:
    _require_outside_vehicle(target)
    if arm is Arm.ANTI_TANK_MINE:
        raise Refusal("shturm-mine-for-vehicles")
    kind = target.shelter.kind if target.shelter else None
    if arm in AT_ARMS_LENGTH:
        if isinstance(attacker, Trooper):
            walled = attacker.shelter is not None and attacker.shelter.kind in _WALLED
            if (walled or kind in _WALLED) and not _together(attacker, target):
                raise Refusal("shturm-wall-between", who=target.title)
    elif not _together(attacker, target):
        if kind is Kind.BUNKER and not (
            arm in (Arm.SNIPER_RIFLE, Arm.SPOT) and target.fired_lately
        ):
            raise Refusal("shturm-bunker-proof", who=target.title)
        if kind is Kind.HOUSE and not target.fired_lately and arm not in MINES:
            raise Refusal("shturm-quiet-in-house", who=target.title)
        if kind is Kind.TRENCH and not target.fired_lately and arm not in MINES:
            raise Refusal("shturm-quiet-in-trench", who=target.title)
    if arm is Arm.SPOT and not must_spot(attacker, arm, target):
        raise Refusal("shturm-in-plain-sight", who=target.title)


def _require_harms(attacker: Attacker, arm: Arm, target: Structure, book: Book) -> None:
    if target.gone:
        raise Refusal("shturm-structure-gone", what=target.title)
    if not (harmful := harmed_by(target.kind, book)):
        raise Refusal("shturm-cover-unharmed", what=target.title)
    if arm not in harmful:
        added = Term("shturm-arm", "cannon-7-added")
        arms = joined([(added if each is Arm.CANNON_7 else each.term,) for each in harmful], ",")
        raise Refusal("shturm-cannot-harm", what=target.title, arms=arms)
    quiet = 1 - attacker.side not in target.harm.fought_from
    if target.kind is Kind.HOUSE and quiet and arm is not Arm.CHARGE:
        raise Refusal("shturm-quiet-house", what=target.title)
