"""The GM's pages of house rules, and what the players then read."""

import random
from contextlib import suppress

import pytest
from django.utils import translation

from campaign.models import Edit
from rulebook import house
from rulebook.limits import DIALS, MIRRORS, TROOP_DIALS
from rulebook.realm.switches import Switches
from rulebook.refusal import Refusal
from sunset.desk.house_rules import Amendment, amend
from sunset.desk.switches import set_switches
from sunset.words.rules.labels import SECTIONS, TROOP_GROUPS, label
from sunset.words.rules.values import worded
from tests.rulebook.house import any_rules, any_value
from tests.support import (
    Visitor,
    act,
    army,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    stored_army,
)
from tests.web.reading import Page, send, text, typed

PRESET = "sunset-lands"


def section(gm, key):
    return gm.get("house-rules-section", key)


def changes(campaign):
    campaign.refresh_from_db()
    return campaign.rule_changes


def test_every_value_has_a_label_of_its_own_in_both_languages():
    paths = [path for shown in SECTIONS.values() for path in shown.paths]
    assert sorted(paths) == sorted(DIALS.keys() - MIRRORS.keys())
    assert {name for group in TROOP_GROUPS for name in group.labels} == set(TROOP_DIALS)
    paths += [f"troops.human-bowman.{name}" for name in TROOP_DIALS]
    labels = []
    for language in ("en", "ru"):
        with translation.override(language):
            labels += [label(path) for path in paths]
    assert len(set(labels)) == len(labels)
    assert not set(labels) & set(paths)


def as_typed(path, value, names):
    """What a browser sends for a value, in a form with these fields."""
    dial = house.dial_of(path)
    if f"{path}:0:at" in names:
        (at, _), (gives, _) = dial.threshold, dial.outcome
        sent = {name: "" for name in names if name.startswith(f"{path}:")}
        del sent[f"{path}:was"]
        for n, row in enumerate(value):
            if row[at] is None:
                sent[f"{path}:above"] = row[gives]
            else:
                sent |= {f"{path}:{n}:at": row[at], f"{path}:{n}:gives": row[gives]}
        return sent
    if isinstance(value, bool):
        return {path: ["on"] * value}
    if isinstance(value, list) and not hasattr(dial, "options"):
        return {path: " ".join(map(str, value))}
    return {path: "" if value is None else value}


def with_another(path, values, chance):
    """`values` with a value at `path` that is not the default, if any is accepted beside them."""
    # Zones can be denied only to a side that is surprised.
    cleared = {path.replace("surprise", "denied"): []} if path.endswith(".surprise") else {}
    for _try in range(40):
        tried = cleared | values | {path: any_value(house.dial_of(path), chance)}
        with suppress(Refusal):
            rules = house.checked_rules(PRESET, "platoon", house.as_changes(PRESET, tried))
            if path in (found := house.departures(rules)):
                return found
    return values


@pytest.mark.parametrize("key", SECTIONS)
def test_every_value_can_be_changed_on_its_page_and_restored(campaign, gm, west, key):
    if SECTIONS[key].switch:
        set_switches(act(campaign), Switches(treasury=True, supply=True))
    page, chance, untried = section(gm, key), random.Random(key), SECTIONS[key].paths
    assert "Nothing was changed." in text(save(page))
    while untried:
        values, names, sent = {}, Page(page).form_with("turn").names, {}
        for path in untried:
            values = with_another(path, values, chance)
        assert values, untried
        for path, value in values.items():
            sent |= as_typed(path, value, names)
        save(page, reform="", **sent)
        campaign.refresh_from_db()
        assert house.departures(campaign.rules) == values
        read = text(west.get("rules"))
        assert all(f"{label(path)}: {worded(path, values[path])}" in read for path in values)
        save(section(gm, key), reform="all")
        assert changes(campaign) == {}
        untried = [path for path in untried if path not in values]


def save(page, **sent):
    form = Page(page).form_with("turn")
    return page.client.post(page.request["PATH_INFO"], form.values | sent, follow=True)


def test_a_change_is_stored_as_a_difference_logged_marked_and_told(campaign, gm, west):
    page = send(section(gm, "terrain"), **{"terrain.forest.miles": "12"})
    assert changes(campaign) == {"terrain": {"forest": {"miles": 12}}}
    assert "changed , by default 9" in text(page)
    told = "Forest · Miles to enter: 9 → 12"
    assert told in text(west.get("inbox"))
    assert told in text(gm.get("orders"))
    edit = Edit.objects.get(code="rules-changed")
    assert (edit.before, edit.after) == (
        [["terrain.forest.miles", 9]],
        [["terrain.forest.miles", 12]],
    )
    assert edit.public
    assert "Forest · Miles to enter: 12 (by default 9)" in text(west.get("rules"))
    assert [n for n, table in west.get("rules").context["tables"].items() if table.changed] == [
        "terrain"
    ]


def test_a_change_reaches_the_coming_turn():
    campaign = found(scenario(domain("West", "west", army("Host", "0205", route=["0212"]))))
    gm = Visitor(campaign, "gm")
    send(section(gm, "terrain"), **{"terrain.grassland.miles": "48"})
    play(campaign)
    assert stored_army(campaign, "Host").hex == (2, 7)


def test_the_ways_back_for_one_value_and_for_all(campaign, gm):
    values = {
        "battle.melee": 10,
        "battle.shooting": 11,
        "hex_miles": 8,
        "troops.human-bowman.xp": 1,
    }
    amend(act(campaign), Amendment(values))
    send(section(gm, "fighting"), restore="battle.melee", **{"battle.melee": "nonsense"})
    assert changes(campaign)["battle"] == {"shooting": 11}
    send(gm.get("house-rules"), restore="all")
    assert changes(campaign) == {"troops": {"human-bowman": {"xp": 1}}}


def test_a_form_sent_twice_acts_once_and_an_old_page_undoes_nothing(campaign, gm):
    old = section(gm, "fighting")
    send(old, **{"battle.melee": "15"})
    send(old, **{"battle.melee": "15"})
    send(old, **{"battle.shooting": "15"})
    assert changes(campaign) == {"battle": {"melee": 15, "shooting": 15}}
    assert Edit.objects.filter(code="rules-changed").count() == 2


@pytest.mark.parametrize("half", ["1/2", "0.5", "0,5", " ,5 ", "2/4", "+0.50"])
def test_a_share_is_read_as_people_write_it(campaign, gm, half):
    send(section(gm, "morale"), **{"battle.morale.tests_from": half})
    assert changes(campaign) == {"battle": {"morale": {"tests_from": "1/2"}}}


def test_a_new_band_takes_its_place_and_an_emptied_one_goes(campaign, gm):
    rows = {"0:at": "", "0:gives": "", "3:at": "1000", "3:gives": "5"}
    send(section(gm, "scouting"), **{f"scouting.range:{cell}": v for cell, v in rows.items()})
    bands = [(band["up_to"], band["value"]) for band in changes(campaign)["scouting"]["range"]]
    assert bands == [(600, 2), (1000, 5), (3000, 3), (None, 4)]


@pytest.mark.parametrize(
    ("key", "name", "value", "said"),
    [
        ("terrain", "terrain.hills.miles", "0", "“Miles to enter” takes a whole number from 1 to"),
        ("terrain", "terrain.hills.miles", "", "takes a whole number"),
        ("terrain", "terrain.hills.miles", "9" * 5000, "takes a whole number"),
        ("terrain", "terrain.hills.miles", "1" + " " * 30 + "x", "takes a whole number"),
        ("terrain", "terrain.hills.miles", "<b>=1+1", "takes a whole number"),
        ("armies", "armies.br_step", "1/0", "takes a number or a fraction from 1/20 to 1"),
        ("armies", "armies.guard_least", "1/2", "cannot be more than “Vanguard and rear guard ·"),
        ("scouting", "scouting.range:3:at", "50", "fill both boxes"),
        ("scouting", "scouting.range:1:at", "120", "higher than the one before"),
        ("reports", "reports.false_sizes", "", "from 1 to 20 entries"),
    ],
)
def test_a_bad_value_is_explained_and_kept_and_nothing_is_saved(gm, key, name, value, said):
    page, before = section(gm, key), everything_stored()
    page = send(page, **{name: value})
    assert said in text(page)
    assert typed(page, name) == value
    assert everything_stored() == before


@pytest.mark.parametrize("odd", ["\x00", "%(x)s", "-" * 3000])
@pytest.mark.parametrize(
    "route", [("house-rules-section", "reports"), ("new-troop-type",), ("house-rules",)]
)
def test_odd_text_in_every_field_saves_nothing(gm, route, odd):
    page, before = gm.get(*route), everything_stored()
    names = Page(page).form_with("turn").names - {"turn", "csrfmiddlewaretoken"}
    assert save(page, **dict.fromkeys(names, odd)).status_code == 200
    assert everything_stored() == before


def test_house_rules_stay_on_top_of_a_new_preset(campaign, gm, west):
    amend(act(campaign), Amendment({"battle.melee": 15, "battle.first_zone": "right"}))
    send(gm.get("house-rules"), preset="acks")
    assert changes(campaign) == {"battle": {"melee": 15}}
    assert not campaign.rules.battle.commander_in_each_zone
    assert "Preset: Sunset Lands → ACKS II" in text(west.get("inbox"))


def test_both_sides_of_a_symmetrical_table_change_together(campaign, gm):
    send(section(gm, "meetings"), **{"meetings.both_aware.offensive.evasive": "skirmish"})
    campaign.refresh_from_db()
    table = campaign.rules.meetings.both_aware
    assert table["offensive"]["evasive"] == table["evasive"]["offensive"] == "skirmish"


@pytest.mark.parametrize("seed", range(4))
def test_the_pages_read_under_any_rules(campaign, gm, west, seed):
    rules = any_rules(random.Random(seed), ["human-light-infantry"])
    amendment = Amendment(house.departures(rules), preset=rules.preset)
    amend(act(campaign), amendment, reform=True)
    play(campaign)
    assert campaign.rules == rules
    pages = [("rules",), ("troops",), ("inbox",), ("odds",), ("sheet", west.key("Host"))]
    for page in (*(west.get(*route) for route in pages), gm.get("turn", 1), gm.get("house-rules")):
        assert page.status_code == 200
        assert "None " not in text(page).replace("None yet", "")
