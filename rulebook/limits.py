"""Every value of the rules table, with the limits inside which the engine is safe and quick."""

from collections.abc import Iterable, Mapping
from itertools import combinations, product

from rulebook.dials import Choice, Dial, Flag, HitDice, Name, Numbers, Ratio, Several, Steps, Whole
from rulebook.forays.table import FORAY_DIALS
from rulebook.realm import siege_dials, supply_dials
from rulebook.realm.conquest_table import CONQUEST_DIALS
from rulebook.realm.loyalty_table import LOYALTY_DIALS
from rulebook.realm.prisoner_table import Answer
from rulebook.realm.treasury_table import TREASURY_DIALS
from rulebook.tables import rules_for
from rulebook.terms import OPEN_FIELD, Nerve, OfficerFate, Result, Role, Stance
from rulebook.troops import ARMS, PURSUIT_CLASSES, RACES

_STANDARD = rules_for()

_MODIFIER = Whole(-20, 20)
_BONUS = Whole(0, 20)
# A die of one face would never break a tie, and a battle's dice are dealt as bytes.
_DIE = Whole(2, 100)
_DICE = Whole(1, 10)
_THROW = Whole(1, 100)
_TOTAL = Whole(-200, 1000)
# The work of a Saturday grows with the square of these.
_REGIONS = Whole(0, 8)
_MILES = Whole(1, 100)
_MEN = Whole(1, 10_000_000)
_SHARE = Ratio("0", "1")


def _under(prefix: str, **dials: Dial) -> dict[str, Dial]:
    return {f"{prefix}.{name}": dial for name, dial in dials.items()}


def _each(prefix: str, names: Iterable[str], dial: Dial) -> dict[str, Dial]:
    return _under(prefix, **dict.fromkeys(names, dial))


def _rows(prefix: str, names: Iterable[str], row: Mapping[str, Dial]) -> dict[str, Dial]:
    return {f"{prefix}.{name}.{column}": row[column] for name, column in product(names, row)}


def _bands(up_to: Whole, value: Whole | Ratio | Choice, least: int = 1) -> Steps:
    return Steps(("up_to", up_to), ("value", value), least)


_RATING = ("least", "most", "default")
_TYPES = dict.fromkeys(map(str, Stance), Choice("battle", OPEN_FIELD))
_STARTERS = Choice("role", (None, *Role))
_FATES = _bands(_TOTAL, Choice("fate", tuple(OfficerFate)), least=2)

DIALS: dict[str, Dial] = {
    "hex_miles": _MILES,
    **_each("scales", _STANDARD.scales, Whole(1, 1000)),
    **_rows(
        "terrain",
        _STANDARD.terrain,
        {"miles": _MILES, "road_miles": _MILES, "scouting": _MODIFIER, "reinforcements": _THROW},
    ),
    **_rows("weather", _STANDARD.weather, {"speed": Ratio("1/10", "2"), "scouting": _MODIFIER}),
    **_each("officers.leadership", _RATING, Whole(1, 20)),
    **_each("officers.strategy", _RATING, _MODIFIER),
    **_each("officers.morale", _RATING, _MODIFIER),
    **siege_dials.DIALS,
    **supply_dials.DIALS,
    **CONQUEST_DIALS,
    **TREASURY_DIALS,
    **LOYALTY_DIALS,
    **FORAY_DIALS,
    "armies.br_step": Ratio("1/20", "1"),
    **_each("armies", ("guard_least", "guard_most"), Ratio("0", "1/2")),
    **_under(
        "marching",
        march_days=Whole(1, 14),
        rest_window=Whole(1, 13),
        forced_speed=Ratio("1", "4"),
        forced_fatigue=_BONUS,
        rest_recovery=_BONUS,
        fatigue_per_penalty=Whole(1, 100),
        worst_fatigue_penalty=_BONUS,
        initiative_die=_DIE,
        forced_initiative=_MODIFIER,
        halt_regions=_REGIONS,
        large_armies=Steps(("brigades", Whole(1, 10_000)), ("speed", Ratio("1/10", "1"))),
    ),
    **_under(
        "scouting",
        dice=_DICE,
        die=_DIE,
        results=_bands(_TOTAL, Choice("result", tuple(Result)), least=2),
        range=_bands(_MEN, _REGIONS),
        # With one band, a false report could not be wrong about the size.
        size=_bands(_MEN, _MODIFIER, least=2),
        same_hex=_MODIFIER,
        adjacent_hex=_MODIFIER,
        per_region=_MODIFIER,
        better_leader=_BONUS,
        home_ground=_BONUS,
        cavalry_regions=_REGIONS,
        more_cavalry=_BONUS,
        scouts=_bands(Whole(0, 100_000), _MODIFIER),
        screen=_bands(Whole(0, 100_000), _MODIFIER),
    ),
    **_under(
        "reports",
        near_regions=Whole(1, 8),
        vagueness=Numbers(Whole(1, 8), 0, 9),
        false_sizes=Numbers(Ratio("1/10", "5"), 1, 20),
        false_still_one_in=Whole(1, 100),
    ),
    **_rows(
        "reports.levels",
        _STANDARD.reports.levels,
        {result: Whole(1, 10) for result in Result if result.sees},
    ),
    **_each("reports.tells", vars(_STANDARD.reports.tells), Whole(1, 11)),
    **_under(
        "prisoners",
        knows_die=Whole(1, 10),
        dice=_DICE,
        die=_DIE,
        answers=_bands(_TOTAL, Choice("answer", tuple(Answer))),
    ),
    **_each("prisoners.levels", _STANDARD.prisoners.levels, Whole(1, 11)),
    **_under("meetings", aware_level=Whole(1, 11), aware_days=Whole(0, 56)),
    **_rows("meetings.both_aware", Stance, _TYPES),
    **_rows("meetings.neither_aware", Stance, _TYPES),
    **_rows("meetings.one_aware", Stance, _TYPES),
    **_rows(
        "battle_types",
        _STANDARD.battle_types,
        {
            "field": _STARTERS,
            "evader": _STARTERS,
            "surprise": Flag(),
            "denied": Several("zone", ("left", "centre", "right")),
        },
    ),
    **_under(
        "battle",
        die=_DIE,
        shooting=_THROW,
        melee=_THROW,
        with_officer=_MODIFIER,
        against_empty_zone=_MODIFIER,
        against_surprised=_MODIFIER,
        against_better_ground=_MODIFIER,
        last_round=Whole(1, 100),
        first_zone=Choice("zone", ("left", "right")),
        commander_in_each_zone=Flag(),
        loose_share=Ratio("1/10", "1"),
        commander_br=_bands(_MODIFIER, Ratio("0", "10")),
    ),
    **_under(
        "battle.morale",
        dice=_DICE,
        die=_DIE,
        tests_from=_SHARE,
        results=_bands(_TOTAL, Choice("nerve", tuple(Nerve)), least=2),
        wavering_share=_SHARE,
        rallied_share=Ratio("1", "3"),
        leader_share=Ratio("0", "2"),
        fewer_losses=_MODIFIER,
        more_losses=_MODIFIER,
        cornered=_MODIFIER,
        shaken=_MODIFIER,
        zone_lost=_MODIFIER,
        heavy_losses=Steps(("share", _SHARE), ("value", _MODIFIER)),
    ),
    **_under(
        "assault",
        artillery=_THROW,
        defending=_MODIFIER,
        climbing=_MODIFIER,
        wall_br=Ratio("0", "10"),
        cavalry_share=Ratio("1/10", "1"),
    ),
    **_each("battle.pursuit.needs", PURSUIT_CLASSES, _THROW),
    **_under("battle.pursuit", unscreened=_MODIFIER, evader_per_round=_MODIFIER),
    **_under(
        "battle.aftermath",
        destroyed_dead=_SHARE,
        routed_dead=_SHARE,
        routed_wounded=_SHARE,
        routed_wounded_lost=_SHARE,
        healing_days=Whole(1, 365),
        ransom_gp=Whole(0, 100_000),
        leader_xp=_SHARE,
        loser_officers=_MODIFIER,
        winner_fates=_FATES,
        loser_fates=_FATES,
    ),
}

MIRRORS = {
    f"meetings.{table}.{second}.{first}": f"meetings.{table}.{first}.{second}"
    for table in ("both_aware", "neither_aware")
    for first, second in combinations(Stance, 2)
}
"""Where both sides know as much, it cannot matter which of them is named first."""

TROOP_DIALS: dict[str, Dial] = {
    "name": Name(),
    "name_ru": Name(),
    "race": Choice("race", RACES),
    "arm": Choice("arm", ARMS),
    "company_size": Whole(1, 2000),
    "miles_per_day": Whole(3, 240),
    "br": Ratio("1/10", "100"),
    "morale": _MODIFIER,
    "pursuit_class": Choice("pursuit", PURSUIT_CLASSES),
    "missile": Flag(),
    "loose": Flag(),
    "wage_gp": Whole(0, 100_000),
    "xp": Whole(0, 100_000),
    "company_supply_gp": Whole(0, 1_000_000),
    "ac": Whole(-10, 30),
    "hit_dice": HitDice(),
    "hp": Whole(1, 1000),
    "damage_bonus": _MODIFIER,
    "retired": Flag(),
}

MOST_OWN_TROOPS = 200
SLOWEST_HEX_DAYS = 90
"""A route is forecast day by day, on every page that shows it."""
