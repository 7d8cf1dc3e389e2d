"""New rules and a new map reach neither a played turn nor a battle under way."""

import re

import pytest

from battles import umpiring
from battles.umpiring import Terms
from campaign.maps import Label, land_of, store_map
from rulebook.battle.setup import Edge
from rulebook.hexes import Hex
from rulebook.hexmap import HexMap
from rulebook.terms import BattleType
from sunset.desk.land import replace_map
from tests.battles.support import BY_HAND, FOOT, fought_until, the_fight
from tests.support import fight_out, step_in, undone

UPHEAVAL = {
    "terrain": {"grassland": {"reinforcements": 9}},
    "officers": {"leadership": {"default": 2}},
    "scouting": {"same_hex": 5},
    "battle": {
        "die": 12,
        "melee": 4,
        "loose_share": "1/4",
        "commander_in_each_zone": False,
        "morale": {"die": 8, "tests_from": "1/10"},
        "aftermath": {
            "healing_days": 30,
            "ransom_gp": 900,
            "destroyed_dead": "1",
            "leader_xp": "1",
        },
    },
    "troops": {FOOT: {"name": "Hoplite", "br": "9", "company_size": 400, "wage_gp": 99, "xp": 80}},
}


def change_everything(campaign):
    campaign.refresh_from_db()
    campaign.rule_changes = UPHEAVAL
    campaign.save()
    land = land_of(campaign)
    swamp = HexMap(land.columns, land.rows, ("swamp",) * len(land.terrain))
    store_map(campaign, swamp, [Label(Hex(2, 2), "New Fen")])


def pages(readers, *routes):
    def read(reader, route):
        page = reader.get(*route)
        assert page.status_code == 200
        return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page.content.decode())

    return [read(reader, route) for reader in readers for route in routes]


def test_a_played_turn_reads_the_same(campaign, gm, west):
    routes = ("turn", 1), ("history", 1)
    pages([gm, west], *routes)  # The first visit marks the turn's message as read.
    before, today = pages([gm, west], *routes), pages([west], ("map",))
    change_everything(campaign)
    assert pages([gm, west], *routes) == before
    assert pages([west], ("map",)) != today


@pytest.mark.parametrize(("columns", "rows"), [(7, 6), (120, 30)])
def test_the_past_is_drawn_on_its_own_map_when_the_map_has_changed_size(
    campaign, key, gm, west, columns, rows
):
    fight_out(campaign, key)
    replace_map(campaign, "gm", HexMap(columns, rows, ("hills",) * (columns * rows)), [])
    for reader in (gm, west):
        assert reader.get("history", 1).context["geography"].land.columns == 24
        assert all("0605" in page for page in pages([reader], ("turn", 1), ("battle", key)))


def test_a_battle_fought_by_hand_shows_and_ends_the_same(campaign, key, gm, west, east):
    fought_until(campaign, lambda f: f.under_way and f.machine.field.round == 2, BY_HAND)

    def rest_of_the_battle():
        seen = pages([gm, west, east], ("battle", key))
        for _choice in range(3):
            fight = the_fight(campaign)
            if fight.under_way:
                fight.choose(fight.progress.waiting[0], fight.moment, None)
                fight.save()
            seen += pages([gm, west], ("battle", key))
        step_in(campaign, key, umpiring.finish)
        seen += pages([gm], ("battle", key))
        step_in(campaign, key, umpiring.publish)
        row = the_fight(campaign).row
        return seen + pages([gm, west], ("battle", key), ("dice", key)), row.log, row.result

    with undone():
        undisturbed = rest_of_the_battle()
    change_everything(campaign)
    assert rest_of_the_battle() == undisturbed


@pytest.mark.parametrize("kind", ["pitched-battle", "skirmish"])
def test_a_battle_is_fought_again_on_its_old_ground_with_its_old_troops(campaign, key, kind):
    fought_until(campaign, lambda f: f.machine.field.round == 1, BY_HAND)

    def refought():
        terms = Terms(BattleType(kind), 0, (Edge(), Edge()))
        step_in(campaign, key, umpiring.set_terms, terms, "Again")
        return the_fight(campaign).setup

    with undone():
        undisturbed = refought()
    change_everything(campaign)
    assert refought() == undisturbed
