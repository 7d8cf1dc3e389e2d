"""The commands that hosts script against, as real processes."""

import json
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.hosting.site import CHECKOUT, Site
from tests.support import army, domain, scenario

DEMO = str(CHECKOUT / "sunset" / "exchange" / "demo.json")
OVERDUE = "UPDATE campaign_campaign SET deadline = '2020-01-04 20:00:00', slot = deadline"
TURNS = "SELECT number FROM campaign_turn ORDER BY number"
FOUGHT = "SELECT log, aftermath, result FROM battles_battle WHERE ending = 'fought' ORDER BY id"


def test_import_makes_accounts_that_have_no_password(empty_site):
    assert "Imported Test as test" in empty_site.load(scenario())
    accounts = dict(empty_site.sql("SELECT username, password FROM accounts_user"))
    assert accounts.keys() == {"gm", "west", "east"}
    assert all(password.startswith("!") for password in accounts.values())


def test_import_reads_a_file_saved_on_windows(bare_site):
    text = json.dumps(scenario(name="Война"), indent=1, ensure_ascii=False)
    (bare_site.folder / "war.json").write_text(text, "utf-8-sig", newline="\r\n")
    assert "Война" in bare_site.run("import_campaign", "war.json", PYTHONIOENCODING="ascii")


def test_run_turn_plays_the_coming_turn(site):
    assert "Played turn 1 of test" in site.run("run_turn", "test")
    assert "Played turn 2 of test" in site.run("run_turn", "test", "--turn", "2")
    assert site.sql(TURNS) == [(1,), (2,)]


def test_run_turn_for_another_turn_does_nothing_and_says_so(site):
    site.run("run_turn", "test")
    before = site.everything_stored()
    assert "the coming turn of test is 2, not 1" in site.run("run_turn", "test", "--turn", "1")
    answer = json.loads(site.run("run_turn", "test", "--turn", "3", "--json"))
    assert (answer["played"], answer["coming_turn"]) == (False, 2)
    assert site.everything_stored() == before


def test_run_turn_json_has_exactly_the_documented_shape(bare_site):
    marching = army("Host", "0505", route=["0705"], stance="offensive")
    bare_site.load(
        scenario(
            domain("West", "west", marching, army("Watch", "0509")),
            domain("Велигор", "east", army("Дружина", "0705"), army("Дозор", "0609")),
        )
    )
    turn = json.loads(bare_site.run("run_turn", "test", "--json"))

    assert list(turn) == ["turn", "armies", "scouting", "meetings"]
    assert turn["turn"] == 1
    assert turn["armies"] == [
        {"domain": "West", "name": "Host", "hex": "0705", "men": 60},
        {"domain": "West", "name": "Watch", "hex": "0509", "men": 60},
        {"domain": "Велигор", "name": "Дружина", "hex": "0705", "men": 60},
        {"domain": "Велигор", "name": "Дозор", "hex": "0609", "men": 60},
    ]
    assert {(roll["kind"], roll["day"]) for roll in turn["scouting"]} == {
        ("meeting", 1),
        ("weekly", 7),
    }
    for roll in turn["scouting"]:
        assert " ".join(roll) == "day kind observer target dice modifiers total result"
        assert list(roll["observer"]) == list(roll["target"]) == ["domain", "armies"]
        assert len(roll["dice"]) == 2
        assert roll["total"] == sum(roll["dice"]) + sum(roll["modifiers"].values())
    [meeting] = turn["meetings"]
    assert list(meeting) == ["day", "hex", "type", "sides"]
    assert (meeting["day"], meeting["hex"]) == (1, "0705")
    assert all(isinstance(side.pop("aware"), bool) for side in meeting["sides"])
    assert sorted(meeting["sides"], key=str) == [
        {"domain": "West", "armies": ["Host"], "stance": "offensive"},
        {"domain": "Велигор", "armies": ["Дружина"], "stance": "defensive"},
    ]


def test_the_demos_first_turn_has_reports_and_two_battle_types(bare_site):
    bare_site.run("import_campaign", DEMO)
    turn = json.loads(bare_site.run("run_turn", "demo", "--json"))
    assert len({meeting["type"] for meeting in turn["meetings"]} - {"no-battle"}) >= 2
    assert len(bare_site.sql("SELECT DISTINCT reader_id FROM armies_report")) >= 2


def test_a_fixed_seed_plays_the_same_on_both_databases(site, tmp_path, postgres_url):
    """The SQLite site already holds a campaign, so the rows' ids differ too."""
    played = []
    for each in (site, Site(tmp_path / "postgres", DATABASE_URL=postgres_url)):
        each.run("import_campaign", DEMO)
        played.append([each.run("run_turn", "demo", "--json") for _ in range(2)])
    assert played[0] == played[1]
    with psycopg.connect(postgres_url) as connection:
        fought = connection.execute(FOUGHT).fetchall()
    assert len(fought) >= 2
    assert fought == [tuple(map(json.loads, row)) for row in site.sql(FOUGHT)]
    assert json.loads(played[0][0])["scouting"]


def test_run_due_is_silent_until_a_turn_is_due_and_plays_it_once(site):
    assert site.run("run_due") == ""
    site.sql(OVERDUE)
    assert site.run("run_due") == "Played turn 1 of test.\n"
    assert site.run("run_due") == ""
    assert site.sql(TURNS) == [(1,)]


def test_run_due_fails_when_a_turn_does(site):
    site.sql(OVERDUE)
    site.sql("UPDATE campaign_map SET land = '{}'")
    done = site.attempt("run_due")
    assert done.returncode == 1
    assert done.stderr.endswith("Turns or battles that failed and will be tried again: 1.\n")
    assert site.sql(TURNS) == []


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
def test_t1_racing_processes_play_one_turn(request, tmp_path, database):
    url = request.getfixturevalue("postgres_url") if database == "postgres" else ""
    site = Site(tmp_path, DATABASE_URL=url)
    site.load(scenario())
    with ThreadPoolExecutor(4) as pool:
        said = list(pool.map(lambda _: site.run("run_turn", "test", "--turn", "1"), range(4)))
    assert sorted(text.split()[0] for text in said) == ["Nothing"] * 3 + ["Played"]
    assert json.loads(site.run("run_turn", "test", "--json"))["turn"] == 2


def test_sign_in_link_begins_with_the_public_address(site):
    link = site.run("sign_in_link", "WEST", SUNSET_URL="https://sunset.example/")
    assert link.startswith("https://sunset.example/link/")
    assert len(link.split()) == 1
