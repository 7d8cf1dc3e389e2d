"""Archives and rewinds from the command line, and a database of an earlier release."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.hosting.site import Site, refusal

FIRST_RELEASE = Path(__file__).parent / "releases" / "1.sql"


def export(site):
    return json.loads(site.run("export_campaign", "test"))


def test_a_campaign_moves_to_postgresql_and_plays_on_identically(site, tmp_path, postgres_url):
    site.run("run_turn", "test")
    other, archive = (
        Site(tmp_path / "other", DATABASE_URL=postgres_url),
        site.run("export_campaign", "test"),
    )
    (other.folder / "war.json").write_text(archive, "utf-8")
    assert "Imported Test as test" in other.run("import_campaign", "war.json")
    assert other.run("export_campaign", "test") == archive
    assert other.run("run_turn", "test", "--json") == site.run("run_turn", "test", "--json")
    assert "is taken" in refusal(other.attempt("import_campaign", "war.json"))
    assert "Latin" in refusal(other.attempt("import_campaign", "war.json", "--slug", "копия"))
    assert "Imported Test as copy" in other.run("import_campaign", "war.json", "--slug", "copy")


def test_a_turn_that_was_not_played_cannot_be_rewound(site):
    assert "nothing to rewind" in refusal(site.attempt("rewind", "test", "--to", "1"))
    site.run("run_turn", "test")
    before = site.everything_stored()
    assert "from 1 to 1" in refusal(site.attempt("rewind", "test", "--to", "2"))
    assert site.everything_stored() == before


def test_with_approval_on_run_turn_shows_the_turn_and_plays_it_only_when_told(site):
    site.sql("UPDATE campaign_campaign SET approve_turns = 1")
    foreseen = json.loads(site.run("run_turn", "test", "--json"))
    assert foreseen.pop("awaits_approval") and site.sql("SELECT * FROM campaign_turn") == []
    assert json.loads(site.run("run_turn", "test", "--json", "--approve")) == foreseen


def test_the_first_releases_database_opens_whole_and_can_be_rewound(empty_site, tmp_path):
    site = empty_site
    site.data.mkdir()
    with closing(sqlite3.connect(site.data / "sunset.sqlite3")) as database:
        database.executescript(FIRST_RELEASE.read_text("utf-8"))
    counted = ("armies_army", "armies_report", "notify_message", "campaign_invitation")
    before = [site.sql(f"SELECT count(*) FROM {table}") for table in counted]
    old = export(site)
    assert [site.sql(f"SELECT count(*) FROM {table}") for table in counted] == before
    assert old["wounded"] and old["captives"] and old["notes"][0]["text"] == "A ford"
    assert {(row["turn"], row["era"]) for row in old["reports"] if row["battle"]} == {(1, 2)}

    assert "Turns abandoned: 1" in site.run("rewind", "test", "--to", "3")
    site.run("run_turn", "test")
    again = export(site)
    for table in ("armies", "wounded", "captives", "strongholds", "reports", "battles", "events"):
        assert again[table] == old[table], table

    site.run("rewind", "test", "--to", "2")
    open_again = export(site)
    assert [battle["stage"] for battle in open_again["battles"]] == ["deploying"]
    assert open_again["wounded"] == open_again["captives"] == []
    assert not any(row["battle"] for row in open_again["reports"])
    assert {row["era"] for row in open_again["messages"]} == {1}
    other = Site(tmp_path / "other")
    assert "Imported" in other.load(open_again)
