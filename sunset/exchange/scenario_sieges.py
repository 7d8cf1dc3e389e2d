"""The garrisons and the `sieges` of a scenario."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.armies import Army, Duty, Order
from rulebook.days import WEEK
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.realm import parties, siegecraft
from rulebook.realm.sieges import BESIEGING, DEFENDING, MAX_STORES, Siege
from rulebook.realm.strongholds import Keep
from rulebook.tables import Rules
from rulebook.terms import Quarters, Task
from rulebook.treaties import Treaties
from sunset.exchange.reading import Node, read_all
from sunset.exchange.scenario_map import read_land_hex

MAX_SIEGES = 200
MAX_DAYS = 3650
MAX_STRETCHES = 100_000


def read_quarters(garrison: Node) -> Quarters:
    return Quarters.GARRISON if garrison.flag() else Quarters.FIELD


def read_duty(node: Node, place: Hex, order: Order) -> Duty | None:
    """An army's `tasks`, for where its route ends."""
    known = (*BESIEGING, *DEFENDING)
    given = node.each(lambda item: item.choice(known), most=len(known))
    tasks = tuple(task for task in Task if task in given)
    if len(set(tasks) & set(DEFENDING)) > 1:
        node.fail(_("A garrison does one thing at a time. Choose one."))
    if set(tasks) & set(BESIEGING) and set(tasks) & set(DEFENDING):
        node.fail(_("An army cannot both besiege a stronghold and defend it."))
    return Duty(order.route[-1] if order.route else place, tasks) if tasks else None


def read_sieges(
    top: Node,
    land: HexMap,
    rules: Rules,
    domains: Mapping[str, int],
    keeps: Sequence[Keep],
    armies: Sequence[Army],
) -> list[Siege]:
    """`domains` has their serials by name. They have been read, and found sound."""
    ranked = sorted(keeps, key=lambda keep: (keep.hidden, -keep.value))
    reader = _Reader(land, rules, domains, {keep.hex: keep for keep in reversed(ranked)}, armies)
    nodes = top["domains"].each(
        lambda domain: domain["armies"].each(lambda army: army, most=len(armies)),
        most=len(domains),
    )
    listed = [node for own in nodes for node in own]
    by_path = {node.path: army for node, army in zip(listed, armies, strict=True)}
    read_all(listed, lambda node: reader.check(node, by_path[node.path]))
    return top["sieges"].each(reader.siege, most=MAX_SIEGES)


class _Reader:
    def __init__(
        self,
        land: HexMap,
        rules: Rules,
        domains: Mapping[str, int],
        keeps: Mapping[Hex, Keep],
        armies: Sequence[Army],
    ) -> None:
        self.land, self.rules, self.domains, self.keeps = land, rules, domains, keeps
        self.armies = armies
        self._places: set[Hex] = set()

    def check(self, node: Node, army: Army) -> None:
        keep, duty = self.keeps.get(army.hex), army.order.duty
        if node["garrison"].flag():
            if army.quarters is Quarters.LAIR:
                node["garrison"].fail(_("An army cannot be both a garrison and in a dungeon."))
            if keep is None or keep.domain != army.domain:
                node["garrison"].fail(_("Its domain has no stronghold in this army's hex."))
        if duty and (duty.hex not in self.keeps or army.quarters is Quarters.LAIR):
            node["tasks"].fail(_("This army's route does not bring it to a stronghold."))

    def siege(self, node: Node) -> Siege:
        node.only("hex", "besieger", "days", "stores", "lines", "mine")
        place, rules = read_land_hex(node["hex"], self.land), self.rules
        if place not in self.keeps:
            node["hex"].fail(_("There is no stronghold in this hex."))
        if place in self._places:
            node["hex"].fail(_("There is another siege in this hex."))
        self._places.add(place)
        keep, table = self.keeps[place], rules.siege.blockade
        feet = node["lines"].number(0, MAX_STRETCHES * table.stretch_feet, default=0)
        usual = siegecraft.stores_for(keep, 0, rules)
        most_mined = rules.siege.mine.work_gp * siegecraft.can_be_mined(keep)
        siege = Siege(
            hex=place,
            besieger=self.domains[node["besieger"].choice(self.domains)],
            since=1 - node["days"].number(1, MAX_DAYS, default=1),
            blockaded=True,
            stores=node["stores"].number(0, MAX_STORES, default=usual),
            line_work=Fraction(feet * table.stretch_gp, table.stretch_feet),
            mine_work=node["mine"].number(0, most_mined, default=0),
        )
        here = [army for army in self.armies if army.hex == place]
        found = parties.standing(siege, keep, here, Treaties(), rules)
        if found is None:
            node["besieger"].fail(_("It must be another domain, with an army in this hex."))
        return replace(found, weeks=(1 - found.since) // WEEK * found.blockaded)
