"""West gets the same answers in worlds that differ in what he has not seen of East's hero."""

import pytest
from django.core.cache import cache

from tests.battles.forays import HERO, SWORD, deploy, do, heroic_war, page
from tests.battles.support import hand_over, the_fight
from tests.support import fight_out, undone
from tests.web.routes import fighting
from tests.web.transcripts import differences, transcript
from tests.web.visiting import Visit, get, post


def a_hero_who_holds_back(hero):
    campaign = heroic_war(None, hero)
    hand_over(page(campaign, "East"), "every")
    deploy(campaign, "East")
    deploy(campaign, "West")
    return campaign


def his_stake_before_the_round(halves):
    campaign = heroic_war(None, HERO)
    deploy(campaign, "East", halves)
    return campaign


def his_name_and_kit_in_a_foray(other):
    more = {"hp": 150, "weapons": [SWORD, {"name": "Dusk", "damage": "1d4"}]}
    campaign = heroic_war(None, HERO | more if other else HERO, "Yan" if other else "Xan")
    deploy(campaign, "West")
    do(deploy(campaign, "East", 4), "tactic")
    assert the_fight(campaign).bout
    return campaign


def and_in_the_report(other):
    campaign = his_name_and_kit_in_a_foray(other)
    fight_out(campaign, the_fight(campaign).row.key)
    return campaign


def visits(west):
    key = the_fight(west.campaign).row.key
    yield from (Visit(west.url("inbox")), *fighting(west))
    yield from (get(west, "foray", key, number) for number in (1, 2))
    yield post(west, "foray", key, 1, do="tactic", moment=0)


@pytest.mark.parametrize(
    ("build", "variants"),
    [
        (a_hero_who_holds_back, (None, HERO)),
        (his_stake_before_the_round, (0, 6)),
        (his_name_and_kit_in_a_foray, (False, True)),
        (and_in_the_report, (False, True)),
    ],
)
def test_west_cannot_tell(build, variants):
    heard, truths = [], set()
    for variant in variants:
        cache.clear()
        with undone():
            campaign = build(variant)
            heard.append(transcript(campaign, [("en", "page")], visits))
            fight = the_fight(campaign)
            truths.add(repr((fight.setup, fight.progress)))
    assert len(truths) == 2
    assert differences(*heard) == {}
