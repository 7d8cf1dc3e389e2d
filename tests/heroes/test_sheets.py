"""Writing a hero's sheet: in the GM's form, and in a scenario."""

import json

import pytest

from rulebook.forays.bounds import read_amount
from rulebook.plans import Venture
from rulebook.refusal import Refusal
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import demo_scenario, read_scenario
from sunset.web.gm.editor.hero_form import stock_heroes
from tests.battles.support import nothing_changes
from tests.editor.support import STALE, latest_changes, page_of
from tests.heroes.support import HERO, WRITTEN, officer_named
from tests.support import army, division, domain, scenario, stored_army
from tests.web.reading import send, text, typed


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("1d8+2", (1, 8, 2)),
        (" 1К8 + 2 ", (1, 8, 2)),
        ("2д6−1", (2, 6, -1)),
        ("D20", (1, 20, 0)),
        ("30d100-99", (30, 100, -99)),
        *((bad, "dice-unreadable") for bad in ("", "8", "1d", "1d8+", "1d8+1d4", "1.5d6", "-1d6")),
        *((bad, "dice-out-of-range") for bad in ("0d6", "31d6", "1d1", "1d101", "1d6+100")),
    ],
)
def test_dice_as_people_type_them(written, read):
    try:
        assert read_amount(written) == read
    except Refusal as refusal:
        assert refusal.code == read


def resend(page, **changes):
    return send(page, edition=typed(page, "edition"), **changes)


def sheet_page(gm, name):
    return page_of(gm, "edit-hero", "Host", officer_named(gm.campaign, "Host", name))


def hero_of(campaign, name):
    return officer_named(campaign, "Host", name).hero


@pytest.mark.parametrize("like", ["warrior", "archer", "mage", "priest"])
def test_one_press_makes_a_stock_hero(campaign, gm, like):
    address = sheet_page(gm, "Aldric").request["PATH_INFO"]
    resend(gm.client.get(address, {"like": like}))
    assert hero_of(campaign, "Aldric") == stock_heroes()[like][1]


def test_a_change_is_logged_and_its_player_reads_it(campaign, gm, west):
    resend(sheet_page(gm, "Berta"), hp="50", weapons1_name="", weapons1_dice="")
    assert [tuple(row) for row in latest_changes(gm)] == [
        ("Berta · Hit points", "41", "50"),
        (
            "Berta · Weapons",
            "Widowmaker 1d8+2 (melee); Arbalest 1d10 (ordinary shot × 1)",
            "Widowmaker 1d8+2 (melee)",
        ),
    ]
    page = text(west.get("sheet", west.key("Host")))
    for told in ("Berta hero", "Hit points 50", "Naphtha 2d6 splash, 2 uses", "in line: BR 3.5"):
        assert told in page
    assert "forays before the shooting, staking BR 1.5" in page


def test_an_army_without_heroes_says_nothing_of_them(west):
    for route in ("sheet", "plan"):
        assert "hero" not in text(west.get(route, west.key("Scouts"))).lower()


def test_an_untouched_form_and_one_sent_twice_change_nothing(campaign, gm):
    page = sheet_page(gm, "Berta")
    with nothing_changes():
        resend(page)
    resend(page, hp="50")
    with nothing_changes():
        assert "is saved" in text(resend(page, hp="50"))


def test_a_stale_form_is_refused_once_and_shows_the_sheet_as_it_is(campaign, gm):
    page = sheet_page(gm, "Berta")
    resend(page, hp="50")
    with nothing_changes():
        again = resend(resend(page, ac="99"), ac="3")
    assert STALE in text(again) and "Hit points 50" in text(again)
    resend(again)
    assert hero_of(campaign, "Berta").sheet.ac == 3


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"hp": "0"}, "greater than or equal to 1"),
        ({"level": "21"}, "less than or equal to 20"),
        ({"weapons0_dice": "big"}, "Write dice like this"),
        ({"cures0_dice": "99d6"}, "from 1 to 30 dice"),
        ({"weapons2_name": "Axe"}, "Give its dice"),
        ({"splashes1_dice": "1d6"}, "Give it a name"),
        ({"weapons0_name": "x" * 81}, "80"),
        ({f"weapons{n}_{p}": "" for n in (0, 1) for p in ("name", "dice")}, "at least one weapon"),
    ],
)
def test_bad_input_is_named_and_kept(gm, fields, told):
    page = sheet_page(gm, "Berta")
    with nothing_changes():
        answer = resend(page, **fields)
    assert told in text(answer)
    assert {name: typed(answer, name) for name in fields} == fields


def test_removing_the_sheet_leaves_the_officer_and_drops_his_venture(campaign, gm):
    send(sheet_page(gm, "Berta"), remove="", hp="nonsense")
    assert hero_of(campaign, "Berta") is None
    assert stored_army(campaign, "Host").plan.ventures == ()


def read(hero, **more):
    host = army("Host", "0205", division(commander={"name": "Berta", "hero": hero}), **more)
    return read_scenario(json.dumps(scenario(domain("West", "west", host))).encode())


@pytest.mark.parametrize(
    ("written", "venture"),
    [
        (None, None),
        ({"stake": 0}, None),
        ({"stake": 3}, (6, False, False)),
        ({"stake": 0.5, "before": "shooting"}, (1, True, False)),
        ({"in_line": True}, (0, False, True)),
    ],
)
def test_a_scenarios_hero(written, venture):
    [host] = read(WRITTEN | {"venture": written}, leader={"name": "Berta"}).domains[0].armies
    assert host.leader.hero == HERO
    assert host.plan.ventures == ((Venture(host.leader.serial, *venture),) if venture else ())


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"hp": None}, r"hero\.hp: This is required"),
        ({"ac": 31}, "from -5 to 30"),
        ({"armour": 3}, "no such key"),
        ({"weapons": []}, "from 1 to 4"),
        ({"weapons": [{"damage": "8"}]}, r"weapons\[0\]\.damage: Write dice"),
        ({"weapons": [{"damage": "d8", "shots": 1}]}, "A melee weapon has no shots"),
        *(({"venture": {"stake": br}}, "0 to 3 in halves") for br in (0.7, 3.5, -1, "1", True)),
        ({"venture": {"stake": 1, "in_line": True}}, "does not foray"),
        ({"level": 1, "venture": {"in_line": True}}, "round to 0"),
    ],
)
def test_a_scenarios_faults(change, fault):
    with pytest.raises(FaultyFile, match=fault):
        read(WRITTEN | change)


def test_both_hosts_of_the_demo_have_a_hero_who_forays():
    armies = [army for domain in demo_scenario().domains for army in domain.armies]
    staking = [army.name for army in armies if any(each.stake for each in army.plan.ventures)]
    assert staking == ["First Host", "Дружина"]
