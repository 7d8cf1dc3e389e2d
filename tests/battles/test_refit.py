"""Merging weakened units, and disbanding units."""

import pytest

from armies.store import load_wounded
from battles import umpiring
from tests.battles.support import (
    FOOT,
    HORSE,
    WEST,
    aftermath_of,
    nothing_changes,
    unit_keys,
    war,
    won_by,
)
from tests.support import army, domain, found, play, scenario, step_in, stored_army
from tests.web.reading import send, text, typed


@pytest.fixture
def campaign():
    units = [{"type": FOOT, "men": men} for men in (20, 15, 10, 30)] + [{"type": HORSE, "men": 5}]
    worn = army("Host", "0205", {"name": "Van", "units": units})
    return found(scenario(domain("West", "west", worn)))


def refit(west, units, **button):
    keys = unit_keys(west.campaign, "Host")
    page = west.get("refit", west.key("Host"))
    return send(page, **{keys[0]: []} | {keys[unit]: "on" for unit in units}, **button)


def strengths(campaign):
    return [unit.men for unit in stored_army(campaign, "Host").units]


def test_merged_units_keep_every_man(campaign, west, gm):
    assert "The units are merged" in text(refit(west, [0, 1, 2]))
    assert strengths(campaign) == [30, 15, 30, 5]
    assert "Units of “Host” (West) merged" in text(gm.get("orders"))


def test_disbanded_units_are_gone(campaign, west, gm):
    refit(west, [1, 4], disband="")
    assert strengths(campaign) == [20, 10, 30]
    assert "disbanded: 20 men" in text(gm.get("orders"))


@pytest.mark.parametrize(
    ("units", "button", "why"),
    [
        ([0], {}, "two or more units of the same type"),
        ([0, 4], {}, "two or more units of the same type"),
        ([0, 3], {}, "two of the units must be under strength"),
        ([], {"disband": ""}, "Tick at least one unit"),
        ([0, 1, 2, 3, 4], {"disband": ""}, "must keep at least one unit"),
    ],
)
def test_a_refusal_says_why_and_keeps_the_ticks(campaign, west, units, button, why):
    with nothing_changes():
        refused = refit(west, units, **button)
    assert why in text(refused)
    ticks = [typed(refused, key) for key in unit_keys(campaign, "Host")]
    assert [unit for unit, tick in enumerate(ticks) if tick] == units


class TestAroundABattle:
    @pytest.fixture
    def campaign(self):
        return war()

    def test_an_army_in_a_battle_cannot_be_refitted(self, campaign, west):
        tick = {unit_keys(campaign, "Host")[1]: "on"}
        with nothing_changes():
            refused = west.post("refit", west.key("Host"), disband="", **tick)
        assert "is in a battle" in text(refused)

    @pytest.mark.parametrize("button", [{}, {"disband": ""}], ids=["merged", "disbanded"])
    def test_the_wounded_return_unless_their_unit_was_disbanded(self, campaign, key, west, button):
        def two_routed(fight):
            tolls = aftermath_of(fight).bills[fight.side_of(WEST)].tolls[:7]
            return sum(0 < toll.absent < 30 for toll in tolls) >= 2

        won_by(campaign, WEST, two_routed)
        step_in(campaign, key, umpiring.publish)
        units = stored_army(campaign, "Host").units
        weak = {n: unit for n, unit in enumerate(units) if unit.type == FOOT and unit.men < 30}
        wounded = {each.unit.serial: each.unit.men for each in load_wounded(campaign)}
        expected = sum(strengths(campaign)) + sum(wounded.values())
        if button:
            expected -= sum(unit.men + wounded[unit.serial] for unit in weak.values())
        assert not refit(west, weak, **button).context.get("form")
        play(campaign)
        assert sum(strengths(campaign)) == expected
        serials = [unit.serial for unit in stored_army(campaign, "Host").units]
        assert len(set(serials)) == len(serials)
