"""A scenario file, read and checked without touching the database. See docs/scenarios.md."""

import re
import secrets
from dataclasses import dataclass
from importlib.resources import files

from django.utils.translation import gettext as _

from accounts.people import time_zones
from campaign.maps import Label
from rulebook.armies import Army
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.names import fold
from rulebook.realm.dungeons import Dungeon
from rulebook.realm.estates import Estate
from rulebook.realm.money import MAX_GOLD
from rulebook.realm.sieges import Siege
from rulebook.realm.strongholds import Keep, Material, Works
from rulebook.tables import DEFAULT_PRESET, DEFAULT_SCALE, Rules, presets, rules_for
from rulebook.terms import TurnPace
from sunset.exchange.reading import Faults, Node, parse_json
from sunset.exchange.scenario_armies import ArmyReader
from sunset.exchange.scenario_dungeons import read_dungeons
from sunset.exchange.scenario_estates import ESTATE_KEYS, read_estate
from sunset.exchange.scenario_map import MAX_HEXES, read_hex, read_land_hex, read_map
from sunset.exchange.scenario_sieges import read_sieges

FORMAT = "sunset-scenario/1"
MAX_DOMAINS = 100
MAX_STRONGHOLDS = 1000
OPTIONS = ("supply", "treasury")

SLUG = re.compile(r"[A-Za-z0-9_-]{1,50}")
_COLOUR = re.compile(r"#([0-9a-f]{3}){1,2}")
PALETTE = (
    *("#b5442e", "#2f6690", "#3f7d3a", "#7b4b94", "#c98a12", "#1f8a8a"),
    *("#b23a78", "#5a4a3a", "#4956b8", "#d1621f", "#6f7d1f", "#44505c"),
)


@dataclass(frozen=True)
class StrongholdPlan:
    name: str
    hex: Hex
    value: int
    hidden: bool
    works: Works


@dataclass(frozen=True)
class DomainPlan:
    serial: int
    name: str
    player: str | None
    colour: str
    hexes: list[Hex]
    estate: Estate | None
    strongholds: list[StrongholdPlan]
    armies: list[Army]
    last_serial: int
    gold: int
    secret: bool


@dataclass(frozen=True)
class Scenario:
    slug: str
    name: str
    gm: str | None
    timezone: str
    rules: Rules
    pace: TurnPace
    options: dict[str, bool]
    dice_seed: str
    week: int
    land: HexMap
    labels: list[Label]
    domains: list[DomainPlan]
    dungeons: list[Dungeon]
    sieges: list[Siege]
    notes: list[str]
    """What the GM should know about how the file was read."""


def demo_file() -> bytes:
    return (files("sunset.exchange") / "demo.json").read_bytes()


def demo_scenario() -> Scenario:
    return read_scenario(demo_file())


def read_scenario(content: bytes) -> Scenario:
    """Raises `FaultyFile` with the place and the cause of each fault."""
    top = parse_json(content)
    top.keys()
    if not top or top["format"].value != FORMAT:
        top.fail(_('This is not a scenario: it must have "format": "%s".') % FORMAT)
    top.only(
        *("format", "slug", "name", "map", "domains", "gm", "timezone"),
        *("rules", "scale", "pace", "options", "dice_seed", "week", "dungeons", "sieges"),
    )
    faults = Faults()
    slug = faults.attempt(lambda: _slug(top["slug"]), "")
    name = faults.attempt(top["name"].name, "")
    gm = faults.attempt(top["gm"].name, "") if top["gm"] else None
    zone = faults.attempt(lambda: top["timezone"].choice(time_zones(), "UTC"), "")
    preset = faults.attempt(lambda: top["rules"].choice(presets(), DEFAULT_PRESET), DEFAULT_PRESET)
    pace = faults.attempt(lambda: top["pace"].choice(list(TurnPace), TurnPace.WEEKLY), "")
    options: dict[str, bool] = faults.attempt(lambda: _options(top["options"]), {})
    seed = faults.attempt(lambda: _seed(top["dice_seed"]), "")
    week = faults.attempt(lambda: top["week"].number(1, 100_000, default=1), 1)
    with faults.last():  # Nothing further can be judged without the scale and the map's size.
        rules = rules_for(preset, top["scale"].choice(rules_for().scales, DEFAULT_SCALE))
        land, labels = read_map(top["map"], rules, faults)
        reader = _DomainReader(land, rules)
        domains = top["domains"].each(reader.read, most=MAX_DOMAINS, least=1)
        dungeons = read_dungeons(top, land, {plan.name: plan.serial for plan in domains})
        sieges = _sieges(top, land, rules, domains)
    return Scenario(
        slug=slug,
        name=name,
        gm=gm,
        timezone=zone,
        rules=rules,
        pace=TurnPace(pace),
        options=options,
        dice_seed=seed,
        week=week,
        land=land,
        labels=labels,
        domains=domains,
        dungeons=dungeons,
        sieges=sieges,
        notes=reader.armies.notes,
    )


def _sieges(top: Node, land: HexMap, rules: Rules, domains: list[DomainPlan]) -> list[Siege]:
    keeps = [
        Keep(hold.hex, hold.name, plan.serial, hold.value, hold.hidden, hold.works)
        for plan in domains
        for hold in plan.strongholds
    ]
    armies = [army for plan in domains for army in plan.armies]
    return read_sieges(top, land, rules, {p.name: p.serial for p in domains}, keeps, armies)


def _slug(node: Node) -> str:
    if not SLUG.fullmatch(node.text()):
        node.fail(_("Use 1 to 50 Latin letters, digits, hyphens and underscores."))
    return node.text()


def _options(node: Node) -> dict[str, bool]:
    if not node:
        return {}
    node.only(*OPTIONS)
    return {name: node[name].flag() for name in OPTIONS if node[name]}


def _seed(node: Node) -> str:
    if not node:
        return secrets.token_hex(32)
    seed = str(node.value) if type(node.value) is int else node.text()
    if not (0 < len(seed) <= 1000 and seed.isprintable()):
        node.fail(_("A seed is from 1 to 1000 printable characters."))
    return seed


class _DomainReader:
    def __init__(self, land: HexMap, rules: Rules) -> None:
        self.land = land
        self.armies = ArmyReader(land, rules)
        self._names: list[str] = []
        self._owners: dict[Hex, str] = {}

    def read(self, node: Node) -> DomainPlan:
        node.only(
            *("name", "armies", "player", "colour", "gold", "hexes", "strongholds", "secret"),
            *ESTATE_KEYS,
        )
        name = node["name"].name()
        if fold(name) in self._names:
            node["name"].fail(_("There is another domain of this name."))
        self._names.append(fold(name))
        if node["secret"].flag() and (node["player"] or node["hexes"].value):
            node["secret"].fail(_("A secret domain has no player and no land."))
        serial = len(self._names)
        hexes = node["hexes"].each(lambda item: self._claim(item, name), most=MAX_HEXES)
        armies = self.armies.read(node["armies"], serial)
        return DomainPlan(
            serial=serial,
            name=name,
            player=node["player"].name() if node["player"] else None,
            colour=_colour(node["colour"], PALETTE[(serial - 1) % len(PALETTE)]),
            hexes=sorted(set(hexes)),
            estate=read_estate(node, serial),
            strongholds=node["strongholds"].each(self._stronghold, most=MAX_STRONGHOLDS),
            armies=armies,
            last_serial=self.armies.last_serial,
            gold=node["gold"].number(0, MAX_GOLD, default=0),
            secret=node["secret"].flag(),
        )

    def _claim(self, node: Node, claimant: str) -> Hex:
        place = read_hex(node, self.land)
        if (owner := self._owners.setdefault(place, claimant)) != claimant:
            problem = _("Hex %(hex)s already belongs to “%(domain)s”.")
            node.fail(problem % {"hex": self.land.name(place), "domain": owner})
        return place

    def _stronghold(self, node: Node) -> StrongholdPlan:
        node.only("name", "hex", "value", "hidden", "material", "rock", "moat", "damage")
        return StrongholdPlan(
            name=node["name"].name(),
            hex=read_land_hex(node["hex"], self.land),
            value=node["value"].number(0, 10**12, default=0),
            hidden=node["hidden"].flag(),
            works=Works(
                material=Material(node["material"].choice(list(Material), Material.STONE)),
                on_rock=node["rock"].flag(),
                moat=node["moat"].flag(),
                damage=node["damage"].number(0, 10**12, default=0),
            ),
        )


def _colour(node: Node, default: str) -> str:
    colour = node.text().strip().lower() if node else default
    if not _COLOUR.fullmatch(colour):
        node.fail(_('Write a colour like "#b5442e".'))
    return colour if len(colour) == 7 else "#" + "".join(digit * 2 for digit in colour[1:])
