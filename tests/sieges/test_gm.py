"""The GM's hand in a siege, and its place in a scenario, a rewind and an archive."""

import json

import pytest
from django.core.management import call_command

from battles.realm import load_realm
from campaign.models import Campaign
from rulebook.terms import Quarters
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.sieges.support import AT, UNDER_WAY, Field, document, text
from tests.support import everything_stored, play, stored_army


def press(field, button, **fields):
    form = field.gm.get("stronghold", AT).context["forms"][button]
    sent = {"edition": form.edition, **form.shown, button: "", **fields}
    return text(field.gm.post("stronghold", AT, **sent))


@pytest.mark.parametrize(
    ("change", "told"),
    [
        ({"damage": 1200}, [True, True]),
        ({"line_feet": 500}, [True, True]),
        ({"stores": 5}, [False, True]),
        ({"mine_work": 900}, [True, False]),
    ],
)
def test_the_gm_overrules_and_only_those_who_can_see_it_are_told(change, told):
    field = Field(["blockade"], UNDER_WAY)
    press(field, "save", **change)
    siege = field.siege
    stored = [field.keep.works.damage, siege.line_work, siege.stores, siege.mine_work]
    was = {"damage": 0, "line_feet": 0, "stores": 777, "mine_work": 210}
    assert stored == list((was | change).values())
    news = "The GM changed how things stand"
    assert [news in text(who.get("inbox")) for who in (field.west, field.east)] == told
    assert news in text(field.gm.get("changes"))


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ({"damage": 2001}, "less than or equal to 2000"),
        ({"damage": 5, "line_feet": 300}, "whole stretches of 250 feet"),
        ({"stores": 1, "edition": "older"}, 'role="alert"'),
    ],
)
def test_a_bad_figure_changes_nothing(change, refusal):
    field = Field(["blockade"], UNDER_WAY)
    before = everything_stored()
    assert refusal in press(field, "save", **change)
    assert everything_stored() == before


def test_an_ended_siege_does_not_begin_again_by_itself():
    field = Field(["blockade", "bombard"], UNDER_WAY)
    press(field, "end")
    play(field.campaign)
    assert (field.siege, field.keep.works.damage) == (None, 0)


def test_the_gm_moves_an_army_through_a_blockade():
    field = Field(["blockade"], UNDER_WAY)
    for quarters in (Quarters.FIELD, Quarters.GARRISON):
        press(field, "quarter", move=f"{field.gm.key('Guard')}-{quarters}")
        assert stored_army(field.campaign, "Guard").quarters is quarters


def test_a_rewind_and_an_archive_keep_a_siege(capsys, tmp_path):
    field = Field(["blockade", "lines", "bombard", "mine"], UNDER_WAY)
    play(field.campaign)
    before = load_realm(field.campaign)
    play(field.campaign)
    assert load_realm(field.campaign).sieges != before.sieges
    call_command("rewind", "test", to=2)
    assert load_realm(field.campaign) == before
    capsys.readouterr()
    call_command("export_campaign", "test")
    (archive := tmp_path / "archive.json").write_text(capsys.readouterr().out)
    Campaign.objects.update(slug="older")
    call_command("import_campaign", str(archive))
    copy = Campaign.objects.get(slug="test")
    assert load_realm(copy) == before
    assert stored_army(copy, "Guard").quarters is Quarters.GARRISON


@pytest.mark.parametrize(("tasks", "blockaded"), [(["blockade"], True), (["bombard"], False)])
def test_a_scenarios_siege_is_a_blockade_if_its_armies_make_one(tasks, blockaded):
    assert Field(tasks, UNDER_WAY).siege.blockaded is blockaded


@pytest.mark.parametrize(
    ("setting", "fault"),
    [
        ({"guard": {"hex": "0101"}}, "no stronghold in this army's hex"),
        ({"host": {"garrison": True}}, "no stronghold in this army's hex"),
        ({"tasks": ["take", "sally"]}, "cannot both besiege"),
        ({"tasks": ["take"], "host": {"route": ["0101"]}}, "does not bring it"),
        ({"siege": {**UNDER_WAY, "hex": "0101"}}, "no stronghold in this hex"),
        ({"siege": {**UNDER_WAY, "besieger": "North"}}, "with an army in this hex"),
        ({"siege": {**UNDER_WAY, "besieger": "East"}}, "must be another domain"),
    ],
)
def test_a_scenario_names_what_is_wrong_with_a_siege(setting, fault):
    with pytest.raises(FaultyFile, match=fault):
        read_scenario(json.dumps(document(**setting)).encode())
