"""West's small army stands with North's large one against East."""

import json

import pytest

from armies.refit import set_plan
from armies.store import load_armies
from battles import umpiring
from battles.fight import Grip
from battles.models import Captive
from rulebook.battle.choices import Ask
from rulebook.plans import Plan, Weight
from rulebook.terms import OfficerFate
from rulebook.treaties import Pact
from rulebook.verdicts import Verdict
from sunset.diplomacy.offers import offer_units
from sunset.diplomacy.treaties import decree, give_notice
from sunset.exchange.archive import export_campaign
from sunset.exchange.archive_reading import read_campaign
from sunset.exchange.unpacking import unpack_with_accounts
from tests.battles.support import (
    aftermath_of,
    asking,
    confirm,
    divisions,
    letters,
    nothing_changes,
    the_fight,
    won_by,
)
from tests.diplomacy.support import EAST, NORTH, WEST, button, pacts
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
from tests.web.reading import Page, text
from tests.web.routes import fighting
from tests.web.transcripts import differences, transcript
from tests.web.visiting import get


def allied_war(*hidden, ending=False):
    wing = division("Wing", "human-heavy-infantry", commander={"name": "Wilf"})
    foe = army(
        "Foe", "0604", *divisions("Xan", "Yorick", "Zoya"), stance="offensive", route=["0605"]
    )
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0605", wing)),
            domain("East", "east", foe),
            domain("North", "north", army("Watch", "0605", *divisions("Ada", "Bo", "Cy")), *hidden),
        )
    )
    campaign.key_salt = "the same in every world"
    campaign.save()
    decree(act(campaign), WEST, NORTH, Pact.ALLIANCE)
    if ending:
        give_notice(act(campaign, NORTH), WEST, Pact.ALLIANCE)
    with scouts_get("marginal"):
        play(campaign)
    return campaign


@pytest.fixture
def campaign():
    return allied_war(ending=True)


@pytest.fixture
def key(campaign):
    return the_fight(campaign).row.key


def test_the_largest_armys_domain_commands_and_its_ally_watches(campaign, key, west, north, east):
    assert pacts(campaign) == {}  # The side stays one though the alliance has lapsed.
    assert west.url("battle", key) in Page(west.get("turn", 1)).links
    watching, commanding = west.get("battle", key), north.get("battle", key)
    assert "your ally “North”, who commands the side" in text(watching)
    assert (watching.context["frame"].calls, commanding.context["frame"].calls) == ((), (key,))
    assert west.url("plan", west.key("Host")) in Page(watching).links
    assert not any({"grip", "moment"} & form.names for form in Page(watching).forms)
    assert "Wing #1 (West)" in text(commanding)
    with nothing_changes():
        west.post("battle", key, moment=the_fight(campaign).moment, **{"by-plan": ""})
        west.post("grip", key, grip="plan")
    confirm(commanding)
    confirm(east.get("battle", key))
    assert "West" not in text(east.get("battle", key))
    assert [name for name, code in letters(campaign) if code == "battle-waits"] == ["North"]


def test_each_ally_gets_the_report_its_share_and_its_own_officers_experience(
    campaign, key, west, north, east
):
    won_by(
        campaign,
        NORTH,
        lambda fight: aftermath_of(fight).bills[1].fates == (OfficerFate.UNHURT,) * 4,
    )
    step_in(campaign, key, umpiring.publish)
    assert [name for name, code in letters(campaign) if code == "battle-closed"] == [
        "East",
        "North",
        "West",
    ]
    ours, theirs, lost = (
        v.get("battle", key).context["report"].accounts for v in (west, north, east)
    )
    assert [officer.name for officer in ours[0].officers] == ["Wilf"]
    assert [officer.name for officer in theirs[0].officers] == ["Ada", "Bo", "Cy"]
    assert ours[0].officers[0].xp == stored_army(campaign, "Host").leader.xp > 0
    assert [banner.name for banner, _gold in ours[0].shares] == ["North", "West"]
    assert sum(gold for _banner, gold in ours[0].shares) == ours[0].spoils
    assert (lost[1].shares, lost[1].spoils) == ((), None)


def test_an_allys_captured_officer_is_his_own_to_ransom(campaign, key, west):
    won_by(campaign, EAST, lambda fight: aftermath_of(fight).bills[1].fates[3] == "captured")
    step_in(campaign, key, umpiring.publish)
    assert Captive.objects.get(owner__serial=WEST).captor.serial == EAST
    assert "Wilf" in text(west.get("captives"))


def test_the_chronicle_names_an_ally_to_his_side_and_the_gm_but_not_to_the_enemy(gm, north, east):
    for reader, named in ((gm, True), (north, True), (east, False)):
        assert ("See the battle" in text(reader.get("chronicle", words="West"))) == named


def test_a_table_result_reaches_both_allies(campaign, key, gm, west):
    assert "Wing" in text(gm.get("table", key))
    verdict = Verdict(EAST, {stored_army(campaign, "Host").units[0].serial: 10}, {})
    step_in(campaign, key, umpiring.enter_result, verdict, "")
    host, _foe, watch = load_armies(campaign)
    assert (host.men, host.hex) == (50, watch.hex)
    assert f"Retreated to {host.hex.column:02}{host.hex.row:02}" in text(west.get("battle", key))


def other_armies_and_plan(other):
    campaign = allied_war(*[army("Hidden", "2201", route=["2001"])] * other)
    if other:
        set_plan(act(campaign, NORTH), stored_army(campaign, "Watch").serial, Plan(Weight.LEFT))
    return campaign


def the_commanders_choice_and_grip(other):
    campaign = allied_war()
    if other:
        north = Visitor(campaign, "north", "North")
        confirm(north.get("battle", the_fight(campaign).row.key), grip=Grip.EVERY.value)
    return campaign


def a_victory_that_is_not_published(other):
    """North is asked about the pursuit, and so knows that the side has won."""
    campaign = allied_war()
    fight, _question = asking(campaign, Ask.PURSUE, serial=NORTH)
    if other:
        fight.advance(overdue=True, to_the_end=True)
        fight.save()
    return campaign


@pytest.mark.parametrize(
    "secret",
    [other_armies_and_plan, the_commanders_choice_and_grip, a_victory_that_is_not_published],
)
def test_an_ally_in_a_battle_does_not_learn(secret):
    def visits(west):
        pages = (get(west, name) for name in ("map", "inbox", "reports", "diplomacy", "chronicle"))
        return [*fighting(west), *pages, get(west, "turn", 1)]

    heard = []
    for other in (False, True):
        with undone():
            heard.append(transcript(secret(other), [("en", "page")], visits))
    assert differences(*heard) == {}


def test_an_archive_holds_the_treaties_the_offers_and_the_allied_side():
    campaign = allied_war(army("Spare", "2201"))
    spare = stored_army(campaign, "Spare")
    units = {unit.serial for unit in spare.units}
    offer_units(act(campaign, NORTH), EAST, spare.serial, units, "Present", None)
    archive = export_campaign(campaign.pk) | {"slug": "copy"}
    copy = unpack_with_accounts(read_campaign(json.dumps(archive).encode()))
    assert export_campaign(copy.pk) == archive
    assert pacts(copy) == {(WEST, NORTH): "alliance"}
    assert the_fight(copy).meeting.domains == [EAST, NORTH, WEST]
    button(Visitor(copy, "east", "East"), "accept")()
    assert stored_army(copy, "Present").domain == EAST
