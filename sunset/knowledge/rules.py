"""The rules in force, laid out as tables for reading."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from django.utils.translation import gettext as _

from rulebook.bands import Band, spans
from rulebook.roles import guard_quota
from rulebook.tables import Rules, TypeTable
from rulebook.terms import Result, Role, Stance
from sunset.knowledge.viewer import Viewer
from sunset.words.terms import number, signed, span, term, troop_name


@dataclass(frozen=True)
class Table:
    head: tuple[str, ...]
    rows: tuple[tuple[object, ...], ...]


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


def rules_in_force(viewer: Viewer) -> tuple[Rules, dict[str, Table]]:
    rules = viewer.rules
    scouting, meetings = rules.scouting, rules.meetings
    return rules, {
        "terrain": _terrain(rules),
        "quotas": _quotas(rules),
        "range": _bands(_("Men in the target"), _("Range, regions"), scouting.range, 1),
        "size": _bands(_("Men in the target"), _("Modifier"), scouting.size, 1, sign=True),
        "cavalry": _cavalry(rules),
        "results": _results(scouting.results, "result"),
        "levels": _levels(rules),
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
    rules = viewer.rules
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
        )
        for key, troop in rules.troops.items()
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


def _quotas(rules: Rules) -> Table:
    sizes = range(len(Role), rules.officers.leadership.most + 1)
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
    bands = spans(rules.battle.commander_br, rules.officers.strategy.least)
    rows = tuple((span(least, most), f"+{number(br)}") for least, most, br in bands if br)
    return Table((_("Commander's strategy"), _("BR of each unit of his division")), rows)


def _results(bands: Sequence[Band[Any]], kind: str) -> Table:
    (_least, most, worst), *rest = spans(bands, 0)
    first = (_("%(most)s or less") % {"most": most}, term(worst, kind))
    others = ((span(least, most), term(result, kind)) for least, most, result in rest)
    return Table((_("Total"), _("Result")), (first, *others))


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
