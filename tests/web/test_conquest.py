from dataclasses import replace

import pytest

from armies.store import save_armies
from battles.realm import SIEGES
from campaign import ledger
from campaign.models import Stronghold
from campaign.shelves import ESTATES
from rulebook.realm.estates import Estate, Settled
from rulebook.realm.sieges import Siege
from rulebook.terms import Quarters, Task
from sunset.exchange.reading import FaultyFile
from tests.support import (
    Visitor,
    army,
    division,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    stored_army,
)
from tests.umpire.support import exported, go_back, imported
from tests.web.reading import landed_on, send, text
from tests.web.worlds import last_stage

HATCH = b'class="occupied"'
HOLD = {"hold": "", "stance": "defensive", "pace": "normal"}


class War:
    """West's Host, paid 1,800 gp, is marching into East's 500 families."""

    def __init__(self, keep=False, **more):
        host = army("Host", "0305", division(count=10), route=["0505"])
        west = domain("West", "west", host, hexes=["0305"])
        holds = [{"name": "Tower", "hex": "0605", "value": 9000}] if keep else []
        land = {"hexes": ["0505", "0605"], "families": 500, "strongholds": holds}
        east = domain("East", "east", army("Дружина", "2205"), **land)
        self.campaign = campaign = found(scenario(west, east, domain("North", "north"), **more))
        self.west, self.east, self.north = (
            Visitor(campaign, name.lower(), name) for name in ("West", "East", "North")
        )
        self.gm, self.key = Visitor(campaign, "gm"), self.east.side

    @property
    def land(self):
        return self.gm.get("land", self.key)

    @property
    def estate(self):
        return ESTATES.load(self.campaign)[-1]

    def conquered(self):
        play(self.campaign)
        send(self.land, confirm="")
        return self


def sizes(page):
    return [len(each.hexes) for each in page.context["geography"].territories]


def test_a_scenario_gives_a_domain_its_peasants():
    figures = {"families": 40, "land_value": 9, "class": "Outlands"}
    campaign = found(scenario(domain("A", None, **figures), domain("B", None)))
    assert ESTATES.load(campaign) == (Estate(1, 40, 9, Settled.OUTLANDS),)


@pytest.mark.parametrize("bad", [{"families": -1}, {"land_value": 10}, {"class": "wild"}])
def test_a_bad_figure_in_a_scenario_is_named(bad):
    with pytest.raises(FaultyFile, match=next(iter(bad))):
        found(scenario(domain("A", None, **bad)))


def test_the_gm_sets_the_peasants():
    war = War()
    before = everything_stored()
    assert "less than or equal to 9" in text(send(war.land, save="", land_value="10"))
    assert everything_stored() == before
    send(war.land, save="", families="900", settled="outlands")
    assert "by more than 3,600 gp (4 gp a family)" in text(war.east.get("realm"))
    assert "The GM changed the families" in text(war.east.get("inbox"))
    assert "900" in text(war.gm.get("changes"))


def test_occupation_is_hatched_only_for_those_who_know():
    war = War(keep=True)
    play(war.campaign)
    for route, *args in (("map",), ("map-svg",), ("history", 1)):
        seen = [HATCH in who.get(route, *args).content for who in (war.west, war.east, war.gm)]
        assert seen == [True] * 3
        assert HATCH not in war.north.get(route, *args).content
    assert "“Host” (West) invaded “East” in 0505." in text(war.gm.get("inbox"))
    assert "Troops of “West” occupy your land" in text(war.east.get("map"))
    assert "occupied by" in text(war.east.get("hex", at="0605"))
    assert "3.6 gp a family, and must exceed 2" in text(war.land)
    assert "Confirm the conquest" not in text(war.land)
    assert "500" not in text(war.west.get("realm")) + text(war.west.get("turn", 1))


def test_the_gm_confirms_a_conquest_once_and_the_past_keeps_its_borders():
    war = War(keep=True)
    play(war.campaign)
    assert "awaits your word" not in text(war.gm.get("desk"))
    Stronghold.objects.update(domain=war.campaign.domains.get(name="West"))
    assert "awaits your word" in text(war.gm.get("desk"))
    play(war.campaign)
    assert "awaits your word" in text(war.gm.get("inbox"))
    page = war.land
    send(page, confirm="")
    after = everything_stored()
    assert "changed" in text(send(page, confirm=""))
    assert everything_stored() == after
    assert "“West” has conquered the land of “East”." in text(war.north.get("chronicle"))
    play(war.campaign)
    assert sizes(war.north.get("map")) == sizes(war.north.get("history", 3)) == [3, 0, 0]
    first = war.north.get("history", 1)
    assert sizes(first) == sizes(war.gm.get("replay", turn=2)) == [1, 2, 0]
    assert [hold.domain.name for hold in first.context["geography"].strongholds] == ["East"]
    assert HATCH not in war.west.get("map").content


def test_the_conquered_keep_their_seats_and_armies_and_can_be_given_their_land_back():
    war = War().conquered()
    for route in ("map", "realm"):
        assert "“West” has conquered your homeland." in text(war.east.get(route))
    assert "Holding" in text(war.east.post("order", war.east.key("Дружина"), **HOLD))
    send(war.land, decree="", lord=war.north.side)
    assert sizes(war.east.get("map")) == [1, 0, 2]
    send(war.land, undo="")
    assert sizes(war.east.get("map")) == [1, 2, 0]
    assert war.estate == Estate(2, 500)


def test_land_without_hexes_cannot_be_conquered():
    war = War()
    assert "has no hexes" in text(send(war.gm.get("land", war.north.side), decree="", lord=war.key))


def test_the_gm_overrules_the_occupation():
    war = War()
    send(war.land, rule="", occupier="nobody")
    play(war.campaign)
    assert war.estate.occupier is None
    send(war.land, rule="", occupier=war.north.side)
    assert "Your troops occupy" in text(war.north.get("inbox"))
    send(war.land, rule="", occupier="rules")
    play(war.campaign)
    assert war.estate.occupier == 1
    assert "left to the rules" in text(war.gm.get("changes"))


def test_a_province_is_pillaged_from_the_domains_page():
    war = War(options={"treasury": True})
    assert war.west.get("pillage", war.key).status_code == 404
    war.conquered()
    assert war.west.url("pillage", war.key).encode() in war.west.get("realm").content
    assert "Choose at least one army." in text(war.west.post("pillage", war.key))
    ordered = war.west.post("pillage", war.key, armies=war.west.key("Host"))
    assert landed_on(ordered) == "realm"
    assert "It has 300 of the 600 men" in text(ordered)
    assert stored_army(war.campaign, "Host").tasks == (Task.PILLAGE,)
    play(war.campaign)
    assert "300/600 of the full yield" in text(war.west.get("turn", 2))
    assert "Dice: gold" in text(war.gm.get("turn", 2))
    assert "have pillaged your homeland" in text(war.east.get("turn", 2))
    assert "Gold pillaged from the land of “East”" in text(war.west.get("ledger"))
    assert 750 <= ledger.balances(war.campaign)[1] <= 4500
    assert war.estate.families < 500


def test_an_army_outside_marches_in_and_an_occupied_province_is_refused():
    war = War()
    send(war.land, decree="", lord=war.west.side)
    war.west.post("order", war.west.key("Host"), **HOLD)
    war.west.post("pillage", war.key, armies=war.west.key("Host"))
    order = stored_army(war.campaign, "Host").order
    assert order.route[-1] == order.duty.hex == (5, 5)
    send(war.land, rule="", occupier=war.north.side)
    refused = war.west.post("pillage", war.key, armies=war.west.key("Host"))
    assert "while an enemy occupies it" in text(refused)
    play(war.campaign)
    assert "gave up its order to pillage in 0505" in text(war.west.get("turn", 1))


def test_a_besieged_garrison_is_not_sent_to_pillage():
    war = War().conquered()
    host = replace(stored_army(war.campaign, "Host"), quarters=Quarters.GARRISON)
    save_armies(war.campaign, [host])
    SIEGES.store(war.campaign, [Siege(host.hex, besieger=2, since=1)])
    page = war.west.post("pillage", war.key, armies=war.west.key("Host"))
    assert "“Host” is besieged" in text(page)
    assert stored_army(war.campaign, "Host") == host


def test_a_rewind_and_an_archive_keep_the_lands():
    war = War().conquered()
    province = war.estate
    war.west.post("pillage", war.key, armies=war.west.key("Host"))
    play(war.campaign)
    assert ESTATES.load(imported(exported(war.campaign))) == (war.estate,) != (province,)
    go_back(war.campaign, 2)
    assert (war.estate, sizes(war.west.get("map"))) == (province, [3, 0, 0])
    go_back(war.campaign, 1)
    assert (war.estate, sizes(war.west.get("map"))) == (Estate(2, 500), [1, 2, 0])


def test_the_other_world_holds_the_secrets_of_the_lands():
    campaign = last_stage(other=True)
    lands = Visitor(campaign, "gm").get("lands").context["lands"]
    west, east, north = lands[:3]
    assert "North" in [invader.domain.name for invader in west.invaders]
    assert (west.occupier, east.occupier.name, north.occupier.name) == (None, "North", "West")
    assert "Den" in [keep.name for keep in north.holdouts]


@pytest.mark.parametrize("odd", ["a\0b", "9" * 300, ""], ids=lambda odd: ascii(odd[:3]))
def test_odd_input_changes_nothing(odd):
    war = War()
    send(war.land, decree="", lord=war.west.side)
    page, pillage, before = war.land, war.west.get("pillage", war.key), everything_stored()
    fields = {"families": "save", "settled": "save", "occupier": "rule", "lord": "decree"}
    answers = [send(page, **{button: "", name: odd}) for name, button in fields.items()]
    answers += [send(page, undo="", edition=odd), send(pillage, armies=odd)]
    assert [answer.status_code for answer in answers] == [200] * 6
    assert everything_stored() == before


def test_a_removed_conqueror_earns_nothing():
    war = War(options={"treasury": True}).conquered()
    send(war.gm.get("remove-domain", war.west.side), remove="")
    for _week in range(3):
        play(war.campaign)
    assert not any(ledger.balances(war.campaign).values())


def test_a_removed_occupier_lets_go_even_of_a_decree():
    war = War(options={"treasury": True})
    send(war.land, rule="", occupier=war.west.side)
    send(war.gm.get("remove-domain", war.west.side), remove="")
    assert (war.estate.occupier, war.estate.decreed) == (None, False)
    assert "is no longer occupied" in text(war.east.get("inbox"))
    for _week in range(4):
        play(war.campaign)
    assert ledger.balances(war.campaign) == {2: 4500 - 360}


def test_a_removed_domains_land_is_not_occupied():
    war = War(options={"treasury": True})
    play(war.campaign)
    assert "you occupy it" in text(war.west.get("realm"))
    send(war.gm.get("remove-domain", war.key), remove="")
    assert "you occupy it" not in text(war.west.get("realm"))


def test_the_conquered_are_not_told_that_the_gm_forgot_their_families():
    page = text(War(options={"treasury": True}).conquered().east.get("realm"))
    assert "You hold no land that brings an income" in page
    assert "The GM sets them" not in page
