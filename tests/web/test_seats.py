"""A second GM, a shared domain, a stand-in, a replacement and spectators."""

from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse

from campaign import seats
from campaign.models import Campaign
from rulebook.armies import Order
from sunset.notify.models import Message
from tests.support import (
    Visitor,
    army,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    stored_army,
)
from tests.web.reading import landed_on, send, text
from tests.web.seating import NEWCOMER, invitation, invitations_on, press, seated

THURSDAY = "2030-01-10"


@pytest.fixture
def campaign():
    west = domain("West", "west", army("Host", "0205", route=["2401"]))
    east = domain("East", "east", army("Дружина", "2212", route=["0112"]))
    return found(scenario(west, east, domain("Free", None), timezone="Europe/Moscow"))


def log(gm):
    return text(gm.get("orders"))


def lobby(person):
    return text(person.client.get(reverse("campaigns")))


def test_a_second_gm_joins_and_may_remove_the_first_but_not_himself(gm):
    offer = Client().get(invitation(gm, "gms"))
    assert "as a GM" in text(offer)
    assert "The true map" in text(send(offer, **NEWCOMER))
    assert "Ольга now has this seat: GM" in text(gm.get("inbox"))
    second = Visitor(gm.campaign, "Ольга")
    press(second, "gms", "unseat", "gm")
    assert gm.get("map").status_code == 404
    before = everything_stored()
    assert "must keep a GM" in press(second, "gms", "unseat", "Ольга").context["refused"]
    assert everything_stored() == before
    assert "gm no longer has this seat: GM" in log(second)


def test_a_gm_who_steps_down_cannot_come_back_by_an_invitation_that_he_read(gm):
    seated(gm, "second", "gms")
    kept = invitation(gm, "gms"), invitation(gm, "Free")
    assert landed_on(press(gm, "gms", "unseat", "gm")) == "campaigns"
    assert [gm.client.post(url).status_code for url in kept] == [404, 404]


def test_two_players_share_a_domain_and_one_leaves(campaign, gm, west):
    partner = seated(gm, "partner", "West", "share")
    send(partner.get("order", west.key("Host")), hold="")
    assert stored_army(campaign, "Host").order.hold
    assert "partner now has this seat: player of “West”" in text(west.get("inbox"))
    assert "west, partner" in log(gm)
    press(gm, "West", "unseat", "west")
    assert [each.get("map").status_code for each in (west, partner)] == [404, 200]


def test_a_stand_in_plays_until_his_last_day_ends_in_the_campaigns_zone(gm, west, clock):
    stand_in = seated(gm, "friend", "West", "stand-in", until=THURSDAY)
    assert "stand-in until Thu, 10 Jan, 20:59" in lobby(stand_in)
    clock.shift(timedelta(days=3, hours=8, minutes=59))
    assert stand_in.get("inbox").status_code == 200
    clock.shift(timedelta(minutes=1))
    assert {stand_in.get(route).status_code for route in ("map", "inbox")} == {404}
    assert stand_in.post("ready", ready="").status_code == 404
    assert "You are in no campaign" in lobby(stand_in)
    assert "friend" not in text(gm.get("players"))
    assert west.get("map").status_code == 200
    assert seated(gm, "friend", "West", "share").get("map").status_code == 200


def test_a_newcomer_is_told_the_stand_ins_end_in_the_campaigns_zone(gm, clock):
    url = invitation(gm, "West", "stand-in", until=THURSDAY)
    assert "stand-in until Thu, 10 Jan, 23:59 (Europe/Moscow)" in text(Client().get(url))


def test_a_stand_ins_invitation_ends_with_his_last_day(gm, clock):
    url = invitation(gm, "West", "stand-in", until=THURSDAY)
    clock.shift(timedelta(days=4))
    assert Client().get(url).status_code == 404


@pytest.mark.parametrize(("button", "days"), [("move-end", 20), ("keep-on", 390)])
def test_a_stand_in_is_kept_longer_or_for_good(gm, clock, button, days):
    stand_in = seated(gm, "friend", "West", "stand-in", until=THURSDAY)
    press(gm, "West", button, "friend", until="2030-01-31")
    assert "The seat of friend changed" in log(gm)
    clock.shift(timedelta(days=days))
    assert stand_in.get("map").status_code == 200


@pytest.mark.parametrize(
    ("until", "why"),
    [
        ("", "as a date"),
        ("2030-02-30", "as a date"),
        ("\0<b>", "as a date"),
        ("2030-01-06", "between today and"),
        ("9999-12-31", "between today and"),
    ],
)
def test_a_bad_last_day_is_refused_and_kept(gm, until, why):
    before = everything_stored()
    page = press(gm, "West", "stand-in", until=until)
    assert why in text(page)
    assert page.context["sent"]["until"] == until
    assert everything_stored() == before


def test_another_domains_player_stands_in_only_if_the_gm_chose_so(gm, west, east, clock):
    closed = invitation(gm, "West", "stand-in", until=THURSDAY)
    assert "already have a seat" in text(east.client.post(closed))
    url = invitation(gm, "West", "stand-in", until=THURSDAY, open="on")
    for person in (west, gm):
        assert "already have a seat" in text(person.client.post(url))
    assert "You also play: East" in text(east.client.post(url, follow=True))
    assert "Host" not in text(east.get("armies"))
    clock.shift(timedelta(days=4))
    assert [east.client.get(each.url("map")).status_code for each in (west, east)] == [404, 200]


@pytest.mark.parametrize("orders", ["keep", "clear"])
def test_s3_a_replaced_player_loses_access_and_messages_at_once(campaign, gm, west, orders):
    play(campaign)
    west.post("ready", ready="")
    open_page, marching = west.get("order", west.key("Host")), stored_army(campaign, "Host").order
    forwarded = invitation(gm, "West", "stand-in", until=THURSDAY)
    [url] = invitations_on(press(gm, "West", "replace", "west", orders=orders))

    assert send(open_page, hold="").status_code == 404
    assert {west.get(route).status_code for route in ("map", "inbox", "reports")} == {404}
    assert west.client.post(forwarded).status_code == 404
    assert "You are in no campaign" in lobby(west)

    heir = Visitor(campaign, "heir", "West")
    assert heir.client.post(url, follow=True).context["frame"].ready == (orders == "keep")
    assert marching.route
    assert stored_army(campaign, "Host").order == (marching if orders == "keep" else Order())
    assert stored_army(campaign, "Дружина").order.route
    assert "Turn 1 has been played" in text(heir.get("inbox"))
    assert f"The orders of “West” {'kept' if orders == 'keep' else 'cleared'}" in log(gm)


def test_a_replacement_sent_twice_or_after_a_turn_does_nothing(campaign, gm):
    key = campaign.key("seat", campaign.seats.get(user__username="west").pk)
    play(campaign)
    before = everything_stored()
    assert press(gm, "West", "replace", seat=key, orders="clear", turn=1).context["refused"]
    assert everything_stored() == before
    press(gm, "West", "replace", seat=key)
    before = everything_stored()
    assert "nothing was done" in text(press(gm, "West", "replace", seat=key, orders="clear"))
    assert everything_stored() == before


def test_spectators_come_and_go_and_one_may_take_a_domain(campaign, gm):
    waiting = invitation(gm, "spectators")
    first, second = (seated(gm, name, "spectators") for name in ("first", "second"))
    assert "already have a seat" in text(first.client.post(waiting))
    press(gm, "spectators", "unseat", "first")
    assert [each.get("map").status_code for each in (first, second)] == [404, 200]
    seated(gm, "second", "Free")
    assert campaign.seats.get(user=second.user).domain.name == "Free"


def test_one_invitation_is_withdrawn_and_there_is_a_limit(gm, monkeypatch):
    monkeypatch.setattr(seats, "MAX_SPECTATOR_INVITATIONS", 2)
    first, second = invitation(gm, "spectators"), invitation(gm, "spectators")
    assert "Withdraw one first" in text(press(gm, "spectators", "invite"))
    page = gm.post("players", domain="spectators", withdraw=first.split("/")[2])
    assert invitations_on(page) == {second}
    assert "An invitation withdrawn: spectator" in log(gm)


def test_a_seat_or_an_invitation_in_a_removed_domain_opens_nothing(campaign, gm, west):
    url = invitation(gm, "West", "share")
    campaign.domains.filter(name="West").update(removed=True)
    for address in (west.url("map"), "/c/test/", "/c/test/watch/", url):
        assert west.client.get(address).status_code == 404
    assert "You are in no campaign" in lobby(west)
    assert seated(gm, "west", "Free").get("map").status_code == 200
    campaign.domains.update(removed=False)
    assert west.get("map").status_code == 404


def test_a_seat_of_another_campaign_cannot_be_named(gm):
    other = found(scenario(slug="other"))
    Campaign.objects.update(key_salt=gm.campaign.key_salt)
    key = gm.campaign.key("seat", other.seats.get(user__username="west").pk)
    before = everything_stored()
    for button in ("unseat", "link", "replace"):
        assert "nothing was done" in text(press(gm, "West", button, seat=key))
    assert everything_stored() == before


def test_news_of_seats_outlasts_a_rewind_and_names_stay_text(gm):
    name = "<b>=1+1 «Ёжик ⚔️» %(x)s"
    seated(gm, name, "West", "stand-in", until=THURSDAY)
    press(gm, "West", "link", name)
    assert name in text(gm.get("players"))
    press(gm, "West", "unseat", name)
    assert name in text(gm.get("inbox"))
    assert f"{name} no longer has" in log(gm)
    assert list(Message.objects.values_list("era", flat=True)) == [None] * 4
