"""A raid on scouts, and the one roll that it improves."""

from dataclasses import replace
from fractions import Fraction

import pytest

from battles.models import Affray
from rulebook.events import Scouted
from rulebook.forays.arena import Arena
from rulebook.forays.ground import Ground
from rulebook.forays.raids import Raid, bonus_won, scouts
from rulebook.forays.setup import Setup
from rulebook.forays.steps import Correction
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from sunset.turns.affrays import delete_fight
from sunset.turns.rewind import rewind
from tests.affrays.support import EAST, WEST, begin, fighter, hero_pick, step, told, undo
from tests.support import Visitor, act, everything_stored, play
from tests.web.reading import landed_on, send, text

EARNED = "It earned +3 to the next scouting roll against “East”."


def win(campaign, stake="3/2"):
    raid = Raid(WEST, EAST, Fraction(stake))
    key = begin(campaign, fighter(0, WEST), fighter(1, EAST), raid=raid)
    step(act(campaign), key, Correction(1, hp=0))
    return key


def bonuses(campaign):
    """Those of the coming turn's rolls between West and East, by the observer."""
    found = {WEST: [], EAST: []}
    for event in play(campaign).outcome.events:
        if isinstance(event, Scouted):
            found[event.observer.domain].append(event.roll.modifiers.get("raid", 0))
    return found


def rules_with(br):
    """Cavalry of this BR, at 60 men to a unit."""
    rules = rules_for(scale="company")
    horse = replace(rules.troops["human-light-cavalry"], br=Fraction(br))
    return replace(rules, troops={"horse": horse})


@pytest.mark.parametrize(
    ("br", "stake", "groups", "men"),
    [("6.5", "3", 1, [27]), ("6.5", "3", 4, [7, 7, 7, 6]), ("15", "1/2", 4, [1, 1])],
)
def test_the_scouts_are_the_stakes_share_of_a_unit(br, stake, groups, men):
    bands = scouts(Raid(WEST, EAST, Fraction(stake)), "horse", groups, Ground(), rules_with(br))
    assert [band.men for band in bands] == men


def test_a_stake_must_buy_a_man():
    with pytest.raises(Refusal, match="raid-stake-too-small"):
        scouts(Raid(WEST, EAST, Fraction(1, 2)), "horse", 1, Ground(), rules_with(31))


@pytest.mark.parametrize(("out", "bonus"), [(0, 0), (4, 0), (5, 1), (9, 2), (26, 5), (27, 6)])
def test_each_whole_half_br_gives_one(out, bonus):
    setup = Setup((fighter(1, EAST, men=27), fighter(0, WEST)), rules_for().forays, 10)
    arena = Arena(setup, "key")
    for man in (*arena.men[:out], arena.men[-1]):
        man.hp = 0
    assert bonus_won(Raid(WEST, EAST, Fraction(3)), arena) == bonus


def test_the_bonus_is_spent_by_the_raiders_first_roll_and_a_rewind_gives_it_back(campaign, gm):
    win(campaign)
    win(campaign, "1/2")
    assert "the next roll only" in text(gm.get("conditions"))
    first = bonuses(campaign)
    assert first[WEST] == [4, 0] and set(first[EAST]) == {0}
    assert "+4 raid on scouts" in text(gm.get("turn", 1))
    assert bonuses(campaign)[WEST] == [0, 0]
    rewind(campaign.pk, 1, "gm")
    assert bonuses(campaign) == first


def test_only_the_raider_is_told_and_never_that_it_was_used(campaign, west):
    key, east = win(campaign), Visitor(campaign, "east", "East")
    play(campaign)
    assert campaign.modifiers == []
    for page in (("inbox",), ("fights",), ("fight", key)):
        assert EARNED in text(west.get(*page))
        assert "earned" not in text(east.get(*page))
    assert "Дружина" not in text(west.get("fight", key))


def test_undoing_or_deleting_takes_back_a_bonus_that_is_unused(campaign):
    undo(campaign, win(campaign))
    delete_fight(act(campaign), win(campaign))
    assert "raid-over" not in told(campaign, WEST)
    assert bonuses(campaign)[WEST] == [0, 0]


def test_a_raid_whose_bonus_is_used_stays_ended(campaign):
    key = win(campaign)
    play(campaign)
    before = everything_stored()
    with pytest.raises(Refusal, match="raid-bonus-gone"):
        undo(campaign, key)
    assert everything_stored() == before


def test_the_gm_starts_a_raid(campaign, gm):
    page, east = gm.get("new-raid"), campaign.key("domain", EAST)
    chosen = {"side1-0-pick": hero_pick(campaign, "Host"), "target": east, "stake": "1.5"}
    for wrong, said in (
        ({"stake": "3.5"}, "from a half to 3 BR"),
        ({"stake": "0.75"}, "from a half to 3 BR"),
        ({"stake": "NaN"}, "Enter a number"),
        ({"target": campaign.key("domain", WEST)}, "its own scouts"),
        ({"side1-1-pick": hero_pick(campaign, "Дружина")}, "all of one domain"),
        ({"side1-0-pick": ""}, "one hero or more"),
    ):
        assert said in text(send(page, start="", **chosen | wrong))
    assert landed_on(send(page, at_once="", groups=2, **chosen)) == "fight"
    campaign.refresh_from_db()
    row, [won] = Affray.objects.get(), campaign.modifiers
    assert (won["observer"], won["target"], won["value"]) == (WEST, EAST, row.bonus)
    assert [band["domain"] for band in row.setup["bands"]] == [WEST, EAST, EAST]
