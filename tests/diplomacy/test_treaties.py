"""Making and ending treaties, through the pages."""

import pytest

from armies.orders import March, order_march
from campaign.models import Offer
from rulebook.hexes import Hex
from rulebook.terms import MarchPace, Stance
from sunset.diplomacy.offers import MOST_A_TURN
from sunset.knowledge.gm.edits import edits
from sunset.knowledge.viewer import Viewer
from sunset.turns.rewind import rewind
from tests.battles.support import nothing_changes
from tests.diplomacy.support import (
    EAST,
    NORTH,
    WEST,
    WILDS,
    agree,
    button,
    inbox,
    key_of,
    pacts,
    propose,
)
from tests.support import Visitor, act, play, scouts_get, stored_army
from tests.web.reading import Page, send, text


@pytest.mark.parametrize("pact", ["peace", "alliance"])
def test_a_treaty_needs_both_and_nobody_else_hears_of_it(campaign, west, east, north, pact):
    before = text(north.get("diplomacy")), inbox(north)
    propose(west, EAST, pact)
    assert pacts(campaign) == {}
    assert "“West” offers you" in inbox(east)
    assert "The treaty is in force." in text(button(east, "accept")())
    assert pacts(campaign) == {(WEST, EAST): pact}
    assert "“East” has accepted" in inbox(west)
    assert (text(north.get("diplomacy")), inbox(north)) == before


@pytest.mark.parametrize("step", ["decline", "withdraw"])
def test_an_offer_that_is_closed_cannot_be_accepted_even_if_it_is_made_again(
    campaign, west, east, step
):
    propose(west, EAST, "peace")
    late = button(east, "accept")
    button(east if step == "decline" else west, step)()
    assert f"has {step[:7]}" in inbox(west if step == "decline" else east)
    propose(west, EAST, "alliance")
    assert "already been answered or withdrawn" in text(late())
    assert pacts(campaign) == {}


@pytest.mark.parametrize(
    ("who", "step"), [("west", "accept"), ("north", "accept"), ("east", "withdraw")]
)
def test_only_its_recipient_answers_an_offer_and_only_its_sender_withdraws_it(
    request, west, east, who, step
):
    visitor = request.getfixturevalue(who)
    propose(west, EAST, "peace")
    key = Page(east.get("diplomacy")).form_with("accept").values["offer"]
    with nothing_changes():
        answer = visitor.post("diplomacy", offer=key, **{step: ""})
    assert "already been answered or withdrawn" in text(answer)


def test_an_offer_sent_twice_is_one_and_two_that_cross_are_a_treaty(campaign, west, east):
    propose(west, EAST, "peace")
    with nothing_changes():
        propose(west, EAST, "peace")
    assert "The treaty is in force." in text(propose(east, WEST, "peace"))
    assert "You already have that treaty" in text(propose(west, EAST, "peace"))
    assert pacts(campaign) == {(WEST, EAST): "peace"}


def test_a_counter_offer_takes_the_place_of_the_first(west, east):
    propose(west, EAST, "alliance")
    propose(east, WEST, "peace")
    assert list(Offer.objects.order_by("pk").values_list("kind", "status")) == [
        ("alliance", "declined"),
        ("peace", "waiting"),
    ]


def test_an_ended_treaty_holds_for_one_more_turn(campaign, west, east):
    agree(west, east, "peace")
    march = March((Hex(2, 7),), MarchPace.NORMAL)
    order_march(act(campaign, WEST), stored_army(campaign, "Host").serial, march, Stance.OFFENSIVE)
    send(west.get("diplomacy"), end="peace")
    assert "It holds for turn 1, and no longer." in inbox(east)
    assert "ends after turn 1" in text(east.get("diplomacy"))
    with scouts_get("marginal"):
        assert not play(campaign).outcome.new_battles
        assert "You are opposed again." in inbox(east)
        assert len(play(campaign).outcome.new_battles) == 1


def test_both_can_renew_a_treaty_that_is_ending_but_an_old_offer_cannot(campaign, west, east):
    agree(west, east, "peace")
    propose(west, EAST, "alliance")
    old = button(east, "accept")
    send(west.get("diplomacy"), end="peace")
    assert "already been answered or withdrawn" in text(old())
    agree(east, west, "peace")
    play(campaign)
    assert pacts(campaign) == {(WEST, EAST): "peace"}


def test_p4_a_rewind_brings_back_the_treaties_and_offers_of_that_time(campaign, west, east, north):
    agree(west, east, "alliance")
    send(west.get("diplomacy"), end="alliance")
    propose(west, NORTH, "peace")
    before = west.get("diplomacy").context["state"]
    play(campaign)
    button(north, "accept")()
    assert pacts(campaign) == {(WEST, NORTH): "peace"}
    rewind(campaign.pk, 1, "gm")
    assert west.get("diplomacy").context["state"] == before


def test_the_gm_sets_and_ends_a_treaty_at_once_and_it_is_logged(campaign, gm, west, east):
    propose(west, EAST, "peace")
    pair = {"one": east.side, "other": west.side}
    gm.post("treaties", **pair, pact="alliance")
    with nothing_changes():
        page = gm.post("treaties", **pair, pact="alliance")
    assert pacts(campaign) == {(WEST, EAST): "alliance"}
    assert not east.get("diplomacy").context["state"].received
    assert "The GM has set your standing with “East”: alliance." in inbox(west)
    gm.client.post(gm.url("treaties"), Page(page).forms[-2].values | {"pact": "none"})
    assert pacts(campaign) == {}
    logged = edits(Viewer(gm.user, campaign.slug, "gm"), 1)
    assert [edit.changes for edit in logged[:2]] == [
        (("Treaty", "alliance", "no treaty"),),
        (("Treaty", "no treaty", "alliance"),),
    ]
    assert "two different domains" in text(
        gm.post("treaties", one=west.side, other=west.side, pact="peace")
    )


def test_the_gm_is_told_of_an_offer_to_a_domain_with_no_player_and_answers_it(campaign, gm, west):
    propose(west, EAST, "peace")
    assert "addressed" not in inbox(gm)
    propose(west, WILDS, "peace")
    assert "“West” has addressed “Wilds”" in inbox(gm)
    wilds = Visitor(campaign, "gm", "Wilds")
    assert wilds.url("diplomacy") in Page(gm.get("treaties")).links
    button(wilds, "accept")()
    assert pacts(campaign) == {(WEST, WILDS): "peace"}


def test_a_removed_domains_treaties_and_offers_are_void(campaign, west, east):
    agree(west, east, "peace")
    propose(east, WEST, "alliance")
    late = button(west, "accept")
    campaign.domains.filter(serial=EAST).update(removed=True)
    assert pacts(campaign) == {}
    assert "already been answered or withdrawn" in text(late())
    assert "East" not in text(west.get("diplomacy"))


def test_offers_to_one_domain_are_limited_in_a_turn(campaign, west):
    parties = {
        "sender": campaign.domains.get(serial=WEST),
        "recipient": campaign.domains.get(serial=EAST),
    }
    Offer.objects.bulk_create(
        Offer(campaign=campaign, **parties, number=n + 1, turn=1, kind="peace", status="declined")
        for n in range(MOST_A_TURN)
    )
    assert "as many offers as one turn allows: 20" in text(propose(west, EAST, "peace"))
    play(campaign)
    assert "The offer is sent." in text(propose(west, EAST, "peace"))


def test_odd_forms_are_refused_and_change_nothing(west):
    east = key_of(west, EAST)
    for fields in (
        {},
        {"to": west.side, "propose": "peace"},
        {"to": "\0", "propose": "peace"},
        {"to": east, "propose": "units"},
        {"to": east, "end": "peace"},
        {"to": east, "propose": "peace", "turn": 7},
        {"offer": "\0", "accept": ""},
    ):
        with nothing_changes():
            answer = west.post("diplomacy", **fields)
        assert [message.level_tag for message in answer.context["messages"]] == ["error"], fields
