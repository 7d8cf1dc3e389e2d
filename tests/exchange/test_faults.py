"""A faulty scenario names the place and the fault, and stores nothing."""

import json

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from rulebook.refusal import Refusal
from sunset.exchange import founding
from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.exchange.documents import FULL, GONE, changed, read
from tests.support import division, everything_stored, found

ARMY = "domains[0].armies[0]"
DIVISION = f"{ARMY}.divisions[0]"
UNIT = f"{DIVISION}.units[0]"

FAULTS = [
    ("slug", GONE, "required"),
    ("slug", "моя война", "Latin letters"),
    ("name", " ", "cannot be empty"),
    ("name", 7, "must be text"),
    ("timezone", "Europe/Moskow", "Did you mean “Europe/Moscow”?"),
    ("rules", "chess", "The choices are: sunset-lands, acks."),
    ("scale", "batalion", "Did you mean “battalion”?"),
    ("week", 0, "from 1 to 100000"),
    ("week", "3", "without quotes"),
    ("dice_seed", "", "from 1 to 1000 printable"),
    ("options.suply", True, "no such key. Did you mean “supply”?"),
    ("options.supply", "yes", "true or false"),
    ("map", GONE, "required"),
    ("map.columns", 2.5, "whole number"),
    ("map.rows", True, "whole number"),
    ("map.terrain", "grass", "Did you mean “grassland”?"),
    ("map.hexes.0303", "mountain", "Did you mean “mountains”?"),
    ("map.hexes.0303", "лес", "Did you mean “forest”?"),
    ("map.hexes.0907", "hills", "off the map, which runs from 0101 to 0806"),
    ("map.hexes.003003", "hills", "Hex 0303 is listed twice"),
    ("map.roads[0]", ["0101", "0103"], "0101 and 0103 are not adjacent"),
    ("map.rivers[0]", "0404", "must be a list"),
    ("domains", [], "must have from 1 to 100"),
    ("domains[1]", "Fen", "must be an object"),
    ("domains[1].name", "УЕЗД", "another domain of this name"),
    ("domains[1].armies", GONE, "required"),
    ("domains[1].hexes[0]", "1.2", "Hex 0102 already belongs to “Уезд”"),
    ("domains[0].color", "#fff", "Did you mean “colour”?"),
    ("domains[0].colour", "red", "Write a colour like"),
    ("domains[0].strongholds[0].value", -1, "whole number from 0"),
    (f"{ARMY}.hex", 101, 'in quotes, like "0102"'),
    (f"{ARMY}.hex", "A1", "“A1” is not the name of a hex"),
    (f"{ARMY}.hex", "0701", "Hex 0701 is water"),
    (f"{ARMY}.stance", "defence", "Did you mean “defensive”?"),
    (f"{ARMY}.route", ["0702"], "Hex 0702 is water"),
    (f"{ARMY}.route", ["0801"], "no way over land from 0101 to 0801"),
    (f"{ARMY}.leader.strategy", 7, "from -3 to 6"),
    (f"{ARMY}.divisions", [], "must have from 1"),
    (f"{ARMY}.divisions", [division(roles=["main"])], "With one or two divisions"),
    (f"{ARMY}.divisions", [division(roles=["main"])] * 3, "needs 1 in its vanguard"),
    (f"{DIVISION}.roles[0]", "rearguard", "Did you mean “rear”?"),
    (f"{DIVISION}.units", GONE, "required"),
    (f"{UNIT}.type", "human-bowmen", "Did you mean “human-bowman”?"),
    (f"{UNIT}.type", "Арбалетчики", "Did you mean “human-crossbowman”?"),
    (f"{UNIT}.men", 121, 'has 120 men. For more units, use "count"'),
    (f"{UNIT}.men", float("nan"), "whole number"),
    (f"{UNIT}.count", 10**30, "whole number from 1 to 4000"),
]


def faults(document):
    with pytest.raises(FaultyFile) as caught:
        read_scenario(document) if isinstance(document, bytes) else read(document)
    return caught.value.faults


@pytest.mark.parametrize(("place", "value", "why"), FAULTS)
def test_a_fault_is_named_with_its_place(place, value, why):
    [fault] = faults(changed(place, value))
    assert fault.startswith(f"{place}: ")
    assert why in fault


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b" \n", "The file is empty"),
        (b'{\n  "slug": "a",\n}', "this is not valid JSON"),
        (b'{\n  "slug": "a"\n  "name": "b"}', "Line 3, column 3"),
        (b'{\n  // The war\n  "slug": "a"}', "Line 2, column 3: JSON cannot have comments"),
        (b"```json\n{}\n```", "Line 1, column 1: JSON cannot have comments or other text"),
        (b"[]", "must be an object"),
        (b"null", "not a scenario"),
        (b'{"format": "sunset-scenario/2"}', "not a scenario"),
        (b'{"slug": "a", "slug": "b"}', "slug: This key is given twice"),
        ('{\n"name": "Уезд"}'.encode("cp1251"), "Line 2 is not UTF-8"),
    ],
)
def test_a_file_that_is_no_scenario_at_all(content, why):
    [fault] = faults(content)
    assert why in fault


def test_the_faults_of_a_list_are_named_together():
    document = changed("domains[1].colour", "red", changed(f"{UNIT}.men", 0))
    places = [fault.partition(":")[0] for fault in faults(document)]
    assert places == [f"{UNIT}.men", "domains[1].colour"]


def test_a_fault_is_worded_in_the_readers_language():
    with translation.override("ru"):
        [fault] = faults(changed(f"{ARMY}.hex", "0701"))
    assert fault.startswith(f"{ARMY}.hex: ")
    assert "вод" in fault


@pytest.mark.django_db
def test_a_fault_in_the_last_domain_stores_nothing(tmp_path):
    file = tmp_path / "war.json"
    file.write_text(json.dumps(changed("domains[1].colour", "red")))
    with pytest.raises(CommandError, match=r"domains\[1\].colour"):
        call_command("import_campaign", file)
    assert not any(everything_stored().values())


@pytest.mark.django_db
def test_a_failure_while_storing_leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr(founding.seats, "seat_player", lambda *_args: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        found(FULL)
    assert not any(everything_stored().values())


@pytest.mark.django_db
def test_a_taken_slug_stores_nothing():
    found(FULL)
    before = everything_stored()
    with pytest.raises(Refusal, match="slug-taken"):
        found(changed("gm", "somebody new"))
    assert everything_stored() == before
