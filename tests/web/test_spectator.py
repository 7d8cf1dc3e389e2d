"""A spectator gets the same answers in two worlds that differ in all that is not public.

Every common route is walked, so a new one joins by itself.
"""

from unittest.mock import patch

import pytest

from accounts.people import account_named, set_preferences
from armies import orders
from battles.models import Battle
from battles.store import battle_key
from campaign.locking import set_ready
from campaign.notes import pin_gm_notes, pin_note
from campaign.seats import seat_spectator
from rulebook.hexes import Hex
from rulebook.terms import Stance
from tests.support import (
    Visitor,
    act,
    army,
    domain,
    found,
    play,
    scenario,
    stored_army,
    undone,
)
from tests.web import worlds
from tests.web.reading import Page, landed_on, text
from tests.web.routes import address, every_route
from tests.web.transcripts import _whole, differences, fetch
from tests.web.visiting import Visit
from tests.web.worlds import EAST, NORTH_FORD, WEST

QUERY = "?at=0304&words=Host&q=Host"
PLACES = ("0404", "1002", "1705", "Bolthole", "Den")


def spectator_of(campaign):
    watcher = Visitor(campaign, "watcher")
    watcher.side = "watch"
    if not campaign.seats.filter(user=watcher.user).exists():
        seat_spectator(campaign, watcher.user)
    return watcher


def common_addresses(campaign):
    """With a battle that only the war has."""
    key = battle_key(campaign, 1, NORTH_FORD, WEST, EAST)
    with patch("tests.web.routes._west_battles", return_value=[key]):
        common = [route for route in every_route() if "<side:side>" in route.pattern]
        return [address(route, campaign, "watch") for route in common]


def heard_by_spectator(campaign):
    watcher, heard = spectator_of(campaign), {}
    common = common_addresses(campaign)
    places = [f"{watcher.url('hex')}?at={place}" for place in PLACES]
    asked = {("en", "page"): common, ("ru", "fragment"): [url + QUERY for url in common] + places}
    for (language, shape), urls in asked.items():
        set_preferences(watcher.user, language, "UTC")
        for url in urls:
            [answer] = fetch(watcher, Visit(url), shape)
            heard[url] = _whole(answer)
    return heard


def war_or_peace(war):
    """The same land, borders and open strongholds. Only the war has marches and battles."""
    document = worlds._scenario(other=True)
    if not war:
        for each in document["domains"]:
            each["armies"] = [army("Host", "0909")] if each["name"] == "West" else []
            shown = [hold for hold in each.get("strongholds", []) if not hold.get("hidden")]
            each["strongholds"] = [hold | {"value": 7} for hold in shown]
    campaign = found(document | {"dice_seed": f"war: {war}"})
    campaign.key_salt = "the same in both"
    campaign.save()
    if war:
        orders.order_hold(act(campaign, WEST), stored_army(campaign, "Host").serial, Stance.EVASIVE)
        set_ready(act(campaign, WEST), True)
        pin_note(campaign.pk, account_named("west").pk, Hex(3, 4), "A secret of West")
        pin_gm_notes(campaign, {Hex(3, 4): "A secret of the GM"})
    for _turn in range(2):
        play(campaign)
        yield campaign
    key = battle_key(campaign, 1, NORTH_FORD, WEST, EAST)
    assert Battle.objects.filter(key=key).exists() == war


def test_he_cannot_tell_a_war_from_a_peace():
    heard = []
    for war in (False, True):
        with undone():
            heard.append([heard_by_spectator(campaign) for campaign in war_or_peace(war)])
    for peace, war in zip(*heard, strict=True):
        assert differences(peace, war) == {}
        assert any("Eastburg" in answer for answer in war.values())


def test_he_cannot_tell_the_two_worlds_apart_with_every_topics_secrets():
    heard = []
    for other in (False, True):
        with undone():
            heard.append(heard_by_spectator(worlds.last_stage(other)))
    assert differences(*heard) == {}


def test_he_lands_on_the_map_and_every_link_on_it_opens():
    campaign = found(scenario(domain("West", "west", army("Host", "0205"))))
    play(campaign)
    watcher = spectator_of(campaign)
    page = watcher.client.get("/", follow=True)
    assert landed_on(page) == "map"
    assert "You are a spectator" in text(page)
    assert "West" in text(fetch(watcher, Visit(watcher.url("map")), "fragment")[0])
    links = {link for link in Page(page).links if link.startswith("/c/")}
    assert watcher.url("rules") in links
    assert {watcher.client.get(link).status_code for link in links} == {200}


@pytest.mark.parametrize(("who", "status"), [("gm", 200), ("west", 404), ("stranger", 404)])
def test_of_the_others_only_a_gm_may_look_as_a_spectator(campaign, who, status):
    assert Visitor(campaign, who).client.get("/c/test/watch/").status_code == status
