"""Which house rules are refused, and that the engine can play all the others."""

import random
import tomllib
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook import house, marching
from rulebook.armies import Unit
from rulebook.battle.aftermath import reckon
from rulebook.battle.odds import odds
from rulebook.battle.settlement import Fought, settle
from rulebook.battle.setup import postures
from rulebook.conforming import conformed
from rulebook.dice import Dice
from rulebook.hexes import Hex
from rulebook.limits import DIALS, TROOP_DIALS
from rulebook.plans import Plan, Sacrifice, Share
from rulebook.refusal import Refusal
from rulebook.reports import write_report
from rulebook.roles import check_roles, guard_quota
from rulebook.tables import presets, rules_for
from rulebook.terms import BattleType, MarchPace, Result, Stance
from rulebook.weather import Spell
from tests.rulebook.battle.musters import BATTLES, BOWS, RIDERS, SKIRMISHERS, SPEARS, clash, host
from tests.rulebook.builders import (
    GRASS,
    RULES,
    TERRAINS,
    army,
    away,
    force,
    play_week,
    quick,
    sent,
    world,
)
from tests.rulebook.house import any_rules, json_values

TROOPS = [SPEARS, SKIRMISHERS, RIDERS, BOWS]
PATHS = [*DIALS, *(f"troops.{SPEARS}.{name}" for name in TROOP_DIALS)]


def checked(toml):
    return house.checked_rules("sunset-lands", "platoon", tomllib.loads(toml))


def leaves(table, prefix=""):
    for name, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, f"{prefix}{name}.")
        else:
            yield prefix + name


def test_every_value_of_the_rules_has_its_limits():
    troops = {f"troops.{key}.{name}" for key in RULES.troops for name in ("key", *TROOP_DIALS)}
    assert set(leaves(house.as_json(RULES))) == {"preset", "scale", *DIALS, *troops}


@pytest.mark.parametrize("preset", presets())
def test_a_preset_is_within_the_limits_and_has_no_house_rule(preset):
    rules = house.checked_rules(preset, "company", {})
    assert rules == rules_for(preset, "company")
    assert house.as_changes(preset, house.values_of(rules)) == house.departures(rules) == {}


@pytest.mark.parametrize(
    ("toml", "code"),
    [
        ("terrain.forest.miles = 0", "rule-not-whole"),
        ("terrain.forest.miles = true", "rule-not-whole"),
        ("terrain.forest.miles = 6.0", "rule-not-whole"),
        ("terrain.lava.miles = 6", "rule-unknown"),
        ('"terrain.forest".miles = 6', "rule-unknown"),
        ('preset = "acks"', "rule-unknown"),
        ("terrain = 6", "rule-misshapen"),
        ("marching.initiative_die = 1", "rule-not-whole"),
        ("marching.march_days = 0", "rule-not-whole"),
        ("marching.fatigue_per_penalty = 0", "rule-not-whole"),
        ("battle.die = 256", "rule-not-whole"),
        ("battle.last_round = 1000000", "rule-not-whole"),
        ('armies.br_step = "0"', "rule-not-ratio"),
        ('armies.br_step = "1/0"', "rule-not-ratio"),
        ('armies.br_step = "1e999999999"', "rule-not-ratio"),
        ('armies.br_step = "0.333"', "rule-too-fine"),
        ("scouting.range = [{value = 500}]", "rule-not-whole"),
        ("scouting.range = []", "rule-wrong-length"),
        ("scouting.size = [{value = 0}]", "rule-wrong-length"),
        ("scouting.range = [{up_to = 5, value = 1}]", "rule-last-band"),
        ("scouting.range = [{up_to=9, value=1}, {up_to=9, value=2}, {value=3}]", "rule-unordered"),
        ("reports.false_sizes = []", "rule-wrong-length"),
        ("reports.vagueness = [4, 3, 2, 1]", "rule-vague-and-exact"),
        ("reports.tells.types = 3", "rule-above-another"),
        ("officers.leadership.default = 9", "rule-above-another"),
        ("scales.company = 100", "rule-above-another"),
        ("battle.die = 12", "rule-above-another"),
        ('battle.first_zone = "reserve"', "rule-not-a-choice"),
        ('battle.aftermath.routed_dead = "9/10"', "rule-more-than-all"),
        ('meetings.both_aware.offensive.evasive = "ambush"', "rule-lopsided"),
        ('battle_types.ambush.denied = ["left", "centre", "right"]', "rule-no-zone-left"),
        ('battle_types.skirmish.denied = ["left"]', "rule-needs-surprise"),
        (
            'marching.large_armies = [{brigades=1, speed="1/2"}, {brigades=2, speed="1"}]',
            "rule-larger-is-faster",
        ),
        ("marching.march_days = 1\nterrain.swamp.miles = 100", "rules-too-slow"),
        ("troops.human-bowman.miles_per_day = 0", "rule-not-whole"),
        ('troops.human-bowman.key = "other"', "rule-unknown"),
        ('troops.human-bowman.pursuit_class = "flying"', "rule-not-a-choice"),
        ('troops.human-bowman.hit_dice = "many"', "rule-not-hit-dice"),
        ('troops.human-bowman.name = " "', "name-empty"),
        ('troops.human-bowman.name = "HUMAN crossbowman"', "troop-name-taken"),
        ('troops.own-dragon.name = "Dragon"', "rule-missing"),
        ('troops."Own dragon".name = "Dragon"', "rule-unknown"),
    ],
)
def test_what_is_refused(toml, code):
    with pytest.raises(Refusal) as refusal:
        checked(toml)
    assert refusal.value.code == code


def test_the_last_troop_type_cannot_be_retired():
    with pytest.raises(Refusal, match="no-troop-type-left"):
        checked("\n".join(f"troops.{key}.retired = true" for key in RULES.troops))


@quick(300)
@given(st.sampled_from(PATHS), json_values, st.data())
def test_any_json_anywhere_is_accepted_or_refused(path, value, data):
    names = path.split(".")
    for name in reversed(names[: data.draw(st.sampled_from([0, 1, 2, 9, 9, 9]))]):
        value = {name: value}
    try:
        rules = house.checked_rules("acks", "platoon", value)
    except Refusal:
        return
    again = house.as_changes("acks", house.departures(rules))
    assert house.checked_rules("acks", "platoon", again).battle == rules.battle


@quick(30)
@given(json_values, json_values)
def test_any_json_for_a_preset_or_a_scale_is_refused(preset, scale):
    for arguments in ((preset, "platoon"), ("acks", scale)):
        with pytest.raises(Refusal, match="rule-not-a-choice"):
            house.checked_rules(*arguments, {})


def lawful(who, rules):
    fitted = conformed(who, rules, count(who.serial * 10**9).__next__)
    assert fitted.men == who.men
    assert all(0 < unit.men <= rules.full_unit(unit.type) for unit in fitted.units)
    check_roles([division.roles for division in fitted.divisions], rules)
    return fitted


def a_week_is_played(rules, chance):
    def place():
        return Hex(chance.randint(1, 9), chance.randint(1, 9))

    armies = []
    for serial in (11, 12, 21, 22, 31):
        kind = chance.choice(TROOPS)
        sizes = {"units": 2, "divisions": chance.choice([1, 3, 6]), "men": rules.full_unit(kind)}
        raised = army(serial, place(), chance.choice([*Stance]), troops=kind, **sizes)
        pace = chance.choice([*MarchPace])
        armies.append(sent(lawful(raised, rules), Hex(5, 5), place(), pace=pace))
        arrivals, _after = marching.forecast(armies[-1], 1, GRASS, rules)
        assert len(arrivals) == len(armies[-1].order.route)
    spell = Spell(chance.choice([*rules.weather]), 2, 4)
    outcome = play_week(world(*armies, weather=(spell,)), Dice(str(chance.random())), rules)
    assert sum(each.men for each in outcome.state.armies) == sum(each.men for each in armies)


def a_battle_is_fought(rules, chance):
    def side(serial):
        def unit():
            kind = chance.choice(TROOPS)
            return kind, chance.choice([1, rules.full_unit(kind), rules.full_unit(kind) + 1])

        parts = ([unit() for _ in range(3)] for _ in range(chance.choice([1, 2, 3, 6])))
        return lawful(host(serial, *parts, rules=rules), rules)

    plans = [
        Plan(sacrifice=chance.choice([*Sacrifice]), withdraw_at=chance.choice([*Share]))
        for _ in range(2)
    ]
    kind, terrain = chance.choice(BATTLES), chance.choice(TERRAINS)
    battle = clash(side(11), side(21), kind, rules, plans, terrain)
    field, _answers = battle.fight()
    assert 1 <= field.round <= rules.battle.last_round
    fought, serials = Fought(battle.meeting, 1, battle.setup, reckon(field), {}), count(10**12)
    done = settle(fought, battle.state(), rules, lambda _domain: next(serials))
    lost = sum(each.men_lost for each in done.result.sides)
    assert sum(a.men for a in done.armies) + lost == sum(a.men for a in battle.armies)


@pytest.mark.parametrize("seed", range(25))
def test_turns_and_battles_are_played_under_any_accepted_rules(seed):
    chance = random.Random(seed)
    rules = any_rules(chance, TROOPS)
    assert house.departures(rules)
    a_week_is_played(rules, chance)
    for _battle in range(4):
        a_battle_is_fought(rules, chance)


@pytest.mark.parametrize("shares", [("0", "0"), ("1/2", "1/2"), ("0", "1/2")])
def test_every_role_has_a_division_whatever_the_shares(shares):
    rules = checked('armies = {{guard_least = "{}", guard_most = "{}"}}'.format(*shares))
    for divisions in range(3, 12):
        least, most = guard_quota(divisions, rules)
        assert 1 <= least <= most < divisions / 2


def test_a_type_that_no_meeting_gives_can_still_be_staged():
    rules = checked('meetings.one_aware.defensive.offensive = "no-battle"')
    assert postures(BattleType.AMBUSH, rules) == postures(BattleType.AMBUSH, RULES)


def test_a_weakened_unit_is_never_stronger_than_a_full_one():
    rules = checked(f'troops.{SPEARS}.br = "2/5"')
    assert Unit(1, SPEARS, 29).br(rules) == Unit(1, SPEARS, 30).br(rules)


def test_a_false_report_that_tells_a_hex_puts_it_in_the_region_that_it_names():
    rules = checked("reports.levels.near.marginal = 4")
    scouts, seen = force(army(11, away(0))), force(army(21, away(1), units=30))
    lies = [
        write_report(scouts, seen, Result.CATASTROPHE, 7, GRASS, rules, Dice("").stream(n, "lie"))
        for n in range(10)
    ]
    assert all(lie.sighting.hex.region == lie.sighting.region for lie in lies)
    assert any(lie.sighting.hex != seen.hex for lie in lies)


def test_the_odds_stop_when_their_effort_is_spent():
    battle = clash(host(11, [SPEARS] * 3), host(21, [SPEARS] * 3))
    whole = odds(battle.setup, battle.plans, RULES, "seed", 20)
    short = odds(battle.setup, battle.plans, RULES, "seed", 20, effort=100)
    assert 0 < short.runs < whole.runs == 20
    assert short.rounds == whole.rounds[: short.runs]


def test_the_days_marched_in_a_week_follow_the_window_of_rest():
    marcher = army(11, away(0))
    rules = checked("marching = {march_days = 1, rest_window = 1}")
    assert marching.speed(marcher, MarchPace.NORMAL, rules).days_a_week == 4
