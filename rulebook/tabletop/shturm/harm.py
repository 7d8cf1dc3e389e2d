"""What hits do to men, vehicles and structures."""

from fractions import Fraction

from rulebook.tabletop.book import Book
from rulebook.tabletop.hand import SIDES, Hand
from rulebook.tabletop.shturm import prices
from rulebook.tabletop.shturm.arms import LIGHT, PROOF_FROM, Arm, pierce_key
from rulebook.tabletop.shturm.classes import armour_class
from rulebook.tabletop.shturm.field import Kind
from rulebook.tabletop.shturm.listing import listed
from rulebook.tabletop.shturm.lists import Fitting
from rulebook.tabletop.shturm.state import Health
from rulebook.tabletop.shturm.structures import HOUSE_WOUNDS_AT, Structure
from rulebook.tabletop.shturm.throws import Trial, Verdict, defence_bonuses, throw
from rulebook.tabletop.shturm.units import Attacker, Flyer, Hull, Model, Trooper, Troops

ACTIVE_ARMOUR = "lasting.active-armour"


def wound(man: Trooper, verdict: Verdict, hand: Hand, by: Attacker | None = None) -> None:
    """Apply a wound test, or a critical hit."""
    if man.gone or verdict is Verdict.FAILURE:
        return
    wounds = 1 + (man.state.health is Health.WOUNDED)
    if verdict is not Verdict.CRITICAL and wounds < hand.book.whole("wounds.fatal"):
        man.state.health, man.state.deeds.wounded = Health.WOUNDED, True
        hand.tell("shturm-wounded", who=man.title)
        return
    man.state.health = Health.KILLED
    hand.tell("shturm-slain" if verdict is Verdict.CRITICAL else "shturm-killed", who=man.title)
    _credit(by, man, hand.book)


def is_proof(hull: Hull, arm: Arm) -> bool:
    """Not even a 20 destroys it."""
    return arm in LIGHT and armour_class(hull.vehicle) >= PROOF_FROM


def deflects(hull: Hull, book: Book) -> bool:
    """It has active armour that is not yet used up."""
    cards = hull.vehicle.fittings.count(Fitting.ACTIVE_ARMOUR)
    return hull.state.deflected < cards * int(book.basis(ACTIVE_ARMOUR).value)


def hardiness_key(machine: Hull | Flyer) -> str:
    if isinstance(machine, Flyer):
        return "hardiness.aircraft"
    return "hardiness.gun" if machine.towed else "hardiness.vehicle"


def strike_machine(
    machine: Hull | Flyer, arm: Arm, verdict: Verdict, hand: Hand, by: Attacker
) -> None:
    """Apply a hit."""
    if machine.gone:
        return
    if isinstance(machine, Hull):
        breaks = verdict is Verdict.TRACK and machine.tracked and not is_proof(machine, arm)
        if breaks and not machine.state.track:
            machine.state.track = True
            hand.tell("shturm-track-broken", who=machine.title)
        if _withstands(machine, arm, verdict, hand):
            return
    if verdict is Verdict.CRITICAL:
        hand.tell("shturm-blown-up", who=machine.title)
    else:
        machine.state.damage += 1
        most = hand.book.whole(hardiness_key(machine))
        if machine.state.damage < most:
            hand.tell("shturm-damaged", who=machine.title, damage=machine.state.damage, most=most)
            return
        hand.tell("shturm-destroyed", who=machine.title)
    machine.state.destroyed = True
    _credit(by, machine, hand.book)
    if isinstance(machine, Hull) and not machine.towed:
        _bail_out(machine, hand)


def damage_structure(structure: Structure, damage: int, hand: Hand) -> None:
    """Raise its damage to this, with all that follows for the men inside."""
    inside, kind, harm = occupants(structure), structure.built.kind, structure.record()
    harm.damage = min(damage, structure.falls_at)
    hand.tell("shturm-damaged", who=structure.title, damage=harm.damage, most=structure.falls_at)
    if structure.gone:
        hand.tell("shturm-trench-gone", what=structure.title)
        for man in inside:
            man.state.inside = None
    elif structure.fallen:
        hand.tell("shturm-ruined", what=structure.title)
        _bury(inside, hand)
    elif kind is Kind.HOUSE and harm.damage == HOUSE_WOUNDS_AT:
        # The source has them all "count as wounded", so this is no second wound.
        for man in (man for man in inside if man.state.health is Health.FIT):
            man.state.health, man.state.deeds.wounded = Health.WOUNDED, True
            hand.tell("shturm-wounded", who=man.title)


def raze(house: Structure, hand: Hand) -> None:
    inside = occupants(house)
    house.record().razed = True
    hand.tell("shturm-razed", what=house.title)
    if inside:
        hand.tell("shturm-razed-on-men")
    _bury(inside, hand)
    for man in inside:
        man.state.inside = None


def occupants(structure: Structure) -> list[Trooper]:
    """Of both sides."""
    men = (man for side in SIDES for man in Troops(structure.fight, side).men.values())
    return [man for man in men if man.state.inside == structure.serial and not man.gone]


def _withstands(hull: Hull, arm: Arm, verdict: Verdict, hand: Hand) -> bool:
    armour, book = armour_class(hull.vehicle), hand.book
    if is_proof(hull, arm):
        hand.tell("shturm-proof", who=hull.title, armour=armour)
    elif verdict is Verdict.CRITICAL:
        return False
    elif book.whole(pierce_key(arm)) < armour:
        hand.tell("shturm-not-pierced", who=hull.title, armour=armour)
    elif deflects(hull, book):
        book.whole(ACTIVE_ARMOUR)
        hull.state.deflected += 1
        hand.tell("shturm-deflected", who=hull.title)
    else:
        return False
    return True


def _bail_out(hull: Hull, hand: Hand) -> None:
    tests = {man: throw(Trial.WOUND, defence_bonuses(man, hand.book)) for man in hull.aboard}
    if tests:
        hand.tell("shturm-bail-out")
    for test in dict.fromkeys(tests.values()):
        men = [man for man in tests if tests[man] == test]
        for man, verdict in zip(men, test.roll(hand, listed(men), len(men)), strict=True):
            wound(man, verdict, hand)


def _bury(men: list[Trooper], hand: Hand) -> None:
    for man in men:
        man.state.health = Health.KILLED
        hand.tell("shturm-killed", who=man.title)


def _credit(by: Attacker | None, victim: Model, book: Book) -> None:
    """The ground for the award of +1 attack in a vehicle is its commander's."""
    if isinstance(by, Hull) and not by.towed and by.commander:
        deeds = by.commander.state.deeds
        deeds.vehicles += isinstance(victim, Hull)
        deeds.dearest = max(deeds.dearest, _price(victim, book))
        deeds.own_price = _price(by, book)


def _price(model: Model, book: Book) -> Fraction:
    if isinstance(model, Trooper):
        return prices.of_man(model.man, book).total
    if isinstance(model, Hull):
        return prices.of_vehicle(model.vehicle, book).total
    return prices.of_aircraft(model.aircraft, book).total
