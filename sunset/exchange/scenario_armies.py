"""The `armies` of a scenario's domain."""

from dataclasses import replace

from django.utils.translation import gettext as _

from armies.organisation import MAX_OFFICERS
from rulebook.armies import (
    SERIALS_PER_DOMAIN,
    Army,
    Battery,
    Division,
    Officer,
    Rations,
    Temper,
    Unit,
)
from rulebook.hexmap import HexMap
from rulebook.names import fold
from rulebook.plans import Plan, Venture
from rulebook.realm.trains import MAX_ENGINES
from rulebook.roles import check_roles, mend_roles
from rulebook.routes import MAX_WAYPOINTS, plan_march
from rulebook.tables import Rating, Rules
from rulebook.tempers import MAX_LOYALTY, tempered
from rulebook.terms import Foraging, MarchPace, Quarters, Role, Stance
from rulebook.ventures import with_ventures
from sunset.exchange.reading import Node
from sunset.exchange.scenario_heroes import read_hero, read_venture
from sunset.exchange.scenario_map import read_hex, read_land_hex
from sunset.exchange.scenario_sieges import read_duty, read_quarters
from sunset.words.terms import aliases

MAX_ARMIES = 2000
MAX_UNITS = 50_000
MAX_DIVISIONS = 100
MAX_UNITS_IN_ARMY = 4000


def check_units(army: Node, count: int) -> None:
    if count > MAX_UNITS_IN_ARMY:
        army.fail(_("An army may have %(most)s units at most.") % {"most": MAX_UNITS_IN_ARMY})


def waiver_note(army: str) -> str:
    note = _("“%(army)s” has more divisions than its leader's leadership: limit waived.")
    return note % {"army": army}


class ArmyReader:
    """Reads the armies of one domain after another, and keeps count across the file."""

    def __init__(self, land: HexMap, rules: Rules) -> None:
        self.land = land
        self.rules = rules
        self.notes: list[str] = []
        self.last_serial = 0
        self._domain = 0
        self._names: set[str] = set()
        self._armies = self._units = 0
        self._ventures: dict[int, Venture] = {}
        """Of the army being read."""
        self._stances = aliases("stance", Stance)
        self._roles = aliases("role", Role)
        self._troop_names = {
            name: troop.key
            for troop in rules.troops.values()
            for name in (troop.name, troop.name_ru)
        }

    def read(self, node: Node, domain: int) -> list[Army]:
        self._domain, self._names, self.last_serial = domain, set(), domain * SERIALS_PER_DOMAIN
        if not node:
            node.fail(_("This is required, and is missing."))
        return node.each(self._army, most=MAX_ARMIES)

    def _serial(self) -> int:
        self.last_serial += 1
        return self.last_serial

    def _army(self, node: Node) -> Army:
        node.only(
            *("name", "hex", "divisions", "stance", "pace", "route", "leader", "officers"),
            *("foraging", "engines", "lair", "garrison", "tasks"),
        )
        self._armies += 1
        self._ventures = {}
        if self._armies > MAX_ARMIES:
            node.fail(_("A scenario may have %(most)s armies at most.") % {"most": MAX_ARMIES})
        serial, name = self._serial(), node["name"].name()
        if fold(name) in self._names:
            node["name"].fail(_("The domain has another army of this name."))
        self._names.add(fold(name))
        place = read_land_hex(node["hex"], self.land)
        stance = node["stance"].choice(list(Stance), Stance.DEFENSIVE, self._stances)
        divisions = self._divisions(node["divisions"])
        leader = self._leader(node["leader"], divisions)
        waypoints = node["route"].each(lambda item: read_hex(item, self.land), most=MAX_WAYPOINTS)
        pace = MarchPace(node["pace"].choice(list(MarchPace), MarchPace.NORMAL))
        with node["route"].refusals():
            plan = plan_march(place, waypoints, self.land, self.rules)
        over_limit = len(divisions) > leader.leadership
        if over_limit:
            self.notes.append(waiver_note(name))
        army = Army(
            serial=serial,
            domain=self._domain,
            name=name,
            hex=place,
            stance=Stance(stance),
            leader=leader,
            divisions=tuple(divisions),
            staff=tuple(node["officers"].each(self._officer, most=MAX_OFFICERS)),
            order=replace(plan, pace=pace, duty=read_duty(node["tasks"], place, plan)),
            limit_waived=over_limit,
            rations=Rations(foraging=Foraging(node["foraging"].choice(list(Foraging), "none"))),
            quarters=Quarters.LAIR if node["lair"].flag() else read_quarters(node["garrison"]),
            engines=self._engines(node["engines"]),
        )
        return with_ventures(replace(army, plan=Plan(ventures=tuple(self._ventures.values()))))

    def _engines(self, node: Node) -> tuple[Battery, ...]:
        """From an object that has a number for each type."""
        if not node:
            return ()
        node.only(*self.rules.siege.engines)
        counts = (
            Battery(kind, node[kind].number(0, MAX_ENGINES, default=0))
            for kind in sorted(self.rules.siege.engines)
        )
        return tuple(battery for battery in counts if battery.engines)

    def _divisions(self, node: Node) -> list[Division]:
        divisions = node.each(self._division, most=MAX_DIVISIONS, least=1)
        check_units(node, sum(len(division.units) for division in divisions))
        given = [division.roles for division in divisions]
        roles = [
            own or chosen for own, chosen in zip(given, mend_roles(given, self.rules), strict=True)
        ]
        with node.refusals():
            check_roles(roles, self.rules)
        return [replace(d, roles=held) for d, held in zip(divisions, roles, strict=True)]

    def _division(self, node: Node) -> Division:
        node.only("name", "units", "roles", "commander")
        roles = node["roles"].each(self._role, most=len(Role))
        groups = node["units"].each(self._units_of, most=MAX_UNITS_IN_ARMY, least=1)
        return Division(
            serial=self._serial(),
            name=node["name"].name(),
            commander=self._officer(node["commander"] or Node({}, node.path)),
            roles=frozenset(roles),
            units=tuple(unit for group in groups for unit in group),
        )

    def _role(self, node: Node) -> Role:
        return Role(node.choice(list(Role), aliases=self._roles))

    def _units_of(self, node: Node) -> list[Unit]:
        node.only("type", "men", "count", "loyalty", "grumbling")
        kind = node["type"].choice(self.rules.troops, aliases=self._troop_names)
        full = self.rules.full_unit(kind)
        if isinstance(node["men"].value, int) and node["men"].value > full:
            problem = _('A full unit of this type has %(men)s men. For more units, use "count".')
            node["men"].fail(problem % {"men": full})
        men = node["men"].number(1, full, default=full)
        count = node["count"].number(1, MAX_UNITS_IN_ARMY, default=1)
        self._units += count
        if self._units > MAX_UNITS:
            node.fail(_("A scenario may have %(most)s units at most.") % {"most": MAX_UNITS})
        loyalty = node["loyalty"].number(-MAX_LOYALTY, MAX_LOYALTY, default=0)
        temper = Temper(loyalty, node["grumbling"].flag())
        return [tempered(Unit(self._serial(), kind, men), temper) for _index in range(count)]

    def _officer(self, node: Node) -> Officer:
        node.only("name", "leadership", "strategy", "morale", "hero")
        table = self.rules.officers

        def rating(key: str, limits: Rating) -> int:
            return node[key].number(limits.least, limits.most, limits.default)

        officer = Officer(
            serial=self._serial(),
            name=node["name"].name() if node["name"] else "",
            leadership=rating("leadership", table.leadership),
            strategy=rating("strategy", table.strategy),
            morale=rating("morale", table.morale),
            hero=read_hero(node["hero"]),
        )
        if officer.hero:
            given = node["hero"]["venture"]
            if venture := read_venture(given, officer.serial, officer.hero, self.rules):
                self._ventures[officer.serial] = venture
        return officer

    def _leader(self, node: Node, divisions: list[Division]) -> Officer:
        """A leader who has a commander's name is that commander."""
        if not node:
            return divisions[0].commander
        leader = self._officer(node)
        for commander in (division.commander for division in divisions):
            if leader.name and fold(commander.name) == fold(leader.name):
                for key in ("leadership", "strategy", "morale", "hero"):
                    if node[key] and getattr(leader, key) != getattr(commander, key):
                        node[key].fail(_("The commander of this name has another value here."))
                if own := self._ventures.get(leader.serial):
                    own = replace(own, officer=commander.serial)
                    if self._ventures.setdefault(commander.serial, own) != own:
                        node["hero"].fail(_("The commander of this name has another value here."))
                return commander
        return leader
