"""Calls to battle, reports, other news, and what a campaign's group hears."""

from datetime import timedelta

import pytest

from accounts.people import account_named
from battles import umpiring
from campaign import seats
from sunset.notify import letters
from sunset.turns import controls
from sunset.words import terms
from tests.battles.support import EAST, WEST, confirm, the_fight, war
from tests.news.support import group_of, listening, sent
from tests.support import Visitor, act, play, step_in

NOW = timedelta()


@pytest.fixture
def battle():
    """Both sides will give their orders for every round."""
    listening("west", "east", "gm")
    campaign = war()
    sent("west"), sent("east"), sent("gm")
    return campaign, the_fight(campaign).row.key


def deploy(campaign, key, name):
    confirm(Visitor(campaign, name.lower(), name).get("battle", key), grip="every")


def test_a_player_is_called_to_a_battle_that_waits_for_him(battle):
    deploy(*battle, "West")
    deploy(*battle, "East")
    assert sent("west", NOW) == [], "he may be at the page"
    [call] = sent("west")
    assert "The battle in 0605 is waiting for your choice." in call
    assert f"Choose by {terms.moment(the_fight(battle[0]).row.due_at)}, or your plan" in call
    assert call.endswith(f"/battles/{battle[1]}/")
    assert sent("east") == sent("gm") == []


def test_a_call_that_he_has_answered_meanwhile_is_dropped(battle):
    for name in ("West", "East", "West"):
        deploy(*battle, name)
    assert sent("west") == []


def test_the_gm_is_called_for_a_domain_with_no_player(battle):
    campaign, key = battle
    deploy(campaign, key, "West")
    seats.unseat_player(campaign.pk, WEST, "gm")
    deploy(campaign, key, "East")
    assert ["waiting for your choice" in each for each in sent("gm")] == [True]


def test_the_gm_is_asked_to_review_and_the_result_goes_out_only_once_published(battle):
    campaign, key = battle
    group = group_of(campaign)
    step_in(campaign, key, umpiring.finish)
    assert ["awaits your review" in each for each in sent("gm", NOW)] == [True]
    assert sent("west") == []
    step_in(campaign, key, umpiring.publish)
    [report] = sent("west", NOW)
    assert "is published" in report and "Pitched battle." in report
    assert "Losses of “East”" in report
    assert sent(group) == []


def write(campaign, sender, text="Meet me at the ford"):
    letters.write(campaign.pk, sender, WEST, letters.Draft(account_named("east"), text))


def test_a_letter_is_announced_without_its_text(campaign):
    write(campaign, EAST)
    [notice] = sent("west")
    assert "“East” has written to you." in notice
    assert "ford" not in notice


def test_a_burst_of_news_is_one_message_and_later_news_another(campaign, clock):
    write(campaign, EAST)
    write(campaign, None)
    controls.set_paused(act(campaign), True)
    [bundle] = sent("west")
    assert bundle.count("•") == 3
    clock.shift(timedelta(minutes=3))
    controls.set_paused(act(campaign), False)
    [later] = sent("west")
    assert later.startswith("Test · West: The campaign goes on.")


def test_news_that_he_has_read_on_the_site_is_not_sent(campaign):
    controls.set_paused(act(campaign), True)
    Visitor(campaign, "west", "West").get("inbox")
    assert (len(sent("west")), len(sent("east"))) == (0, 1)


def test_the_group_hears_public_news_in_its_language_and_no_letters(campaign):
    group = group_of(campaign, "ru")
    write(campaign, EAST)
    letters.announce(campaign.pk, letters.Draft(account_named("gm"), "Зима близко"))
    controls.extend(act(campaign), campaign.deadline, timedelta(days=1))
    play(campaign)
    announcement, extension, turn = sent(group)
    assert "Зима близко" in announcement
    assert "13 янв, 20:00.\nЧасовой пояс: UTC." in extension
    assert turn.splitlines()[:2] == [
        "Test: Ход 1 сыгран.",
        "Срок хода 2 — сб, 19 янв, 20:00 (UTC).",
    ]
