"""Changes to a company as it is written. They may leave it illegal, but never too large."""

from collections.abc import Iterator
from itertools import count
from typing import TypeAlias, TypeVar

from msgspec.structs import replace

from rulebook.refusal import Refusal
from rulebook.tabletop.log import Term
from rulebook.tabletop.shturm import checks
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Fitting,
    Man,
    Plane,
    Platoon,
    Rank,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.names import HEADQUARTERS

Part: TypeAlias = Man | Squad | Platoon | Vehicle | Aircraft
P = TypeVar("P", bound=Part)

FULL = max(checks.PARTS_OF_UNIT)
FIRST_SIGN = 101

# A draft may pass the rules' sizes by this much, so that men and squads can be moved about.
MAX_IN_GROUP = 20
MAX_SQUADS = 5
MAX_PLATOONS = 5


def parts(company: Company) -> Iterator[Part]:
    yield from company.men()
    yield from company.squads
    yield from company.platoons
    yield from company.vehicles
    yield from company.aircraft


def find(company: Company, serial: int, kind: type[P]) -> P:
    for part in parts(company):
        if part.serial == serial and isinstance(part, kind):
            return part
    raise Refusal("shturm-part-gone")


def groups(company: Company) -> dict[int, list[Man]]:
    """Every staff, squad and crew, by the serial of what it belongs to."""
    found = {HEADQUARTERS: company.staff}
    for platoon in company.platoons:
        found[platoon.serial] = platoon.staff
        found |= {squad.serial: squad.men for squad in platoon.squads}
    return found | {vehicle.serial: vehicle.crew for vehicle in company.vehicles}


def group(company: Company, serial: int) -> list[Man]:
    if (men := groups(company).get(serial)) is None:
        raise Refusal("shturm-part-gone")
    return men


def place_of(company: Company, man: Man) -> int:
    return next(serial for serial, men in groups(company).items() if man in men)


def alike(men: list[Man]) -> list[list[Man]]:
    """Those who differ only by their serial, together."""
    found: dict[object, list[Man]] = {}
    for man in men:
        kit = (man.rank, frozenset(man.weapons), man.speciality, man.mount)
        found.setdefault((kit, man.name, man.character), []).append(man)
    return list(found.values())


def fellows(company: Company, man: Man) -> list[Man]:
    """He and those like him in his squad, staff or crew."""
    return next(like for like in alike(group(company, place_of(company, man))) if man in like)


def enlist(company: Company, place: int, pattern: Man, number: int = 1) -> None:
    """Only the first has the pattern's name and character."""
    men = group(company, place)
    _post(men, replace(pattern, serial=company.next_serial()))
    for _other in range(number - 1):
        _post(men, _twin(company, pattern))


def one_more(company: Company, man: Man) -> None:
    _post(group(company, place_of(company, man)), _twin(company, man))


def one_fewer(company: Company, man: Man) -> None:
    remove(company, fellows(company, man)[-1])


def refit(company: Company, man: Man, pattern: Man, place: int, everyone: bool = False) -> None:
    """With `everyone`, those like him change too, but they take no name or character."""
    source, target = group(company, place_of(company, man)), group(company, place)
    for old in fellows(company, man) if everyone else [man]:
        new = replace(pattern, serial=old.serial, weapons=list(pattern.weapons))
        if old is not man:
            new.name = new.character = ""
        if source is target and new.rank is old.rank:
            source[source.index(old)] = new
        else:
            source.remove(old)
            _post(target, new)


def add_squad(company: Company, privates: int, weapon: Weapon) -> Squad:
    """A sergeant and his privates."""
    men = [Man(company.next_serial(), Rank.SERGEANT, [Weapon.SUBMACHINE_GUN])]
    men += [Man(company.next_serial(), weapons=[weapon]) for _private in range(privates)]
    return _station(company, Squad(company.next_serial(), men=men))


def copy_squad(company: Company, squad: Squad) -> Squad:
    men = [_twin(company, man) for man in squad.men]
    return _station(company, Squad(company.next_serial(), "", men, squad.experienced))


def move_squad(company: Company, squad: Squad, platoon: Platoon | None) -> None:
    """With no platoon, to a new one."""
    if platoon is None or squad not in platoon.squads:
        (old,) = (each for each in company.platoons if squad in each.squads)
        old.squads.remove(squad)
        (platoon or _new_platoon(company)).squads.append(squad)
        _drop_empty_platoons(company)
        _appoint(company)


def add_vehicle(company: Company, pattern: Vehicle) -> Vehicle:
    sign = pattern.sign or free_sign(company)
    company.vehicles.append(replace(pattern, serial=company.next_serial(), sign=sign))
    return company.vehicles[-1]


def copy_vehicle(company: Company, vehicle: Vehicle) -> Vehicle:
    """With a sign of its own, and without the force's one plough."""
    crew = [_twin(company, man) for man in vehicle.crew]
    fittings = [each for each in vehicle.fittings if each is not Fitting.MINE_PLOUGH]
    return add_vehicle(company, replace(vehicle, sign="", crew=crew, fittings=fittings))


def add_aircraft(company: Company, kind: Plane) -> Aircraft:
    company.aircraft.append(Aircraft(company.next_serial(), kind, sign=free_sign(company)))
    return company.aircraft[-1]


def free_sign(company: Company) -> str:
    taken = {each.sign for each in company.vehicles} | {each.sign for each in company.aircraft}
    return next(str(number) for number in count(FIRST_SIGN) if str(number) not in taken)


def remove(company: Company, part: Part) -> None:
    """With everything that is in it."""
    if isinstance(part, Man):
        group(company, place_of(company, part)).remove(part)
    for platoon in company.platoons:
        platoon.squads = [each for each in platoon.squads if each is not part]
    company.platoons = [each for each in company.platoons if each is not part]
    company.vehicles = [each for each in company.vehicles if each is not part]
    company.aircraft = [each for each in company.aircraft if each is not part]
    _drop_empty_platoons(company)


def check_size(company: Company) -> None:
    """To be called after every change, before it is saved."""
    for refusal in checks.oversize(company):
        raise refusal
    sizes = (
        ("group", max(map(len, groups(company).values())), MAX_IN_GROUP),
        ("squads", max((len(each.squads) for each in company.platoons), default=0), MAX_SQUADS),
        ("platoons", len(company.platoons), MAX_PLATOONS),
    )
    for what, size, most in sizes:
        if size > most:
            raise Refusal("shturm-list-limit", what=Term("shturm-limit", what), most=most)


def _twin(company: Company, man: Man) -> Man:
    return Man(company.next_serial(), man.rank, list(man.weapons), man.speciality, man.mount)


def _post(men: list[Man], man: Man) -> None:
    """Next to those like him, or else last of his rank."""
    ranks = list(Rank)
    like = [at for at, each in enumerate(men) if len(alike([each, man])) == 1]
    above = [at for at, each in enumerate(men) if ranks.index(each.rank) >= ranks.index(man.rank)]
    men.insert(max(like or above, default=-1) + 1, man)


def _station(company: Company, squad: Squad) -> Squad:
    """In the smallest platoon. If all are full, it forms a new one with the last squad."""
    smallest = min(reversed(company.platoons), key=lambda each: len(each.squads), default=None)
    if smallest is None or len(smallest.squads) >= FULL:
        partner = [smallest.squads.pop()] if smallest else []
        smallest = _new_platoon(company)
        smallest.squads = partner
    smallest.squads.append(squad)
    _appoint(company)
    return squad


def _new_platoon(company: Company) -> Platoon:
    company.platoons.append(Platoon(company.next_serial()))
    return company.platoons[-1]


def _appoint(company: Company) -> None:
    """An officer with a pistol for each staff that is needed and empty."""
    staffs = [(company.staff, Rank.CAPTAIN)] if checks.is_company(company) else []
    if checks.has_platoons(company):
        staffs += [(platoon.staff, Rank.LIEUTENANT) for platoon in company.platoons]
    for staff, rank in staffs:
        if not staff:
            staff.append(Man(company.next_serial(), rank, [Weapon.PISTOL]))


def _drop_empty_platoons(company: Company) -> None:
    company.platoons = [each for each in company.platoons if each.squads or each.staff]
