"""What a domain is told does not depend on armies that it cannot see."""

from hypothesis import given
from hypothesis import strategies as st

from rulebook.dice import Dice
from rulebook.events import DomainEvent, InitiativeRolled, Met, Scouted
from rulebook.tables import house_rules
from tests.rulebook.builders import (
    DEFENSIVE,
    EVASIVE,
    GREEN,
    RED,
    RULES,
    LoadedDice,
    army,
    at,
    events_of,
    hexes,
    marchers,
    meetings,
    play_week,
    quick,
    sent,
    sightings,
    world,
)

NEAR = hexes((1, 3), (1, 8))
FAR = hexes((34, 40), (34, 40))
SEEDS = st.integers(0, 1000).map(str)

# No roll fails against every modifier, so these rules have a band for one that no dice can show.
HOPELESS = -100
WITH_HOPELESS_ROLLS = house_rules(
    "sunset-lands",
    "platoon",
    {
        "scouting": {
            "results": [
                {"up_to": HOPELESS // 2, "value": "failure"},
                *({"up_to": band.up_to, "value": band.value} for band in RULES.scouting.results),
            ]
        }
    },
)


def what_red_knows(armies, dice, rules=RULES):
    state, known = world(*armies), []
    for _ in range(2):
        outcome = play_week(state, dice, rules)
        known += [event for event in events_of(outcome, DomainEvent) if event.domain == RED]
        known += sightings(outcome, RED)
        state = outcome.state
    return [*known, *(each for each in state.armies if each.domain == RED)]


@quick(40)
@given(marchers([11, 12, 22, 23], NEAR), marchers([1, 21, 24, 31], FAR), SEEDS)
def test_armies_far_away_change_nothing(near, far, seed):
    assert what_red_knows(near + far, Dice(seed)) == what_red_knows(near, Dice(seed))


@quick(40)
@given(
    marchers([11, 12, 21], NEAR, stances=[DEFENSIVE, EVASIVE]),
    marchers([31, 32], NEAR, stances=[EVASIVE]),
    SEEDS,
)
def test_unseen_armies_that_slip_by_change_nothing(seen, unseen, seed):
    blind = {(RED, GREEN): HOPELESS}
    dice, rules = LoadedDice(blind, weekly=blind, seed=seed), WITH_HOPELESS_ROLLS
    assert what_red_knows(seen + unseen, dice, rules) == what_red_knows(seen, dice, rules)


def test_a_march_through_an_unseen_army_reads_as_a_march_through_an_empty_hex():
    red, lurker = sent(army(11, at(1)), at(4), halt_on_sighting=True), army(21, at(3), EVASIVE)
    dice = LoadedDice({RED: 3}, weekly={RED: 5})
    assert len(meetings(play_week(world(red, lurker), dice))) == 1
    assert what_red_knows([red, lurker], dice) == what_red_knows([red], dice)


def test_events_that_show_dice_belong_to_no_domain():
    assert not any(issubclass(kind, DomainEvent) for kind in (InitiativeRolled, Scouted, Met))
