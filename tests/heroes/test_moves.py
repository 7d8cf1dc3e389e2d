"""A hero keeps his sheet wherever he goes, and his venture within his domain."""

import json
from dataclasses import replace
from itertools import count

import pytest

from armies.store import load_armies
from battles import captives
from campaign.locking import acting
from rulebook import gifts, organisation
from rulebook.allegiance import Enrolment
from rulebook.organisation import Posting
from rulebook.plans import Venture
from sunset.desk.officers import prisoners
from sunset.desk.rosters import import_roster
from sunset.exchange.archive import export_campaign
from sunset.exchange.archive_reading import read_campaign
from sunset.exchange.reading import FaultyFile
from sunset.exchange.unpacking import unpack_with_accounts
from sunset.notify.models import Message
from sunset.turns.rewind import rewind
from tests.editor.support import domain_key, page_of, save
from tests.heroes.support import HERO, heroic, make_hero, officer_named, venture_fields
from tests.rulebook.battle.musters import SPEARS, host
from tests.rulebook.battle.staging import SL
from tests.support import act, play, stored_army
from tests.web.reading import send, text

PLAIN, OTHER = host(11, [SPEARS], [SPEARS], staff=[(4, 0, 0)]), host(12, [SPEARS])
RIDER = PLAIN.staff[0].serial
STAKE = Venture(RIDER, 3)
HOST = heroic(PLAIN, STAKE)


def heroes(*armies):
    return [([o.hero for o in a.officers if o.hero], a.plan.ventures) for a in armies]


def test_his_venture_follows_him_through_a_split_a_merger_and_a_new_post():
    with_him, without = ([HERO], (STAKE,)), ([], ())
    parts = organisation.split(HOST, {HOST.units[0].serial}, "New", RIDER, count(1).__next__, SL)
    assert heroes(*parts) == [without, with_him]
    assert heroes(organisation.merge(OTHER, HOST, RIDER, SL)) == [with_him]
    posts = [Posting(OTHER.divisions[0].serial, "His", RIDER)]
    assert heroes(*organisation.reorganise(OTHER, [HOST], posts, {}, RIDER, SL)) == [
        with_him,
        without,
    ]


def test_another_domain_gets_his_sheet_and_not_his_venture():
    gift = gifts.promise(HOST, {HOST.units[0].serial}, "Gift", RIDER, SL)
    kept, given = gifts.hand_over(HOST, gift, 2, count(1).__next__, SL)
    enrolled = Enrolment(2, count(1).__next__, SL).army(HOST)
    assert heroes(kept, given, enrolled) == [([], ()), ([HERO], ()), ([HERO], ())]


def test_the_gm_edits_and_moves_him(campaign, gm):
    berta = officer_named(campaign, "Host", "Berta")
    save(page_of(gm, "edit-officer", "Host", berta), xp="7", to=gm.key("Scouts"))
    moved = stored_army(campaign, "Host"), stored_army(campaign, "Scouts")
    assert heroes(*moved) == [([], ()), ([HERO], (Venture(berta.serial, 3, shooting=True),))]


def test_a_captor_learns_nothing_of_his_sheet_and_he_comes_home_with_it(campaign, gm, east):
    berta = officer_named(campaign, "Host", "Berta")
    save(page_of(gm, "edit-officer", "Host", berta), to=domain_key(campaign, "East"))
    key = campaign.key("captive", berta.serial)
    save(gm.get("edit-captive", key), morale="2")
    Message.objects.all().delete()
    send(gm.get("edit-captive-hero", key), level="7")
    assert [each.officer.hero for each in prisoners(campaign)] == [replace(HERO, level=7)]
    assert [*Message.objects.values_list("domain__name", flat=True)] == ["West"]
    page = text(east.get("captives"))
    assert "Berta" in page and "hero" not in page.lower()
    with acting(act(campaign)) as locked:
        captives.free(locked, locked.domains.get(name="East"), berta.serial)
    assert officer_named(campaign, "Host", "Berta").hero == replace(HERO, level=7)


def test_a_roster_keeps_him(campaign):
    before = heroes(stored_army(campaign, "Host"))
    roster = "domain,army,hex,division,type,men,commander\nWest,Host,0205,Van,human-bowman,9,Aldric"
    import_roster(act(campaign), roster)
    after = stored_army(campaign, "Host")
    assert heroes(after) == before and [o.name for o in after.staff] == ["Berta"]


def test_a_rewind_puts_back_sheets_and_ventures(campaign):
    before = load_armies(campaign)
    play(campaign)
    make_hero(campaign, officer_named(campaign, "Host", "Berta"), None)
    make_hero(campaign, officer_named(campaign, "Host", "Aldric"))
    rewind(campaign.pk, 1, "gm")
    assert load_armies(campaign) == before


def test_an_archive_carries_him_and_a_damaged_sheet_is_refused(campaign):
    written = json.dumps(export_campaign(campaign.pk))
    copy = unpack_with_accounts(replace(read_campaign(written.encode()), slug="copy"))
    assert load_armies(copy) == load_armies(campaign)
    for was, now in (("[1, 8, 2]", "[1, 0, 2]"), ('"hp": 41', '"hp": 0')):
        with pytest.raises(FaultyFile, match="damaged, at armies"):
            read_campaign(written.replace(was, now).encode())


@pytest.mark.parametrize(
    ("way", "halves", "venture"),
    [("commands", 2, None), ("melee", 6, (6, False, False)), ("line", 2, (0, False, True))],
)
def test_the_plans_form(campaign, west, way, halves, venture):
    berta = officer_named(campaign, "Host", "Berta")
    expected = (Venture(berta.serial, *venture),) if venture else ()
    send(west.get("plan", west.key("Host")), **venture_fields(campaign, berta, way, halves))
    assert stored_army(campaign, "Host").plan.ventures == expected
    send(west.get("plan", west.key("Host")), weight="left")
    assert stored_army(campaign, "Host").plan.ventures == expected


def test_the_plans_form_refuses_too_high_a_stake_and_a_line_of_br_0(campaign, west):
    berta, before = officer_named(campaign, "Host", "Berta"), stored_army(campaign, "Host").plan
    make_hero(campaign, berta, replace(HERO, level=1))
    page = west.get("plan", west.key("Host"))
    assert "his BR would round to 0" in text(page)
    for choice in (("melee", 7), ("line",)):
        assert "no longer open" in text(send(page, **venture_fields(campaign, berta, *choice)))
    assert stored_army(campaign, "Host").plan == before
