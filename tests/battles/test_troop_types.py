"""The GM's troop types, and what a change of the rules does to the armies that there are."""

from dataclasses import replace
from fractions import Fraction

import pytest

from armies.store import load_armies, load_wounded, save_armies
from battles import umpiring
from rulebook.refusal import Refusal
from rulebook.roles import check_roles
from sunset.desk.house_rules import Amendment, amend
from tests.battles.support import FOOT, WEST, nothing_changes, tolls, won_by
from tests.support import (
    Visitor,
    act,
    army,
    division,
    domain,
    found,
    play,
    scenario,
    scouts_get,
    step_in,
    stored_army,
    undone,
)
from tests.web.reading import send, text, typed

SIZE = f"troops.{FOOT}.company_size"
ODD = "«Дружина Ёжика ⚔️» <b>=1+1"


def define(gm, copy="", **figures):
    page = gm.get("new-troop-type", **({"copy": copy} if copy else {}))
    return send(page, **{f"troops.new.{name}": value for name, value in figures.items()})


def at_peace(*divisions):
    west = domain(
        "West", "west", army("Host", "0205", *divisions, stance="offensive", route=["0207"])
    )
    campaign = found(scenario(west, domain("East", "east", army("Foe", "0206"))))
    return campaign, Visitor(campaign, "gm"), Visitor(campaign, "west", "West")


def strengths(campaign):
    return [unit.men for unit in stored_army(campaign, "Host").units]


@pytest.fixture
def campaign_at_peace():
    return at_peace(division("Spears", FOOT, 2))


def test_a_type_of_the_gms_marches_is_seen_fights_and_is_retired(campaign_at_peace):
    campaign, gm, west = campaign_at_peace
    define(gm, "human-light-cavalry", name="Wolf riders", name_ru=ODD, br="7,5", race="goblin")
    campaign.refresh_from_db()
    wolves = campaign.rules.troops["own-wolf-riders"]
    assert (wolves.br, wolves.pursuit_class) == (Fraction(15, 2), "light-cavalry")
    assert "There is a new troop type: “Wolf riders”." in text(west.get("inbox"))
    assert "Race — goblins" in text(gm.get("orders"))
    host = stored_army(campaign, "Host")
    units = tuple(replace(unit, type=wolves.key, men=15) for unit in host.units)
    save_armies(campaign, [replace(host, divisions=(replace(host.divisions[0], units=units),))])
    odds = send(west.get("odds"), **{"odds-troop-0": wolves.key, "odds-count-0": 1})
    assert odds.context["outlook"].theirs.men == 15
    send(gm.get("troop-type", wolves.key), **{"troops.own-wolf-riders.retired": "on"})
    with scouts_get("major"):
        play(campaign)
    assert campaign.rules.troops[wolves.key].retired
    key = won_by(campaign, WEST).row.key
    step_in(campaign, key, umpiring.publish)
    east = Visitor(campaign, "east", "East")
    for page in (west.get("sheet", west.key("Host")), east.get("reports"), east.get("battle", key)):
        assert "Wolf riders" in text(page)
    assert "Wolf riders ✎ this campaign's own retired" in text(west.get("troops"))
    west.client.cookies["django_language"] = "ru"
    assert ODD in text(west.get("troops"))


def test_one_name_serves_for_both_and_no_two_types_share_one(campaign_at_peace):
    campaign, gm, _west = campaign_at_peace
    define(gm, name_ru="Стрельцы")
    define(gm, name_ru="Пушкари")
    with nothing_changes():
        page = define(gm, name_ru="стрельцы", br="3")
    assert "There is already a troop type named" in text(page)
    assert typed(page, "troops.new.br") == "3"
    campaign.refresh_from_db()
    own = {key: troop.name for key, troop in campaign.rules.troops.items() if "own-" in key}
    assert own == {"own-troops": "Стрельцы", "own-troops-2": "Пушкари"}


def test_a_standard_types_figures_are_marked_and_restored(campaign_at_peace):
    campaign, gm, west = campaign_at_peace
    page = send(gm.get("troop-type", FOOT), **{f"troops.{FOOT}.br": "3"})
    assert "Battle rating of a full unit: 3 (by default 2)" in text(west.get("troops"))
    assert "2 → 3" in text(gm.get("troop-types", words="тяжелая пехота"))
    send(page, restore="all")
    campaign.refresh_from_db()
    assert campaign.rule_changes == {}


def test_the_gms_own_type_cannot_be_restored_away(campaign_at_peace):
    campaign, gm, _west = campaign_at_peace
    define(gm, name="Golems")
    with nothing_changes():
        assert not amend(act(campaign), Amendment(restored=["troops.own-golems.br"]))


def test_smaller_units_are_split_once_the_gm_has_agreed(campaign_at_peace):
    campaign, gm, west = campaign_at_peace
    page = gm.get("troop-type", FOOT)
    with nothing_changes():
        warning = send(page, **{SIZE: "48"})
    assert "re-forms armies (1): Host." in text(warning)
    send(warning, reform="")
    assert strengths(campaign) == [12, 12, 6, 12, 12, 6]
    assert len({unit.serial for unit in stored_army(campaign, "Host").units}) == 6
    assert "The GM has changed your army “Host”." in text(west.get("inbox"))


def test_units_too_small_to_count_are_refused():
    campaign, _gm, _west = at_peace(division("Spears", FOOT, 200))
    with nothing_changes(), pytest.raises(Refusal, match="rules-split-army"):
        amend(act(campaign), Amendment({SIZE: 1}), reform=True)


def test_roles_are_mended_and_officers_keep_their_ratings():
    campaign, _gm, _west = at_peace(*(division(f"No. {n}") for n in range(4)))
    host = stored_army(campaign, "Host")
    more = [
        replace(d, serial=d.serial + 500, units=(replace(d.units[0], serial=d.serial + 600),))
        for d in host.divisions
    ]
    save_armies(campaign, [replace(host, divisions=(*host.divisions, *more))])
    values = {"armies.guard_least": "0", "armies.guard_most": "0"}
    values |= {"officers.leadership.most": 2, "officers.leadership.default": 2}
    amend(act(campaign), Amendment(values), reform=True)
    campaign.refresh_from_db()
    after = stored_army(campaign, "Host")
    check_roles([d.roles for d in after.divisions], campaign.rules)
    assert [sum(role in d.roles for d in after.divisions) for role in ("vanguard", "rear")] == [
        1,
        1,
    ]
    assert after.officers == host.officers


def test_the_scale_changes_only_while_setting_up():
    campaign, gm, _west = at_peace(division("Spears", FOOT, 5))
    with pytest.raises(Refusal, match="scale-is-fixed"):
        amend(act(campaign), Amendment(scale="company"), reform=True)
    campaign.setting_up = True
    campaign.save()
    send(send(gm.get("house-rules"), scale="company"), reform="")
    assert strengths(campaign) == [120, 30]
    send(send(gm.get("house-rules"), scale="platoon"), reform="")
    assert strengths(campaign) == [30] * 5


def men_of(campaign):
    units = [unit for each in load_armies(campaign) for unit in each.units]
    return units + [each.unit for each in load_wounded(campaign)]


@pytest.mark.parametrize("step", [umpiring.publish, lambda fight: umpiring.void(fight, "No")])
def test_armies_in_a_battle_and_its_wounded_are_re_formed_when_it_closes(campaign, key, step):
    won_by(campaign, WEST, lambda f: any(t.wounded > 4 for t in tolls(f, WEST)))
    with undone():
        step_in(campaign, key, step)
        survivors = sum(unit.men for unit in men_of(campaign))
    before = load_armies(campaign)
    amend(act(campaign), Amendment({SIZE: 16, "troops.human-light-cavalry.company_size": 16}), True)
    assert load_armies(campaign) == before
    step_in(campaign, key, step)
    assert sum(unit.men for unit in men_of(campaign)) == survivors
    for _week in range(2):
        assert max(unit.men for unit in men_of(campaign)) == 4
        with scouts_get("failure"):
            play(campaign)
    serials = [unit.serial for each in load_armies(campaign) for unit in each.units]
    assert len(set(serials)) == len(serials)
