"""The rules in force, laid out as tables for reading."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.bands import Band, spans
from rulebook.forays.sheets import Reach
from rulebook.realm.supply_table import BEASTMAN
from rulebook.roles import guard_quota
from rulebook.tables import Rules, TypeTable, rules_for
from rulebook.terms import Result, Role, Stance
from rulebook.troops import standard_troops
from sunset.knowledge.house_rules import Departure, troop_departures
from sunset.knowledge.viewer import Viewer
from sunset.words.rules.values import ratio
from sunset.words.terms import number, signed, span, term, troop_name
from sunset.words.topics.forays import REACHES

_MOST_COLUMNS = 8


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[object, ...], ...]
    changed: bool = False
    """It is not as the preset has it."""


@dataclass(frozen=True)
class TroopRow:
    key: str
    name: str
    arm: str
    men: int
    br: Fraction
    missile: bool
    loose: bool
    morale: int
    miles_a_day: int
    race: str
    pursues_as: str
    wage_gp: int
    xp: int
    own: bool
    """The GM defined it."""
    retired: bool
    departures: tuple[Departure, ...]


def rules_in_force(viewer: Viewer) -> tuple[Rules, dict[str, Table]]:
    rules = viewer.rules
    usual = _tables(rules_for(rules.preset, rules.scale))
    return rules, {
        name: replace(table, changed=table != usual[name]) for name, table in _tables(rules).items()
    }


def _tables(rules: Rules) -> dict[str, Table]:
    scouting, meetings = rules.scouting, rules.meetings
    return {
        "weather": _weather(rules),
        "terrain": _terrain(rules),
        "supply": _supply(rules),
        "engines": _engines(rules),
        "shooting": _shooting(rules),
        "quotas": _quotas(rules),
        "range": _bands(_("Men in the target"), _("Range, regions"), scouting.range, 1),
        "size": _bands(_("Men in the target"), _("Modifier"), scouting.size, 1, sign=True),
        "cavalry": _cavalry(rules),
        "results": _results(scouting.results, "result"),
        "levels": _levels(rules),
        "answers": _results(rules.prisoners.answers, "answer"),
        "both_aware": _types(meetings.both_aware),
        "neither_aware": _types(meetings.neither_aware),
        "one_aware": _types(meetings.one_aware),
        "morale": _results(rules.battle.morale.results, "nerve"),
        "winner_fates": _results(rules.battle.aftermath.winner_fates, "fate"),
        "loser_fates": _results(rules.battle.aftermath.loser_fates, "fate"),
        "commander_br": _commander_br(rules),
        "openings": _openings(rules),
    }


def troops(viewer: Viewer) -> list[TroopRow]:
    """The GM's own first."""
    rules, standard = viewer.rules, standard_troops()
    changed = troop_departures(rules)
    return [
        TroopRow(
            key=key,
            name=troop_name(troop),
            arm=term(troop.arm, "arm"),
            men=rules.full_unit(key),
            br=troop.br,
            missile=troop.missile,
            loose=troop.loose,
            morale=troop.morale,
            miles_a_day=troop.miles_per_day,
            race=term(troop.race, "race"),
            pursues_as=term(troop.pursuit_class, "pursuit"),
            wage_gp=troop.wage_gp,
            xp=troop.xp,
            own=key not in standard,
            retired=troop.retired,
            departures=tuple(changed.get(key, ())),
        )
        for key, troop in sorted(rules.troops.items(), key=lambda item: item[0] in standard)
    ]


def _terrain(rules: Rules) -> Table:
    return Table(
        (_("Terrain"), _("Miles to enter"), _("By road"), _("To scout"), _("Reinforcements")),
        tuple(
            (
                term(key, "terrain"),
                t.miles,
                t.road_miles,
                signed(t.scouting),
                f"{t.reinforcements}+",
            )
            for key, t in rules.terrain.items()
        ),
    )


def _engines(rules: Rules) -> Table:
    scale = Fraction(rules.scales["company"], rules.scales[rules.scale])
    head = _("Daily damage to wood"), _("Daily damage to stone"), _("Daily ammunition, gp")
    return Table(
        (_("Engine"), *head, _("Engines in a unit"), _("BR")),
        tuple(
            (
                term(key, "engine"),
                e.wood,
                e.stone,
                e.ammunition_gp,
                e.per_unit,
                number(e.br * scale),
            )
            for key, e in rules.siege.engines.items()
        ),
    )


def _supply(rules: Rules) -> Table:
    table = rules.supply
    folks = {"human": _("Humans"), "elf": _("Elves"), "dwarf": _("Dwarves"), BEASTMAN: _("Others")}
    weights = [table.weights(folk) for folk in folks]
    ways = {_("Road"): table.road, _("River"): table.river}
    return Table(
        (_("Terrain"), *folks.values()),
        (
            *((term(key, "terrain"), *(number(w[key]) for w in weights)) for key in table.terrain),
            *((way, *[number(weight)] * len(folks)) for way, weight in ways.items()),
        ),
    )


def _shooting(rules: Rules) -> Table:
    return Table(
        (
            _("Weapon"),
            _("In the same position"),
            _("Into another position"),
            _("From rear to rear"),
        ),
        tuple(
            (str(REACHES[Reach(key)]), *map(signed, (each.same, each.other, each.rears)))
            for key, each in rules.forays.shooting.items()
        ),
    )


def _weather(rules: Rules) -> Table:
    return Table(
        (_("Weather"), _("Speed"), _("To scout")),
        tuple(
            (term(key, "weather"), f"×{ratio(weather.speed)}", signed(weather.scouting))
            for key, weather in rules.weather.items()
        ),
    )


def _quotas(rules: Rules) -> Table:
    sizes = range(len(Role), max(len(Role), rules.officers.leadership.most) + 1)
    if len(sizes) > _MOST_COLUMNS:
        rows = tuple((size, span(*guard_quota(size, rules))) for size in sizes)
        return Table((_("Divisions"), _("In each guard")), rows)
    return Table(
        (_("Divisions"), *map(str, sizes)),
        ((_("In each guard"), *(span(*guard_quota(size, rules)) for size in sizes)),),
    )


def _bands(
    first: str, second: str, bands: Sequence[Band[int]], start: int, sign: bool = False
) -> Table:
    rows = spans(bands, start)
    shown = signed if sign else number
    return Table((first, second), tuple((span(a, b), shown(value)) for a, b, value in rows))


def _cavalry(rules: Rules) -> Table:
    kinds = {"scouts": rules.scouting.scouts, "screen": rules.scouting.screen}
    return Table(
        ("", _("Companies of cavalry"), _("Modifier")),
        tuple(
            (term(kind, "modifier"), span(least, most), signed(value))
            for kind, bands in kinds.items()
            for least, most, value in spans(bands, 0)
            if value
        ),
    )


def _commander_br(rules: Rules) -> Table:
    bands = _from_the_lowest(rules.battle.commander_br)
    rows = tuple((strategy, f"+{number(br)}") for strategy, br in bands if br)
    return Table((_("Commander's strategy"), _("BR of each unit of his division")), rows)


def _results(bands: Sequence[Band[Any]], kind: str) -> Table:
    rows = tuple((total, term(result, kind)) for total, result in _from_the_lowest(bands))
    return Table((_("Total"), _("Result")), rows)


def _from_the_lowest(bands: Sequence[Band[Any]]) -> list[tuple[str, Any]]:
    """Bands that have no lower end, each in words with its value."""
    (_least, most, lowest), *rest = spans(bands, 0)
    first = pgettext("a number", "any") if most is None else _("%(most)s or less") % {"most": most}
    return [(first, lowest), *((span(least, most), value) for least, most, value in rest)]


def _levels(rules: Rules) -> Table:
    near = rules.reports.near_regions
    places = {
        "hex": _("same hex"),
        "region": _("same region, or an adjacent hex"),
        "near": _("regions away: %(span)s") % {"span": span(1, near)},
        "far": _("regions away: %(span)s") % {"span": span(near + 1, None)},
    }
    results = [result for result in Result if result.sees]
    return Table(
        (_("Where the target is"), *(term(result, "result") for result in results)),
        tuple(
            (place, *(rules.reports.levels[key][result] for result in results))
            for key, place in places.items()
        ),
    )


def _types(table: TypeTable) -> Table:
    return Table(
        ("", *(term(stance, "stance") for stance in Stance)),
        tuple(
            (term(ours, "stance"), *(term(table[ours][theirs], "battle") for theirs in Stance))
            for ours in Stance
        ),
    )


def _openings(rules: Rules) -> Table:
    def who(role: Role | None) -> str:
        return term(role, "role") if role else _("everyone")

    rows = []
    for kind, opening in rules.battle_types.items():
        field = who(opening.field)
        if opening.evader != opening.field:
            field += "; " + _("of an evading side: %(who)s") % {"who": who(opening.evader)}
        deployment = _("secret")
        if opening.surprise:
            deployment = _("the surprised side first, in the open")
        if opening.denied:
            zones = ", ".join(term(zone, "zone") for zone in opening.denied)
            deployment += "; " + _("it may not use: %(zones)s") % {"zones": zones}
        rows.append((term(kind, "battle"), field, deployment))
    return Table((_("Battle type"), _("Starts on the field"), _("Deployment")), tuple(rows))
