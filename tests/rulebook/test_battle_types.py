"""Stance and awareness give the battle's type, and the type gives its opening."""

from dataclasses import replace

import pytest

from rulebook.meetings import battle_type
from rulebook.tables import presets, rules_for
from tests.rulebook.builders import (
    BLUE,
    DEFENSIVE,
    EVASIVE,
    MISSES,
    OFFENSIVE,
    RED,
    RULES,
    SEES,
    LoadedDice,
    army,
    at,
    find,
    meetings,
    play_day,
    roles,
    sent,
    side_of,
    world,
)

STANCES = [OFFENSIVE, DEFENSIVE, EVASIVE]

# By whether the row's side and the column's side are aware. Rows and columns are in STANCES order.
TABLES = {
    (True, True): """
        pitched-battle      pitched-battle      rear-guard-action
        pitched-battle      no-battle           no-battle
        rear-guard-action   no-battle           no-battle
    """,
    (False, False): """
        meeting-engagement  meeting-engagement  skirmish
        meeting-engagement  meeting-engagement  no-battle
        skirmish            no-battle           no-battle
    """,
    (True, False): """
        deep-envelopment    envelopment         rear-guard-envelopment
        ambush              no-battle           no-battle
        no-battle           no-battle           no-battle
    """,
}
SUNSET_LANDS = {
    ((row, row_aware), (column, column_aware)): cell
    for (row_aware, column_aware), table in TABLES.items()
    for row, line in zip(STANCES, table.strip().splitlines(), strict=True)
    for column, cell in zip(STANCES, line.split(), strict=True)
}
PRESETS = {
    "sunset-lands": SUNSET_LANDS,
    "acks": SUNSET_LANDS | {((DEFENSIVE, False), (DEFENSIVE, False)): "no-battle"},
}


def label(stance, aware):
    return f"{'aware' if aware else 'unaware'} {stance}"


every_cell = pytest.mark.parametrize(
    ("preset", "row", "column", "expected"),
    [
        pytest.param(preset, row, column, cell, id=f"{preset}: {label(*row)}, {label(*column)}")
        for preset, cells in PRESETS.items()
        for (row, column), cell in cells.items()
    ],
)


def clash(red, blue, rules=RULES):
    """Red marches through the hex where blue stands. Each is (stance, aware), in 3 divisions."""
    state = world(
        sent(army(11, at(1), red[0], divisions=3), at(9)), army(21, at(2), blue[0], divisions=3)
    )
    dice = LoadedDice({RED: SEES if red[1] else MISSES, BLUE: SEES if blue[1] else MISSES})
    return play_day(state, dice, rules)


def opening(side):
    """The roles on the field, whether the side is surprised, and the zones denied to it."""
    [part] = side.contingents
    everyone = sorted((*part.on_field, *part.off_field))
    starting = (role for role, name in zip("vmr", everyone, strict=True) if name in part.on_field)
    return "".join(starting), side.surprised, set(side.denied_zones)


def test_the_presets_differ_in_one_cell_two_battle_rules_and_nothing_else():
    acks = rules_for("acks")
    assert presets() == ["sunset-lands", "acks"]
    meetings = replace(acks.meetings, neither_aware=RULES.meetings.neither_aware)
    assert (acks.battle.commander_in_each_zone, acks.battle.first_zone) == (False, "right")
    battle = replace(acks.battle, commander_in_each_zone=True, first_zone="left")
    assert replace(acks, preset="sunset-lands", meetings=meetings, battle=battle) == RULES


@every_cell
def test_the_tables_in_either_order(preset, row, column, expected):
    assert battle_type(*row, *column, rules_for(preset)) == expected
    assert battle_type(*column, *row, rules_for(preset)) == expected


@every_cell
def test_the_tables_in_play_whichever_side_marches_in(preset, row, column, expected):
    for red, blue in ((row, column), (column, row)):
        outcome = clash(red, blue, rules_for(preset))
        [meeting] = meetings(outcome)
        assert meeting.type == expected
        assert [(side.stance, side.aware) for side in meeting.sides] == [red, blue]
        fought = expected != "no-battle"
        assert outcome.new_battles == ((meeting,) if fought else ())
        assert find(outcome, 11).hex == at(2 if fought else 5)


READY, VANGUARD, REAR = ("vmr", False, set()), ("v", False, set()), ("r", False, set())
AMBUSHED = ("vmr", True, set())
ENVELOPED = ("vmr", True, {"right"})
DEEPLY_ENVELOPED = ("vmr", True, {"left", "right"})
REAR_ENVELOPED = ("r", True, {"right"})
OFF_THE_FIELD = ("", False, set())


@pytest.mark.parametrize(
    ("kind", "first", "second", "openings"),
    [
        ("pitched-battle", (OFFENSIVE, True), (DEFENSIVE, True), [READY, READY]),
        ("meeting-engagement", (OFFENSIVE, False), (DEFENSIVE, False), [VANGUARD, VANGUARD]),
        ("rear-guard-action", (OFFENSIVE, True), (EVASIVE, True), [READY, REAR]),
        ("skirmish", (OFFENSIVE, False), (EVASIVE, False), [VANGUARD, REAR]),
        ("ambush", (DEFENSIVE, True), (OFFENSIVE, False), [READY, AMBUSHED]),
        ("envelopment", (OFFENSIVE, True), (DEFENSIVE, False), [READY, ENVELOPED]),
        ("deep-envelopment", (OFFENSIVE, True), (OFFENSIVE, False), [READY, DEEPLY_ENVELOPED]),
        ("rear-guard-envelopment", (OFFENSIVE, True), (EVASIVE, False), [READY, REAR_ENVELOPED]),
        ("no-battle", (EVASIVE, True), (OFFENSIVE, False), [OFF_THE_FIELD, OFF_THE_FIELD]),
    ],
)
def test_how_each_type_opens(kind, first, second, openings):
    for sides, expected in (((first, second), openings), ((second, first), openings[::-1])):
        [meeting] = meetings(clash(*sides))
        assert meeting.type == kind
        assert [opening(side) for side in meeting.sides] == expected


@pytest.mark.parametrize(
    ("a", "b", "kind", "openings"),
    [
        pytest.param(
            *((OFFENSIVE, True), (OFFENSIVE, True), "pitched-battle", [READY, READY]),
            id="both know and seek battle: a regular battle with every unit",
        ),
        pytest.param(
            *((OFFENSIVE, True), (DEFENSIVE, False), "envelopment", [READY, ENVELOPED]),
            id="A knows and seeks battle, B defends unaware: B is enveloped and surprised",
        ),
        pytest.param(
            *((DEFENSIVE, False), (DEFENSIVE, False), "meeting-engagement", [VANGUARD, VANGUARD]),
            id="neither knows and both are cautious: the vanguards clash",
        ),
    ],
)
def test_the_three_examples_of_the_sunset_lands_gm(a, b, kind, openings):
    [battle] = clash(a, b).new_battles
    assert battle.type == kind
    assert [opening(side) for side in battle.sides] == openings


@pytest.mark.parametrize(
    ("marching_order", "vanguard", "rear_guard"),
    [
        ("vmr", [0], [0]),
        ("vmr vmr", [0, 1], [0, 1]),
        ("v mr", [0], [1]),
        ("m vr", [1], [1]),
        ("r v m v m r", [1, 3], [0, 5]),
    ],
)
def test_a_guard_is_every_division_that_holds_the_role(marching_order, vanguard, rear_guard):
    def formed(serial, place, stance):
        held = roles(marching_order)
        host = army(serial, place, stance, divisions=len(held))
        parts = (replace(d, roles=r) for d, r in zip(host.divisions, held, strict=True))
        return replace(host, divisions=tuple(parts))

    red, blue = formed(11, at(1), OFFENSIVE), formed(21, at(2), EVASIVE)
    [skirmish] = play_day(world(sent(red, at(2)), blue), LoadedDice(MISSES)).new_battles
    for host, starters in ((red, vanguard), (blue, rear_guard)):
        [part] = side_of(skirmish, host.domain).contingents
        assert part.on_field == tuple(host.divisions[index].named for index in starters)
