"""The page on which an army list is written, and its editor on any other page."""

from contextlib import nullcontext

import pytest
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.ages.lists import (
    Age,
    Armour,
    ArmyList,
    Commander,
    Grade,
    Kind,
    Quality,
    Unit,
)
from rulebook.tabletop.ages.samples import SAMPLES
from sunset.knowledge.tabletop.ages_army import army_view
from sunset.web.tabletop.ages.army_editor import Editor
from tabletop.models import Entries
from tabletop.rosters import new_roster
from tests.tabletop.support import laid
from tests.web.reading import Page, send, text, typed


class Writer:
    def __init__(self, client, army, priced_by=None):
        user = account_named("west")
        client.force_login(user, "django.contrib.auth.backends.ModelBackend")
        self.client, self.row = client, new_roster(user, "ages", "Legio", army, priced_by)
        self.url = reverse("ages-list", args=[self.row.key])

    @property
    def army(self):
        self.row.refresh_from_db()
        return codec.load(ArmyList, self.row.record)

    def open(self, panel=""):
        return self.client.get(self.url, {"panel": f"army-{panel}"})

    def post(self, panel, **fields):
        self.row.refresh_from_db()
        sent = {"panel": f"army-{panel}", "edition": self.row.edition, **fields}
        return self.client.post(self.url, sent)


@pytest.fixture
def writer(db, client):
    return Writer(client, SAMPLES["republic"]())


def test_from_an_empty_list_to_a_legal_one(db, client):
    writer = Writer(client, ArmyList())
    assert "Draft, 2 faults. An army needs a general." in text(writer.open())
    assert "Corps 3: a corps needs at least one unit" in text(send(writer.open(), change="usual"))
    for corps in range(3):
        added = writer.post(f"add-{corps}", kind="pikes", count=5)
    assert added["Location"] == f"{writer.url}?panel=army-add-2#army-corps-2"
    assert "Core 24/24 Extras 6/6 ✓ The list is legal" in text(writer.open())


def test_an_empty_list_can_start_from_a_sample(db, client):
    writer = Writer(client, ArmyList())
    send(writer.open(), change="sassanids")
    assert writer.army == SAMPLES["sassanids"]()


def test_an_illegal_change_is_saved_as_a_draft_with_its_faults(writer):
    page = send(writer.open("unit-0-0"), quality="veteran", armour="none", horse_armour="on")
    assert writer.army.units[0] == Unit(
        Kind.MASSED_FOOT, "", Quality.VETERAN, Armour.NONE, horse_armour=True
    )
    assert "Draft, 2 faults. Army points: the core units cost 25" in text(page)
    assert "Massed foot 1: the type “Massed foot” does not go with “horse armour”" in text(page)
    assert "Not for this type (our ruling): horse armour" in text(page)


def test_a_unit_is_moved_copied_and_removed(writer):
    name = "<b>=1+1 Ёжик ⚔️"
    page = send(writer.open("unit-0-2"), name=name, to="2", change="copy")
    assert f"{name} 2" in text(page)
    assert [unit.name for unit in writer.army.corps[2].units[-2:]] == [name, name]
    writer.post("unit-2-4", change="remove")
    assert [len(corps.units) for corps in writer.army.corps] == [3, 8, 5]


def test_commanders_corps_age_and_size(writer):
    send(writer.open("general"), grade="veteran", hero="on", leader="Scipio")
    page = send(writer.open("corps-1"), grade="nobody", name="Centre")
    assert "Centre: every corps needs a commander." in text(page)
    assert "(our ruling): core 32, extras 8" in text(
        send(writer.open("size"), age="decline", points=40)
    )
    writer.post("corps-0", change="remove")
    writer.post("grow", change="corps")
    army = writer.army
    assert (army.general, army.age) == (Commander("Scipio", Grade.VETERAN, True), Age.DECLINE)
    assert [len(corps.units) for corps in army.corps] == [8, 4, 0]


def test_a_stale_page_saves_nothing_and_keeps_what_was_typed(writer):
    stale = writer.open("unit-0-0")
    writer.post("grow", change="corps")
    refused = send(stale, name="Hastati")
    assert "the list has changed" in text(refused)
    assert (typed(refused, "name"), writer.army.units[0].name) == ("Hastati", "")
    send(refused, name="Hastati")
    assert writer.army.units[0].name == "Hastati"


def test_a_removal_sent_twice_takes_one_unit_and_opens_no_other(writer):
    for _ in range(2):
        page = writer.post("unit-0-0", change="remove", edition=0)
    assert len(writer.army.units) == 15
    assert "the list has changed" in text(page)
    assert not any("quality" in form.names for form in Page(page).forms)


def test_odd_input_is_explained_and_changes_nothing(writer):
    for panel, fields, why in [
        ("add-0", {"kind": "tanks", "count": 1}, "no longer open"),
        ("add-0", {"kind": "pikes", "count": 7}, "less than or equal to 6"),
        ("add-3", {"kind": "pikes", "count": 1}, "no longer in the list"),
        ("unit-0-9", {"change": "remove"}, "no longer in the list"),
        ("unit-0-²", {"change": "remove"}, "That is not one of the choices open to you"),
        ("unit-0", {"change": "remove"}, "That is not one of the choices open to you"),
        ("grow", {"change": "a\0b"}, "That is not one of the choices open to you"),
        ("grow", {"change": "britons"}, "Only a list with no units"),
        ("size", {"age": "empire", "points": "9" * 30}, "from 5 to 180 points"),
        ("general", {"grade": "veteran", "leader": "я" * 81}, "at most 80 characters"),
        ("general", {"change": "remove"}, "required"),
    ]:
        assert why in text(writer.post(panel, **fields)), (panel, fields)
    assert (writer.army, writer.row.edition) == (SAMPLES["republic"](), 0)


def test_a_list_for_a_table_has_its_gms_costs_and_the_way_back(db, client):
    table = laid("ages")
    Entries.objects.create(user=table.owner, values={"ages.cost.massed-foot": "1"})
    writer = Writer(client, SAMPLES["republic"](), table.owner_id)
    page = writer.open("unit-1-6")
    assert "Massed foot 1 GM's value veterans +1 our value" in text(page)
    assert reverse("game-table", args=[table.key]) in Page(page).links
    table.seats.filter(side=0).delete()
    assert table.name not in text(writer.open())


def test_nobody_else_sees_or_changes_it(writer):
    writer.client.force_login(account_named("east"), "django.contrib.auth.backends.ModelBackend")
    assert writer.open().status_code == writer.post("grow", change="corps").status_code == 404


UNIT = {"kind": "pikes", "quality": "raw", "armour": "normal", "shields": "on"}


@pytest.mark.parametrize(
    ("panel", "fields", "saved"),
    [
        ("red-unit-0-0", UNIT | {"to": "1", "extra": "on"}, True),
        ("blue-unit-0-0", UNIT, False),
        ("red-unit-0-0", UNIT | {"change": "copy"}, False),
        ("red-unit-0-0", {"change": "remove"}, False),
        ("red-corps-0", {"change": "remove"}, False),
        ("red-add-0", {"kind": "pikes", "count": 1}, False),
        ("red-grow", {"change": "corps"}, False),
        ("red-general", {"grade": "nobody"}, False),
    ],
)
def test_a_fixed_army_keeps_every_unit_in_its_place(rf, panel, fields, saved):
    army, expected = SAMPLES["republic"](), SAMPLES["republic"]()
    editor = Editor(rf.post("/", {"panel": panel, **fields}), army, None, {}, "red", fixed=True)
    assert editor.save(nullcontext(army)) is saved
    if saved:
        expected.corps[0].units[0] = Unit(Kind.PIKES, quality=Quality.RAW)
    assert army == expected


def test_a_list_with_no_editor_is_only_read():
    page = render_to_string("tabletop/ages/army.html", {"army": army_view(SAMPLES["britons"]())})
    assert "Chariots 4" in page
    assert "<form" not in page
    assert "<a " not in page
