"""The whole campaign out, and in again."""

import json
from copy import deepcopy

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import User
from campaign.models import Campaign
from campaign.notes import pin_note
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from sunset.exchange.archive_reading import read_campaign
from sunset.exchange.reading import FaultyFile
from sunset.exchange.turn_json import turn_json
from tests.battles.support import confirm, nothing_changes
from tests.rulebook.builders import quick
from tests.support import Visitor, everything_stored, play, undone
from tests.umpire.support import exported, go_back, imported, without
from tests.web.reading import text
from tests.web.seating import come_in, link_for, seated
from tests.web.worlds import last_stage


@pytest.fixture
def rich():
    """It has something of every kind, since each topic furnishes it."""
    return last_stage(other=True)


def test_export_import_and_export_again_gives_the_same_archive(rich):
    Visitor(rich, "west", "West").get("inbox")
    archive = exported(rich)
    assert archive["rewinds"]["made"] and any(row["read_by"] for row in archive["messages"])
    again = exported(imported(archive))
    assert json.dumps(without(again, "slug")) == json.dumps(without(archive, "slug"))


def test_the_copy_plays_on_identically_and_can_be_rewound(rich):
    copy = imported(exported(rich))
    for step in (play, play, lambda war: go_back(war, 2), play):
        ours, theirs = step(rich), step(copy)
        assert not ours or turn_json(ours) == turn_json(theirs)
        for table in ("armies", "reports", "battles", "events", "wounded", "captives"):
            assert exported(copy)[table] == exported(rich)[table], table


def test_a_battle_goes_on_from_where_it_was(campaign, key, west):
    confirm(west.get("battle", key))
    copy = imported(exported(campaign))
    pages = [Visitor(war, "east", "East").get("battle", key) for war in (campaign, copy)]
    for page in pages:
        confirm(page)
    [ours], [theirs] = exported(campaign)["battles"], exported(copy)["battles"]
    assert ours == theirs and ours["progress"]["answers"]
    assert copy.battle_set.get().due_at is not None


def test_a_taken_slug_is_refused(campaign):
    with nothing_changes(), pytest.raises(Refusal, match="slug-taken"):
        imported(exported(campaign), slug="test")


def test_the_gms_download_leaves_out_the_players_private_notes(rich):
    answer = Visitor(rich, "gm").get("archive")
    assert "attachment" in answer["Content-Disposition"]
    authors = {note["author"] for note in json.loads(answer.content)["notes"]}
    assert "gm" in authors and authors <= {"gm", None}
    assert {"west", "east"} <= {note["author"] for note in exported(rich)["notes"]}


def test_a_gms_link_does_not_download_a_second_gms_notes(campaign, gm):
    second = seated(gm, "second", "gms")
    pin_note(campaign.pk, second.user.pk, Hex(1, 1), "My own thought")
    assert b"My own thought" in second.get("archive").content
    second.client = come_in(link_for(gm, "gms", "second"))
    assert json.loads(second.get("archive").content)["notes"] == []


def test_an_upload_attaches_nobodys_account_but_the_uploaders(rich):
    uploader, people = Visitor(rich, "newcomer"), User.objects.count() + 1
    file = SimpleUploadedFile("war.json", json.dumps(exported(rich)).encode("utf-16"))
    answer = uploader.client.post(
        reverse("new-campaign"), {"file": file, "slug": "mine"}, follow=True
    )
    assert "Now invite its players" in text(answer)
    mine = Campaign.objects.get(slug="mine")
    assert list(mine.seats.values_list("user__username", "is_gm")) == [("newcomer", True)]
    assert {"West", "East"} <= set(mine.invitations.values_list("domain__name", flat=True))
    assert not mine.note_set.exclude(author=None).exists()
    assert User.objects.count() <= people
    assert exported(mine)["armies"] == exported(rich)["armies"]


def _set(path, value):
    def damage(archive):
        *way, last = path
        for step in way:
            archive = archive[step]
        archive[last] = value

    return damage


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (_set(["format"], "sunset-archive/2"), "Upgrade it"),
        (_set(["armies", 0, "divisions"], 7), r"armies\[0\] \(divisions"),
        (_set(["armies", 0, "domain"], 99), "no domain 99"),
        (_set(["armies", 0, "column"], 900), "off the map"),
        (_set(["armies", 0, "divisions", 0, "units", 0, "type"], "dragon"), "impossible unit"),
        (_set(["armies", 0, "name"], "a\0b"), "NUL"),
        (_set(["domains", 0, "colour"], '"><b>'), "colour"),
        (_set(["domains", 1, "serial"], 1), "repeated"),
        (_set(["campaign", "timezone"], "../etc"), "timezone"),
        (_set(["campaign", "rule_changes"], {"scouting": {"dice": 10**9}}), "at campaign"),
        (_set(["campaign", "map_version"], "gone"), "at maps"),
        (_set(["maps", 0, "land", "rows"], 3), "size"),
        (_set(["maps", 0, "land", "terrain", 0], "Moor"), "terrain: “Moor”"),
        (_set(["campaign", "name"], " "), r"at campaign \(.*name"),
        (_set(["domains", 0, "name"], "\x1b[32mWest"), r"at domains\[0\] \(.*name"),
        (_set(["armies", 0, "name"], "Two\nlines"), r"at armies\[0\] \(.*name"),
        (_set(["snapshots"], []), "at snapshots"),
        (_set(["messages", 0, "code"], "nonsense"), r"messages\[0\]"),
        (_set(["spells"], []), "unknown: spells"),
    ],
)
def test_damage_is_named_and_nothing_is_stored(campaign, damage, said):
    archive = exported(campaign)
    damage(archive)
    with nothing_changes(), pytest.raises(FaultyFile, match=said):
        imported(archive)


def _places(value, path=()):
    yield path
    inside = value.items() if isinstance(value, dict) else ()
    for step, each in enumerate(value[:2]) if isinstance(value, list) else inside:
        yield from _places(each, (*path, step))


def test_any_damaged_value_is_refused_clearly_or_leaves_a_game_that_plays(campaign):
    archive, before = exported(campaign), everything_stored()
    odd = st.sampled_from([None, -1, 0, 10**30, 1.5, "", "x", "\ud800", True, [], {}, [[]]])

    @settings(quick(80), suppress_health_check=list(HealthCheck))
    @given(st.sampled_from([path for path in _places(archive) if path]), odd)
    def check(path, value):
        damaged = deepcopy(archive)
        _set(path, value)(damaged)
        with undone():
            try:
                copy = imported(damaged)
            except FaultyFile as faulty:
                assert str(faulty).encode() and everything_stored() == before
            else:
                assert play(copy) or copy.ended

    check()


def test_a_file_cut_short_or_scribbled_on_is_refused_clearly(campaign):
    whole = json.dumps(exported(campaign)).encode()

    @quick(60)
    @given(st.integers(0, len(whole) - 1), st.binary(max_size=3))
    def check(length, junk):
        with pytest.raises(FaultyFile):
            read_campaign(whole[:length] + junk + b"[")

    check()
