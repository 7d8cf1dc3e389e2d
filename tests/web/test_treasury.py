"""The switches, the domain's page, payments, recruits, spoils and ransoms."""

import csv
import json
import re
from pathlib import Path

import pytest

from armies.store import LEVIES
from battles.captives import add_captives
from battles.store import key_of, open_battles
from campaign import ledger
from campaign.models import Edit, LedgerLine
from campaign.shelves import ESTATES
from rulebook.armies import Officer
from rulebook.realm.estates import Estate
from rulebook.realm.forecast import Level
from rulebook.treaties import Pact
from sunset.desk.house_rules import Amendment, amend
from sunset.diplomacy import treaties
from sunset.exchange import founding
from sunset.exchange.archive import export_campaign
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from sunset.treasury import payments
from sunset.turns.rewind import rewind
from tests.support import (
    Visitor,
    act,
    army,
    division,
    domain,
    everything_stored,
    fight_out,
    found,
    play,
    scenario,
    scouts_get,
    stored_army,
)
from tests.umpire.support import imported
from tests.web.reading import landed_on, send, text

WEST, EAST = 1, 2
TOWER = {"name": "Tower", "hex": "0305", "value": 20_000}


def war(gold=1000, **more):
    west = domain("West", "west", army("Host", "0205"), gold=gold, strongholds=[TOWER])
    east = domain("East", "east", army("Дружина", "2205"), gold=5000)
    return scenario(west, east, **{"options": {"treasury": True}, **more})


@pytest.fixture
def campaign():
    return found(war())


def ask(west, men=40):
    send(west.get("recruit"), men=men, type="human-bowman", name="Yews")
    return west.campaign.key("levy", LEVIES.load(west.campaign)[-1].serial)


def test_a_switch_is_logged_and_told_and_loses_nothing(campaign, gm, west):
    send(gm.get("switches"), treasury=[])
    assert "no longer keeps the treasury" in text(west.get("inbox"))
    assert Edit.objects.get(code="treasury-off").public
    for route in ("ledger", "ledger-csv", "pay", "recruit"):
        assert west.get(route).status_code == 404
    assert gm.get("treasuries").status_code == 404
    send(gm.get("switches"), treasury="on", supply="on")
    assert "Nothing was changed" in text(send(gm.get("switches"), supply="on"))
    page = text(west.get("realm"))
    assert "1,000 gp" in page
    assert "Supplies 4 × 30 gp −120" in page


def test_opening_gold_waits_for_the_switch_and_is_checked():
    assert ledger.balances(found(war(options={}))) == {WEST: 1000, EAST: 5000}
    with pytest.raises(FaultyFile, match="gold"):
        read_scenario(json.dumps(war(gold=-1)).encode())


def test_the_page_shows_its_sums_and_warns(campaign, west):
    ESTATES.store(campaign, [Estate(WEST, 10), Estate(EAST, 777, occupier=WEST)])
    page = text(west.get("realm"))
    assert "10 families × 9 gp: land 6 + services 4 + taxes 2 − upkeep 3" in page
    assert "Income +90 Wages −360" in page
    assert "The gold runs out: Saturday, week 16. Lacking then: 80 gp." in page
    assert "will learn on payday" in page
    assert "777" not in page


def test_a_payment_sent_twice_is_made_once(campaign, west, east):
    page, fields = west.get("pay"), {"to": east.side, "amount": 300, "note": "=<b>Peace</b>"}
    send(page, **fields)
    assert "was not repeated" in text(send(page, **fields))
    assert ledger.balances(campaign) == {WEST: 700, EAST: 5300}
    assert "“West” has paid you 300 gp. “=<b>Peace</b>”" in text(east.get("inbox"))
    send(west.get("pay"), **fields)
    assert ledger.balances(campaign) == {WEST: 400, EAST: 5600}


@pytest.mark.parametrize(
    ("amount", "why"),
    [(1001, "1 gp too little"), (91_000, "90,000 gp too little"), (-5, "greater than")],
)
def test_a_payment_that_cannot_be_made(west, east, amount, why):
    page, before = west.get("pay"), everything_stored()
    assert why in text(send(page, to=east.side, amount=amount))
    assert everything_stored() == before


def test_the_gms_line_can_make_a_debt(campaign, gm, west):
    page = gm.get("ledger-line", west.side)
    for _again in range(2):
        desk = send(page, amount=-1500, note="Fire")
    assert "West −500 gp" in text(desk)
    assert "You are in debt" in text(west.get("realm"))
    assert "taken from the treasury of “West”. “Fire”" in text(gm.get("changes"))


def test_an_ally_sees_nothing_of_the_gold(campaign, west):
    treaties.decree(act(campaign), WEST, EAST, Pact.ALLIANCE)
    west.get("inbox")
    before = [text(west.get(route)) for route in ("realm", "ledger", "diplomacy", "inbox")]
    payments.add_line(act(campaign), EAST, 4321, "A mine", 1)
    assert [text(west.get(route)) for route in ("realm", "ledger", "diplomacy", "inbox")] == before


def test_the_running_balance_carries_over_pages_and_into_the_file(campaign, west):
    for number in range(1, 46):
        payments.add_line(act(campaign), WEST, number, f"a,=B{number}", number)
    first, second = (list(west.get("ledger", page=n).context["page"]) for n in (1, 2))
    balances = [1000 + n * (n + 1) // 2 for n in range(46)]
    assert [line.balance for line in (*first, *second)] == balances[::-1]
    content = west.get("ledger-csv").content.decode("utf-8-sig")
    assert [int(row[3]) for row in list(csv.reader(content.splitlines()))[1:]] == balances
    assert ",=" not in content


def test_recruits_from_the_request_to_the_army(campaign, gm, west):
    page = west.get("recruit")
    for _again in range(2):
        send(page, men=40, type="human-bowman", name="Yews")
    [levy] = LEVIES.load(campaign)
    assert "“West” asks to recruit at “Tower”" in text(gm.get("inbox"))
    send(gm.get("levy", campaign.key("levy", levy.serial)), price=600, day=3)
    assert "for 600 gp, paid when they reach “Tower”: Tuesday" in text(west.get("inbox"))
    amend(act(campaign), Amendment({"troops.human-bowman.company_size": 40}))
    play(campaign)
    assert [unit.men for unit in stored_army(campaign, "Yews").units] == [10] * 4
    assert "formed “Yews” at “Tower”, for 600 gp" in text(west.get("turn", 1))
    assert (ledger.balances(campaign)[WEST], LEVIES.load(campaign)) == (400, ())


def test_a_request_is_refused_or_withdrawn(campaign, gm, west, east):
    page = gm.get("levy", ask(west))
    send(page, refuse="", note="No bows")
    assert "no longer open" in text(send(page, refuse=""))
    assert "“No bows”" in text(west.get("inbox"))
    key = ask(west)
    assert "no longer open" in text(east.post("recruit", withdraw=key))
    assert landed_on(send(west.get("realm"), withdraw=key)) == "realm"
    assert LEVIES.load(campaign) == ()
    assert "1 to 6000 men" in text(send(west.get("recruit"), men=6001, type="human-bowman"))
    assert "need a stronghold" in text(east.get("recruit"))


def test_a_ransom_goes_through_the_ledger_or_not_at_all(campaign, west, east):
    add_captives(campaign, [(WEST, EAST, Officer(1_000_900, "Олег", 4, 0, 0))])
    key = campaign.key("captive", 1_000_900)

    def offered(price):
        east.post("captives", captive=key, terms="", ransom=price)
        return west.get("captives").context["ours"][0].terms

    terms, before = offered(1200), everything_stored()
    assert "200 gp too little" in text(west.post("captives", captive=key, accept=terms))
    assert everything_stored() == before
    west.post("captives", captive=key, accept=offered(900))
    assert ledger.balances(campaign) == {WEST: 100, EAST: 5900}
    assert "Ransom received from “West”: Олег" in text(east.get("ledger"))
    assert "“West” has paid “East” 900 gp" in text(east.get("inbox"))


def won_by_allies():
    host = division(troop="human-heavy-infantry", count=12)
    sides = (
        domain("West", "west", army("Host", "0505", host, stance="offensive")),
        domain("East", "east", army("Friends", "0505", stance="offensive")),
        domain("Wilds", None, army("Prey", "0505")),
    )
    campaign = found(scenario(*sides, options={"treasury": True}))
    treaties.decree(act(campaign), WEST, EAST, Pact.ALLIANCE)
    with scouts_get("major"):
        play(campaign)
    return campaign, key_of(campaign, open_battles(campaign)[0])


def test_allies_get_the_spoils_that_the_report_shows():
    campaign, key = won_by_allies()
    fight_out(campaign, key)
    west = Visitor(campaign, "west", "West")
    shown = int(re.search(r"ransom: (\d+) gp", text(west.get("battle", key))).group(1))
    assert ledger.balances(campaign) == {WEST: shown - shown // 7, EAST: shown // 7}
    assert "Spoils of the battle in 0505" in text(west.get("ledger"))


def test_p4_money_is_exactly_as_before_after_a_rewind(campaign, gm, west, east):
    def money():
        lines = LedgerLine.objects.filter(domain__campaign=campaign).order_by("pk")
        return list(lines.values_list("domain__serial", "day", "amount")), LEVIES.load(campaign)

    ESTATES.store(campaign, [Estate(WEST, 100)])
    send(gm.get("levy", ask(west)), price=600, day=24)
    for _week in range(3):
        play(campaign)
    send(west.get("pay"), to=east.side, amount=1)
    before = money()
    play(campaign)
    after = money()
    assert "Payday. Income: 900 gp." in text(west.get("turn", 4))
    send(west.get("pay"), to=east.side, amount=2)
    rewind(campaign.pk, 4, "gm")
    assert money() == before != after
    play(campaign)
    assert money() == after


def test_p4_spoils_that_a_turn_brought_are_rewound_and_come_once():
    campaign, _key = won_by_allies()
    play(campaign)
    spoils = ledger.balances(campaign)
    assert spoils[WEST] > 0
    rewind(campaign.pk, 2, "gm")
    assert ledger.balances(campaign) == {}
    play(campaign)
    assert ledger.balances(campaign) == spoils


def test_a_rewind_to_the_start_keeps_the_opening_gold(campaign, west, east):
    play(campaign)
    send(west.get("pay"), to=east.side, amount=300)
    rewind(campaign.pk, 1, "gm")
    assert ledger.balances(campaign) == {WEST: 1000, EAST: 5000}


def test_an_archive_keeps_the_ledger_and_the_recruits(campaign, gm, west, east):
    send(west.get("pay"), to=east.side, amount=300, note="Мир")
    send(gm.get("levy", ask(west)), price=600, day=10)
    play(campaign)
    copy = imported(export_campaign(campaign.pk))
    assert LEVIES.load(copy) == LEVIES.load(campaign) != ()
    assert "Paid to “East”. “Мир” −300 700" in text(Visitor(copy, "gm", "West").get("ledger"))
    play(copy)
    assert ledger.balances(copy) == {WEST: 100, EAST: 5300}
    assert stored_army(copy, "Yews").men == 40


def test_the_chart_starts_from_the_opening_gold(campaign, west, east):
    play(campaign)
    send(west.get("pay"), to=east.side, amount=300)
    assert west.get("realm").context["books"].past == (Level(0, 1000), Level(7, 700))


def test_a_request_to_recruit_links_to_no_page_that_is_switched_off(gm, west):
    ask(west)
    link = gm.url("treasuries").encode()
    assert link in gm.get("inbox").content
    send(gm.get("switches"), treasury=[])
    assert link not in gm.get("inbox").content


def test_the_switches_warn_of_a_domain_that_cannot_buy_its_supplies():
    gm = Visitor(found(war(gold=0, options={})), "gm")
    assert "cannot pay their way" not in text(gm.get("switches"))
    page = text(send(gm.get("switches"), treasury="on", supply="on"))
    assert "The gold runs out: Saturday, week 1. Lacking then: 30 gp." in page
    assert "West" in page
    assert "East" not in page


def test_the_demo_can_pay_its_way_when_the_switches_are_turned_on():
    demo = json.loads((Path(founding.__file__).parent / "demo.json").read_bytes())
    gm = Visitor(found({**demo, "gm": "gm"}), "gm")
    page = text(send(gm.get("switches"), treasury="on", supply="on"))
    assert "The change is in force" in page
    assert "cannot pay their way" not in page
