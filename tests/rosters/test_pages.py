"""Importing and exporting through the pages and the command."""

import csv
from dataclasses import replace
from datetime import timedelta
from io import BytesIO, StringIO

import pytest
import time_machine
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from openpyxl import load_workbook

from accounts.people import set_preferences
from armies.store import load_armies, save_armies
from campaign.models import Upload
from sunset.desk.rosters import RosterPlan
from sunset.exchange.sheets import read_sheets
from sunset.knowledge.viewer import WATCH_SIDE
from tests.rosters.support import FOOT, HOST_FOOT, HOST_HORSE, bring, sheet
from tests.support import Visitor, everything_stored, play, stored_army

NAMES = ["Дружина Ёжика ⚔️", "<b>=1+1", "=1+1", "@x", "-", "#N/A", '"a";=1,=2', "1.10", "Итого"]
CHANGES = sheet(HOST_FOOT, HOST_HORSE + ",3", f"North,<b>=1+1,507,Van,{FOOT}")
EVERY_FILE = pytest.mark.parametrize("kind", ["csv", "xlsx"])
EVERY_LANGUAGE = pytest.mark.parametrize("language", ["en", "ru"])


def confirm(gm, page, **more):
    fields = {"turn": page.context["frame"].turn, "previewed": page.context["preview"].fingerprint}
    return gm.client.post(page.redirect_chain[-1][0], fields | more, follow=True)


def statuses(page):
    return {a.name: a.status for domain in page.context["preview"].domains for a in domain.armies}


def test_a_file_is_previewed_and_then_imported_once(campaign, gm):
    before = load_armies(campaign)
    page = gm.post("import-roster", file=SimpleUploadedFile("войска.csv", CHANGES.encode()))
    assert statuses(page) == {"Host": "changed", "<b>=1+1": "new"}
    for shown in ("&lt;b&gt;=1+1", "will be founded: “North”", "<del>75</del> → <ins>105</ins>"):
        assert shown in page.text
    assert load_armies(campaign) == before
    assert "Armies: 1 new, 1 changed, 0 unchanged. New domains: 1." in confirm(gm, page).text
    assert (stored_army(campaign, "Host").men, Upload.objects.count()) == (105, 0)
    stored = everything_stored()
    assert "no longer kept" in confirm(gm, page).text
    assert "nothing to import" in gm.post("import-roster", cells=CHANGES).text
    assert everything_stored() == stored


def test_the_guided_start_goes_on_afterwards(campaign, gm):
    campaign.setting_up = True
    campaign.save()
    page = confirm(gm, gm.post("import-roster", cells=CHANGES))
    assert page.redirect_chain == [(gm.url("setup"), 302)]


def test_faults_keep_what_was_pasted_and_store_nothing(campaign, gm):
    before, cells = everything_stored(), CHANGES.replace("507", "909")
    page = gm.post("import-roster", cells=cells)
    assert "Row 4, hex: Hex 0909 is water" in page.text
    assert page.context["form"]["cells"].value() == cells
    assert "Choose a file, or paste" in gm.post("import-roster", cells=" ").text
    assert "Null characters" in gm.post("import-roster", cells="a\0").text
    assert everything_stored() == before


def test_a_preview_that_is_out_of_date_is_shown_again(campaign, gm):
    page = gm.post("import-roster", cells=CHANGES)
    bring(campaign, HOST_FOOT)
    again = confirm(gm, page)
    assert "changed since this preview" in again.text
    assert stored_army(campaign, "Host").men == 60
    confirm(gm, page, previewed=again.context["preview"].fingerprint)
    assert stored_army(campaign, "Host").men == 105


def test_a_preview_from_before_a_turn_imports_nothing(campaign, gm):
    page = gm.post("import-roster", cells=CHANGES)
    play(campaign)
    assert "Nothing was saved" in confirm(gm, page).text
    assert len(load_armies(campaign)) == 2


@EVERY_FILE
@EVERY_LANGUAGE
def test_the_template_imports_and_lists_the_troop_types(campaign, gm, kind, language):
    set_preferences(gm.user, language, "UTC")
    content = gm.get(f"roster-template-{kind}").content
    plan = RosterPlan(campaign, content)
    assert (plan.count("new"), plan.new_domains, plan.notes) == (1, [], [])
    cells = {cell for page in read_sheets(content) for row in page.rows for cell in row.cells}
    troops = campaign.rules.troops.values()
    assert {troop.name_ru if language == "ru" else troop.name for troop in troops} <= cells


@pytest.fixture
def odd_names(campaign):
    bring(campaign, *(f"West,{n},0305,Foot,{FOOT},,,,,x" for n in range(len(NAMES))))
    for name, army in zip(NAMES, load_armies(campaign, 1)[1:], strict=True):
        chief = replace(army.leader, name=name)
        foot = replace(army.divisions[0], name=name, commander=chief)
        save_armies(campaign, [replace(army, name=name, leader=chief, divisions=(foot,))])


@EVERY_FILE
@EVERY_LANGUAGE
def test_p3_an_export_imports_as_unchanged(campaign, gm, odd_names, kind, language):
    host = stored_army(campaign, "Host")
    twins = [replace(d, name="Foot", units=(replace(d.units[0], men=99),)) for d in host.divisions]
    save_armies(campaign, [replace(host, divisions=tuple(twins))])
    set_preferences(gm.user, language, "UTC")
    plan = RosterPlan(campaign, gm.get(f"roster-{kind}").content)
    assert (plan.changes, plan.others, plan.notes) == ([], [], [])


def test_p3_names_in_a_workbook_are_text(west, odd_names):
    page = load_workbook(BytesIO(west.get("roster-xlsx").content)).active
    assert [(cell.value, cell.data_type) for cell in page["B"][3:]] == [(n, "s") for n in NAMES]
    assert page["C2"].value == "0205"


def test_p3_names_in_a_csv_read_the_same_and_are_no_formulas(west, odd_names):
    set_preferences(west.user, "ru", "UTC")
    text = west.get("roster-csv").content.decode()
    assert text.startswith("\ufeffВладение;Армия;Гекс;")
    rows = list(csv.reader(StringIO(text), delimiter=";"))
    assert [row[1].replace("\u200b", "") for row in rows[3:]] == NAMES
    for delimiter in ";,":
        cells = [cell for row in csv.reader(StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@"))]


@EVERY_FILE
def test_a_player_gets_his_own_armies_and_the_same_bytes_at_any_time(gm, west, kind):
    def names(visitor):
        [page] = read_sheets(visitor.get(f"roster-{kind}").content)
        return {row.cells[1] for row in page.rows[1:]}

    assert (names(west), names(gm)) == ({"Host"}, {"Host", "Дружина"})
    assert west.url(f"roster-{kind}") in west.get("armies").text
    first = west.get(f"roster-{kind}").content
    with time_machine.travel(timedelta(hours=5)):
        assert west.get(f"roster-{kind}").content == first


@EVERY_FILE
def test_a_spectator_gets_no_armies(campaign, kind):
    spectator = Visitor(campaign, "onlooker")
    spectator.side = WATCH_SIDE
    campaign.seats.create(user=spectator.user)
    [page] = read_sheets(spectator.get(f"roster-{kind}").content)
    assert [row.cells[0] for row in page.rows] == ["domain"]


def test_the_command(campaign, tmp_path):
    file, said = tmp_path / "roster.csv", StringIO()
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("import_roster", "test", file)
    file.write_text(CHANGES.replace("507", "909"))
    with pytest.raises(CommandError, match="Row 4, hex"):
        call_command("import_roster", "test", file)
    file.write_text(CHANGES)
    call_command("import_roster", "test", file, stdout=said)
    assert "1 new, 1 changed" in said.getvalue()
    assert stored_army(campaign, "<b>=1+1").men == 30
