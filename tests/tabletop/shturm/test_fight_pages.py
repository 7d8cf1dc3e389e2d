"""The game sheet and the pages of its steps, from each seat."""

import re

import pytest

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.shturm.course import EndGame
from rulebook.tabletop.shturm.fielding import FieldCompany
from rulebook.tabletop.shturm.lists import Bonus, Fitting
from rulebook.tabletop.shturm.marking import MarkMen, Station
from rulebook.tabletop.shturm.state import Health
from rulebook.tabletop.shturm.structures import structure
from tests.tabletop.shturm.fighting import (
    BUNKER,
    GUN,
    GUNNER,
    HOUSE,
    MEDIC,
    PRIVATE,
    RADIO,
    SCOUT,
    SERGEANT,
    SQUAD,
    STRIKE,
    TANK,
    attack,
    blue,
    blue_machine,
    company,
    fight,
    red,
)
from tests.tabletop.shturm.honours import text
from tests.tabletop.support import BLUE, Phone, laid, nothing_stored, state_of, take

pytestmark = pytest.mark.django_db

SHEET, ATTACK, UNITS, MORALE = (f"shturm-{page}" for page in ("sheet", "attack", "units", "morale"))
SHOT = {"side": 0, "attackers": [SERGEANT], "targets": [SERGEANT]}
FOR_RED = {
    "attack": (ATTACK, SHOT),
    "morale": (MORALE, {"side": 0, "group": SQUAD, "enemy": "far", "commander": PRIVATE}),
    "smoke": (SHEET, {"side": 0}),
    "treat": (UNITS, {"side": 0, "medic": MEDIC, "patient": SCOUT}),
    "station": (UNITS, {"side": 0, "men": [SERGEANT], "to": f"in-{HOUSE}"}),
    "men": (UNITS, {"side": 0, "men": [SERGEANT], "mark": "killed"}),
    "machine": (UNITS, {"side": 0, "serial": TANK, "damage": 1}),
}
FOR_ANYBODY = {
    "structure": (UNITS, {"serial": HOUSE, "damage": 1}),
    "test": (SHEET, {"trial": "tank", "count": 2, "modifier": 1}),
    "turn": (SHEET, {"turn": 2}),
    "end": (SHEET, {"winner": "draw"}),
}
FORMS = FOR_RED | FOR_ANYBODY


def begun(state=None):
    state = state or fight()
    red(state, SCOUT).health = Health.WOUNDED
    table = laid("shturm", state=codec.dump(state))
    table.seats.create(user=account_named("north"), side=None)
    return table


def aimed(phone, *keys, **query):
    return text(phone.get(ATTACK, u=keys, **query))


def post(phone, route, query, do, **fields):
    """From a page whose address says what was ticked."""
    shown = {"moment": state_of(phone.table).moment, "version": phone.table.version}
    return phone.client.post(f"{phone.url(route)}?{query}", {"do": do, **shown, **fields})


def needs(page):
    return re.findall(r"<strong>(\d+)\+</strong>", page)


def ticked(page, name):
    return re.findall(rf'name="{name}"(?: value="([^"]*)")?[^>]* checked', page)


@pytest.mark.parametrize("do", FORMS)
def test_who_may_send_each_form(do):
    route, fields = FORMS[do]
    for name in ("west", "gm", "east", "north"):
        table = begun()
        allowed = name in ("west", "gm") or (name == "east" and do in FOR_ANYBODY)
        answer = Phone(table, name).post(route, do, **fields)
        assert (answer.status_code, table.steps.count()) == ((302, 1) if allowed else (200, 0))
        assert allowed or 'role="alert"' in text(answer)


def test_a_referee_who_plays_corrects_the_enemy_but_does_not_attack_for_him():
    table = begun()
    table.seats.filter(user=table.owner).update(side=1)
    phone = Phone(table, "gm")
    assert phone.post(UNITS, "men", **FORMS["men"][1]).status_code == 302
    with nothing_stored():
        phone.post(ATTACK, "attack", **SHOT | {"attackers": [PRIVATE]})


def test_a_spectator_sees_the_fight_with_no_buttons_and_a_stranger_sees_nothing():
    table = begun()
    page = text(Phone(table, "north").get(SHEET))
    assert "Squad 1" in page
    for label in ("Next turn", "End the game", "Lay smoke", "Morale", "Cards to print"):
        assert label not in page
        assert label in text(Phone(table, "west").get(SHEET))
    stranger = Phone(table, "south")
    assert {stranger.get(route).status_code for route in (SHEET, ATTACK, UNITS, MORALE)} == {404}


def test_a_list_is_hidden_until_both_are_fielded():
    table = laid("shturm")
    take(table, FieldCompany(1, "Grenadiers", company(name="Tiger")), by=BLUE)
    west = Phone(table, "west")
    pages = [
        west.get(SHEET),
        west.get("table-log"),
        post(west, UNITS, f"u=1-{TANK}", "men"),
        post(west, ATTACK, f"u=0-1&u=1-{TANK}", "attack", **SHOT),
    ]
    assert not any(word in text(page) for page in pages for word in ("Grenadiers", "Tiger"))
    assert west.get(UNITS, u=f"1-{TANK}").url == west.url(SHEET)
    assert all("Tiger" in text(Phone(table, name).get(SHEET)) for name in ("east", "gm"))
    west.post(SHEET, "company", side=0, list="small-platoon")
    assert all(word in text(west.get(SHEET)) for word in ("Grenadiers", "Tiger"))


def test_a_right_guess_at_the_enemys_list_is_answered_as_a_wrong_one_is():
    table = laid("shturm")
    Phone(table, "east").post(SHEET, "company", side=1, list="small-platoon")
    west = Phone(table, "west")
    for guess in ("small-platoon", "armoured-group"):
        answer = west.post(SHEET, "company", side=1, list=guess, version=0)
        assert answer.context["errors"] == ["Only that side's players can do this."]


def test_the_sheet_shows_each_mans_state_and_bonuses():
    state = fight(company(bonuses=[Bonus.MOVE, Bonus.COMMAND_DISTANCE]))
    blue(state).health, blue_machine(state).track, red(state).height = Health.CAPTURED, True, True
    west = Phone(begun(state), "west")
    page = text(west.get(SHEET))
    for said in ("captured", "wounded: 1", "track broken", "+1 to movement", "no turn order"):
        assert said in page
    assert re.findall(r"<b>(\d+)″", text(west.get(UNITS, u="0-1"))) == ["11", "16", "13"]


def test_an_attack_shows_what_it_needs_and_why_before_the_roll():
    west = Phone(begun(fight(company(bonuses=[Bonus.ATTACK], experienced=True))), "west")
    page = aimed(west, "0-1", "1-1", modifier="-1")
    assert needs(page) == ["9", "8"]
    for said in ("combat experience", "award for attack", "agreed by the players", "our value"):
        assert said in page


@pytest.mark.parametrize(
    ("keys", "arm", "said"),
    [
        (("0-1", "1-1"), "", "Infantry see 12″"),
        ((f"0-{PRIVATE}", "1-1"), "", "range and sight are 4″ longer"),
        (("0-1", "1-1"), "hands", "within 1″"),
        (("0-1", "1-1"), "grenade", "By our ruling, every man has grenades"),
        (("0-1", f"1-{TANK}"), "", "cannot destroy armour of class 3, even on a 20"),
        ((f"0-{TANK}", f"1-{TANK}"), "", "By our ruling, its active armour stops"),
        ((f"0-{GUN}", "1-1"), "", "Radius of fragments"),
        ((f"0-{GUN}", f"field-{BUNKER}"), "", "At 6 damage the men inside are killed"),
        ((f"0-{GUN}", f"field-{HOUSE}"), "", "a house may not be fired at until"),
        ((f"0-{STRIKE}", "1-1"), "", "follows the rules of spotting"),
        (("0-1", f"field-{BUNKER}"), "", "Cannon of class 6"),
        (("0-1",), "", "Tick at least one attacker and one target"),
    ],
)
def test_an_attack_names_its_rules(keys, arm, said):
    state = fight(blue=company(fittings=[Fitting.ACTIVE_ARMOUR]))
    red(state, PRIVATE).height = True
    assert said in aimed(Phone(begun(state), "west"), *keys, arm=arm)


def test_fragments_are_offered_the_other_exposed_men_and_a_gun_is_not_its_own_spotter():
    table = begun()
    take(table, Station(1, (MEDIC,), BUNKER))
    page = aimed(Phone(table, "west"), f"0-{GUN}", f"1-{SERGEANT}")
    offered = re.findall(r'name="caught" value="(\d+)"', page)
    assert list(map(int, offered)) == [PRIVATE, RADIO, SCOUT, GUNNER]
    assert f'<option value="{GUNNER}">' in page
    assert f'<option value="{GUN}">' not in page


def test_a_refused_attack_names_its_rule_and_keeps_what_was_chosen():
    table = begun()
    take(table, Station(1, (MEDIC,), BUNKER))
    sent = SHOT | {"arm": "grenade", "modifier": 3, "caught": [PRIVATE, MEDIC]}
    west = Phone(table, "west")
    with nothing_stored():
        page = text(post(west, ATTACK, "u=0-1&u=1-1&arm=grenade&modifier=3", "attack", **sent))
    assert "a man in a bunker is safe from fire and fragments" in page
    assert (ticked(page, "arm"), ticked(page, "caught")) == (["grenade"], [str(PRIVATE)])
    assert '<option value="3" selected>' in page


def test_a_refused_morale_test_keeps_its_commander():
    west = Phone(begun(), "west")
    sent = {"side": 0, "group": SQUAD, "enemy": "far", "commander": RADIO, "modifier": 11}
    page = text(post(west, MORALE, f"group={SQUAD}", "morale", **sent))
    assert "An agreed modifier is from −10 to +10" in page
    assert ticked(page, "commander") == [str(RADIO)]


def test_the_sheets_refused_forms_keep_what_was_typed():
    sent = {"trial": "hit", "count": 16, "modifier": -4, "experienced": "on"}
    page = text(Phone(begun(), "west").post(SHEET, "test", **sent))
    for said in ("from 1 to 15 dice", 'value="16"', '"-4" selected', '"experienced" checked'):
        assert said in page
    page = text(Phone(laid("shturm"), "gm").post(SHEET, "points", points=5000))
    assert "1 to 1000 command points" in page
    assert 'value="5000"' in page


def test_real_dice_are_asked_for_throw_by_throw_and_nothing_is_stored_until_the_last():
    table = begun()
    west = Phone(table, "west")
    west.post(SHEET, "dice", real="1")
    with nothing_stored():
        assert "Hit test" in text(west.post(ATTACK, "attack", **SHOT))
        assert 'role="alert"' in text(west.post(ATTACK, "attack", **SHOT, die=21))
        assert "Wound test" in text(west.post(ATTACK, "attack", **SHOT, die=11))
    assert west.post(ATTACK, "attack", **SHOT, thrown=11, die=11).url == west.url(SHEET)
    assert blue(state_of(table)).health is Health.WOUNDED
    assert "real dice" in text(Phone(table, "east").get(SHEET))


def test_two_phones_do_not_take_one_step_twice_or_shoot_the_dead():
    table = begun()
    west, east, shown = Phone(table, "west"), Phone(table, "east"), table.version
    west.post(SHEET, "turn", turn=2)
    take(table, MarkMen(1, (SERGEANT,), Health.KILLED))
    with nothing_stored():
        east.post(SHEET, "turn", turn=2, version=shown)
        assert "is out of the fight" in text(west.post(ATTACK, "attack", **SHOT, version=shown))


def test_undo_brings_back_a_house_and_its_men():
    table = begun()
    west = Phone(table, "west")
    west.post(UNITS, "station", **FORMS["station"][1])
    west.post(UNITS, "structure", serial=HOUSE, razed=1)
    assert red(state_of(table)).health is Health.KILLED
    west.post(SHEET, "undo", step=table.steps.latest("number").number)
    state = state_of(table)
    assert (red(state).health, red(state).inside) == ("fit", HOUSE)
    assert not structure(state, HOUSE).gone


@pytest.mark.parametrize(("winner", "said"), [(0, "Red has won"), (None, "A draw")])
def test_the_report_counts_the_losses(winner, said):
    table = begun()
    take(table, attack(TANK, TANK), 20, 20, 1)
    take(table, EndGame(winner))
    page = text(Phone(table, "east").get(SHEET))
    assert f"<h1>{said}" in page
    for row in ("Men killed", "Vehicles and aircraft lost"):
        assert f"{row}</th><td>0</td><td>1</td>" in page
    assert "vehicles destroyed: 1" in page


ODD = ("x", "-1", "9" * 30, "1.5", "\x00", "in-99")


@pytest.mark.parametrize("do", FORMS)
def test_odd_input_is_refused_in_words(do):
    route, fields = FORMS[do]
    west = Phone(begun(), "west")
    with nothing_stored():
        for name in fields:
            for odd in (each for each in ODD if (name, each) != ("modifier", "-1")):
                answer = west.post(route, do, **fields | {name: odd})
                assert 'role="alert"' in text(answer), (name, odd)


@pytest.mark.parametrize("route", [ATTACK, UNITS, MORALE])
def test_an_odd_address_gets_a_page(route):
    west = Phone(begun(), "west")
    for odd in ODD:
        names = ("side", "group", "arm", "spotter", "modifier")
        for keys in (["0-1", "1-1"], [odd, f"0-{odd}", f"1-{odd}", f"field-{odd}"]):
            answer = west.get(route, u=keys, **dict.fromkeys(names, odd))
            assert "Back to the game" in text(answer)


def test_names_that_hold_html_stay_text():
    name = "<img src=x>%(who)s"
    named = company(name=name, sign="<i>", bonuses=[Bonus.ATTACK])
    named.squads[0].name = name
    for man in named.men():
        man.name = name
    state = fight(named, named)
    state.forces[0].name = state.field.find(HOUSE).name = name
    red(state).inside = HOUSE
    table = begun(state)
    west, keys = Phone(table, "west"), ["0-1", f"0-{SCOUT}", f"0-{TANK}", "1-1", f"field-{HOUSE}"]
    take(table, attack(TANK, TANK), 20, 1, 1)
    pages = [west.get(route, u=keys, group=SQUAD) for route in (SHEET, ATTACK, UNITS, MORALE)]
    pages.append(west.post(ATTACK, "attack", **SHOT | {"attackers": [MEDIC]}))
    pages.append(west.post(ATTACK, "attack", **SHOT, die=11))
    take(table, EndGame(0))
    for page in (*pages, west.get(SHEET), west.get("table-log")):
        assert "&lt;img src=x&gt;%(who)s" in page.content.decode()
        assert "<img src=x" not in page.content.decode()
