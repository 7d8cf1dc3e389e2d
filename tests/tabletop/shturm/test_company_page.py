"""The company builder, as a browser without scripts uses it."""

import pytest
from django.urls import reverse

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.shturm.fielding import SetPoints
from rulebook.tabletop.shturm.lists import Company, Fitting, Gun, Plane, Running
from rulebook.tabletop.shturm.marks import base
from rulebook.tabletop.shturm.samples import armoured_group, small_platoon
from tabletop.books import enter_values
from tabletop.rosters import new_roster
from tests.support import everything_stored
from tests.tabletop.support import Phone, laid, take
from tests.web.reading import Page, send, text, typed

pytestmark = pytest.mark.django_db


class Builder:
    def __init__(self, client, company=None, priced_by=None):
        user = account_named("west")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        self.client, self.roster = client, new_roster(user, "shturm", "Second", company, priced_by)
        self.url = reverse("shturm-list", args=[self.roster.key])

    @property
    def company(self):
        self.roster.refresh_from_db()
        return codec.load(Company, self.roster.record)

    def open(self, form="", part=None, **query):
        return self.client.get(self.url, {"form": form, "part": part.serial if part else 0} | query)

    def tap(self, do, follow=False, **fields):
        self.roster.refresh_from_db()
        sent = {"do": do, "edition": self.roster.edition, "arms": "rifle"} | fields
        return self.client.post(self.url, sent, follow=follow)


@pytest.fixture
def platoon(client):
    return Builder(client, small_platoon())


def test_sixty_men_take_six_taps(client):
    builder = Builder(client)
    empty = builder.open()
    assert "Add your first squad" in text(empty)
    send(empty, do="squad 9")
    for _squad in range(5):
        answer = builder.tap("squad 9")
    assert answer["Location"] == f"{builder.url}#part-{builder.company.squads[2].serial}"
    shown = text(builder.open())
    assert "43.5 of 100 CP our price 56.5 left ✓ Ready to take the field 63 men" in shown
    assert "ВТ №2–10 Rifle 0.5 CP our price − 9 +" in shown


def test_every_button(platoon):
    before = platoon.company
    first, second, tank = *before.squads, before.vehicles[0]
    for do in (
        f"more {first.men[1].serial}",
        f"fewer {second.men[1].serial}",
        f"experience {first.serial}",
        f"copy {first.serial}",
        f"remove {first.serial}",
        f"experience {tank.serial}",
        f"copy {tank.serial}",
        *("aircraft bomber", "fewer smoke", "fewer smoke", "more strikes", "more bunker_spotters"),
    ):
        platoon.tap(do)
    after = platoon.company
    assert [(len(each.men), each.experienced) for each in after.squads] == [(6, False), (8, True)]
    assert [(each.sign, each.experienced) for each in after.vehicles] == [
        ("101", True),
        ("102", True),
    ]
    assert [each.kind for each in after.aircraft] == [Plane.BOMBER]
    assert (after.smoke, after.strikes, after.bunker_spotters) == (0, 2, 1)


def test_an_illegal_list_is_saved_as_a_draft_with_its_faults(platoon):
    squad = platoon.company.squads[1]
    page = Page(send(platoon.open("man", squad.men[0]), do=f"remove {squad.men[0].serial}"))
    assert "Draft, faults: 1 Squad 2: a squad is led by one sergeant" in page.text
    assert f"{platoon.url}#part-{squad.serial}" in page.links
    assert len(platoon.company.squads[1].men) == 6
    assert typed(platoon.open("new-man", squad), "rank") == "sergeant"


def test_men_are_added_changed_and_moved(platoon):
    first, second = platoon.company.squads
    send(platoon.open("new-man", first), number=2, weapons=["charge"], speciality="sapper")
    send(platoon.open("man", first.men[1]), everyone="on", mount="skis")
    name = "<b>=1+1 Ёжик ⚔️"
    page = send(platoon.open("man", first.men[2]), name=name, rank="junior", place=second.serial)
    first, second = platoon.company.squads
    assert [base(man) for man in first.men] == ["СЕР ПП", *["ВТ Л"] * 4, "РП", "ПЗ С", "ПЗ С"]
    assert (base(second.men[1]), second.men[1].name) == ("МК ВТ Л", name)
    assert name in text(page)
    assert "ПЗ* С" in text(page)


def test_a_squad_is_named_and_moved_to_a_new_platoon(platoon):
    send(platoon.open("squad", platoon.company.squads[0]), name="Scouts", platoon="new")
    page = send(platoon.open("platoon", platoon.company.platoons[1]), name="Guards")
    assert [len(each.squads) for each in platoon.company.platoons] == [1, 1]
    assert "Platoon 2 «Guards»" in text(page)
    assert "Squad 2 «Scouts»" in text(page)


def test_a_vehicle_shows_its_classes_as_they_are_typed(platoon):
    kit = {"running": "tracks", "armour_mm": 25, "gun": "cannon", "calibre_mm": 150}
    before = platoon.company
    shown = text(platoon.open("new-vehicle", preview=1, **kit))
    assert "Armour of 25 mm: class 2 The source has 25 mm in two classes" in shown
    assert "Cannon of 150 mm: class 6 The source has 150 mm in two classes" in shown
    assert "8 CP our price The list will cost 35.5 of 30" in shown
    assert platoon.company == before
    page = send(platoon.open("new-vehicle"), name="ИСУ", cards=["spotter", "experience"], **kit)
    new = platoon.company.vehicles[1]
    assert (new.sign, new.fittings, new.experienced) == ("102", [Fitting.SPOTTER], True)
    assert "ИСУ [102] 13 CP" in text(page)


def test_a_preview_counts_what_is_replaced_and_stores_nothing(platoon):
    company, before = platoon.company, everything_stored()
    rifleman = company.squads[0].men[1]
    kit = {"rank": "private", "weapons": "submachine-gun", "place": company.squads[0].serial}
    alone = platoon.open("man", rifleman, preview=1, character="new", name="Petrov", **kit)
    assert text(alone) == "1 CP our price The list will cost 28 of 30"
    assert "cost 30 of 30" in text(platoon.open("man", rifleman, preview=1, everyone="on", **kit))
    lorry = {"running": "wheels", "armour_mm": 0, "gun": "none"}
    assert "cost 22.5 of" in text(platoon.open("vehicle", company.vehicles[0], preview=1, **lorry))
    assert text(platoon.open("vehicle", company.vehicles[0], preview=1)) == ""
    assert everything_stored() == before


def test_millimetres_that_do_not_count_are_ignored_and_the_crew_stays(platoon):
    old = platoon.company.vehicles[0]
    hidden = {"armour_mm": "thick", "calibre_mm": ""}
    send(platoon.open("vehicle", old), running="towed", gun="howitzer", sign="", **hidden)
    [new] = platoon.company.vehicles
    assert (new.running, new.gun, new.armour_mm) == (Running.TOWED, Gun.HOWITZER, 0)
    assert (new.sign, new.crew) == (old.sign, old.crew)


def test_a_form_that_is_saved_untouched_changes_nothing(client):
    builder = Builder(client, armoured_group())
    before = builder.company
    parts = {
        "man": before.platoons[0].staff[-1],
        "squad": before.squads[0],
        "platoon": before.platoons[0],
        "vehicle": before.vehicles[0],
        "aircraft": before.aircraft[0],
        "points": None,
    }
    for form, part in parts.items():
        page = builder.open(form, part)
        [values] = [each.values for each in Page(page).forms if not each.action]
        client.post(f"{builder.url}?{page.request['QUERY_STRING']}", values)
    assert builder.company == before
    assert builder.roster.edition == len(parts)


def test_the_gms_prices_and_a_scenarios_total(client):
    gm = account_named("gm")
    enter_values(gm, "shturm", {"shturm.weapon-price.rifle": ("", "1")})
    builder = Builder(client, small_platoon(), gm.pk)
    shown = text(builder.open())
    assert "32.5 of 30 CP our price 2.5 over" in shown
    assert "Rifle (10 × 1) 10 CP GM's" in shown
    assert "Medic's kit 0.5 CP author's" in shown
    assert "Ready to take the field" in text(send(builder.open("points"), points=33))


@pytest.mark.parametrize(
    ("form", "field", "odd", "why"),
    [
        ("man", "name", "a\tb", "cannot hold line breaks"),
        ("man", "name", "я" * 31, "at most 30 characters"),
        ("man", "weapons", ["pistol", "rifle", "launcher", "flamethrower", "charge"], "man is 4"),
        ("new-man", "number", "15", "a squad, staff or crew is 20"),
        ("new-man", "number", "-1", "greater than or equal to 1"),
        ("vehicle", "calibre_mm", "76.2", "whole number"),
        ("vehicle", "armour_mm", "9" * 30, "less than or equal to 2000"),
        ("vehicle", "sign", "1234567", "at most 6 characters"),
        ("squad", "name", "a\0b", "Null characters"),
        ("points", "points", "0", "greater than or equal to 1"),
    ],
    ids=lambda value: ascii(value)[:12],
)
def test_a_refused_form_says_why_and_keeps_what_was_typed(platoon, form, field, odd, why):
    before = platoon.company
    part = {"man": before.squads[0].men[0], "vehicle": before.vehicles[0]}
    page = send(platoon.open(form, part.get(form, before.squads[0])), **{field: odd})
    assert why in text(page)
    assert typed(page, field) == odd
    assert platoon.company == before


def test_odd_buttons_and_addresses_change_nothing(platoon):
    before = platoon.company
    squad = before.squads[0].serial
    odd = ("", "more", "more points", f"more {squad}", "squad 99", "aircraft ²", "remove 0", "a\0b")
    for do in (*odd, f"copy {before.platoons[0].serial}", "fewer " + "9" * 99):
        assert platoon.tap(do).status_code == 302
    platoon.tap("squad 5", arms="charge")
    for form in ("man", "squad", "platoon", "vehicle", "aircraft", "new-man"):
        assert platoon.client.get(platoon.url, {"form": form, "part": 999}).status_code == 302
    assert "no longer in the list" in text(platoon.open())
    assert (platoon.company, platoon.roster.edition) == (before, 0)


def test_a_form_sent_twice_applies_once_and_a_stale_one_keeps_its_text(platoon):
    form = platoon.open("man", platoon.company.squads[0].men[0])
    platoon.tap("squad 3", edition=0)
    assert "the list has changed" in text(platoon.tap("squad 3", follow=True, edition=0))
    assert len(platoon.company.squads) == 3
    refused = send(form, name="Petrov")
    assert "the list has changed" in text(refused)
    assert "Petrov" in text(send(refused, rank="sergeant"))


def test_another_players_list_is_not_found(platoon, client):
    client.force_login(account_named("east"), "django.contrib.auth.backends.ModelBackend")
    assert platoon.open().status_code == platoon.tap("more smoke").status_code == 404
    assert platoon.company == small_platoon()


@pytest.mark.parametrize("sample", ["", "small-platoon"])
def test_a_list_begun_for_a_table_has_that_tables_points(sample):
    west = Phone(laid("shturm"), "west")
    take(west.table, SetPoints(45))
    fields = {"do": "new", "game": "shturm", "sample": sample}
    page = west.client.post(f"/tables/lists/?table={west.table.key}", fields, follow=True)
    assert "of 45 CP" in text(page)
