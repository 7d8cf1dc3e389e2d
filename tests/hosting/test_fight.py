"""`sunset fight`, as a script calls it."""

import json

import pytest

from tests.hosting.site import refusal
from tests.support import army, division, domain, scenario

WEST, EAST = "First Host", "Дружина"
DIVISIONS = [
    division("Riders", "human-light-cavalry", 1, roles=["vanguard"]),
    division("Spears", "human-heavy-infantry", 3, roles=["main"]),
    division("Bows", "human-bowman", 2, roles=["rear"]),
]
DOCUMENT = scenario(
    domain("West", "west", army(WEST, "0205", *DIVISIONS), army("Guard", "0206")),
    domain("East", "east", army(EAST, "0705", *DIVISIONS, stance="evasive"), army("Guard", "0706")),
    map={"columns": 12, "rows": 10, "terrain": "grassland", "hexes": {"0705": "forest"}},
)


@pytest.fixture
def here(empty_site):
    (empty_site.folder / "war.json").write_text(json.dumps(DOCUMENT))
    (empty_site.folder / "cut.json").write_text('{"format": ')
    yield empty_site
    assert list(empty_site.folder.rglob("*.sqlite3*")) == []


def fight(site, *options, armies=(WEST, EAST)):
    return json.loads(site.run("fight", "war.json", *armies, "--json", *options))


def events(document, kind):
    return [event for event in document["events"] if event["event"] == kind]


def test_many_runs(here):
    found = fight(here, "--runs", "200")
    assert list(found) == ["runs", "wins", "draws", "rounds", "seconds"]
    assert (list(found["wins"]), list(found["rounds"])) == ([WEST, EAST], ["mean", "max"])
    assert found["runs"] == sum(found["wins"].values()) + found["draws"] == 200
    assert min(found["wins"].values()) > 70, "the scenario's stances do not count"
    assert 1 <= found["rounds"]["mean"] <= found["rounds"]["max"] <= 60
    assert isinstance(found["seconds"], float)


def test_a_seed_repeats_a_battle(here):
    first, again, other = (fight(here, "--seed", seed)["events"] for seed in ("7", "7", "ёж"))
    assert first == again != other


@pytest.mark.parametrize(
    ("kind", "fielded", "coin", "surprise", "east_zones"),
    [
        (None, [6, 6], True, False, 3),
        ("meeting-engagement", [1, 1], True, False, 1),
        ("rear-guard-action", [6, 2], False, False, 1),
        ("skirmish", [1, 2], False, False, 1),
        ("ambush", [6, 6], False, True, 3),
        ("envelopment", [6, 6], False, True, 2),
        ("deep-envelopment", [6, 6], False, True, 1),
        ("rear-guard-envelopment", [6, 2], False, True, 1),
    ],
)
def test_one_run_of_each_type(here, kind, fielded, coin, surprise, east_zones):
    found = fight(here, *(["--type", kind] if kind else []))
    [began], [ended] = events(found, "began"), events(found, "ended")
    assert began["coin"] is coin
    assert coin or began["attacker"] == WEST
    assert found["wins"] == {name: int(name == ended["winner"]) for name in (WEST, EAST)}
    assert found["rounds"] == {"mean": ended["round"], "max": ended["round"]}

    stands = events(found, "picture")[0]["stands"]
    zones = [[unit["zone"] for unit in stands[name] if unit["zone"]] for name in (WEST, EAST)]
    assert ([*map(len, zones)], len(set(zones[1]))) == (fielded, east_zones)

    attacks = events(found, "attack")
    assert {a["army"] for a in attacks if a["round"] == 1} == {WEST, WEST if surprise else EAST}
    for attack in attacks:
        assert attack["step"] in ("shooting", "melee")
        assert {tuple(throw) for throw in attack["throws"]} == {("die", "needs")}
        assert attack["hits"] == sum(throw["die"] >= throw["needs"] for throw in attack["throws"])


@pytest.mark.parametrize(("armies", "needs"), [((WEST, EAST), 16), ((EAST, WEST), 4)])
def test_the_second_armys_hex_gives_the_terrain(here, armies, needs):
    found = fight(here, "--type", "meeting-engagement", armies=armies)
    assert {call["needs"] for call in events(found, "reinforcements")} == {needs}


def test_without_json_it_prints_a_summary_and_namesakes_go_by_their_domain(here):
    lines = here.run("fight", "war.json", "West/Guard", "east/guard", "--runs", "10").splitlines()
    assert lines[0] == "pitched-battle, runs: 10"
    assert [line.split(":")[0] for line in lines[1:]] == ["West/Guard", "east/guard", "Draws"]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (["war.json", WEST], "required: ARMY"),
        (["absent.json", WEST, EAST], "Cannot read absent.json"),
        (["cut.json", WEST, EAST], "Line 1, column 12"),
        (["war.json", WEST, "Horde"], "no army named 'Horde'"),
        (["war.json", WEST, "Guard"], "West/Guard, East/Guard"),
        (["war.json", WEST, WEST], "cannot fight itself"),
        (["war.json", WEST, EAST, "--type", "no-battle"], "pitched-battle"),
        (["war.json", WEST, EAST, "--runs", "0"], "'0' is not a whole number"),
        (["war.json", WEST, EAST, "--runs", "many"], "'many' is not a whole number"),
        (["war.json", WEST, EAST, "--seed", "\udcff"], "printable"),
    ],
)
def test_a_bad_call(here, call, message):
    assert message in refusal(here.attempt("fight", *call, "--json"))


def test_a_russian_name_is_found_under_an_ascii_locale(here):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert EAST in json.loads(here.run("fight", "war.json", WEST, EAST, "--json", **plain))["wins"]
