"""Saving from the map editor."""

import json

import pytest
from django.conf import settings
from hypothesis import HealthCheck, given
from hypothesis import settings as examples
from hypothesis import strategies as st

from campaign.maps import Label, labels_of, land_of, owners_of
from campaign.models import Edit
from campaign.notes import gm_notes, pin_gm_notes
from rulebook.hexes import Hex
from sunset.desk.strongholds import Hold, load_holds
from sunset.exchange import map_drafts
from tests.map_editor.support import opened, paint, save
from tests.support import Visitor, everything_stored, play, stored_army, undone
from tests.web.reading import Page, text

ODD = "«Дружина Ёжика ⚔️» <b>=1+1</script>"
FORT = {"hex": [7, 7], "name": "Fort", "domain": 1, "value": 10, "hidden": False}


def edits(campaign):
    return list(Edit.objects.filter(campaign=campaign).values_list("code", "public", "particulars"))


def test_everything_drawn_is_stored(campaign, gm):
    draft = paint(paint(opened(gm), "forest", (5, 5)), 2, (6, 6), layer="owners")
    draft |= {"roads": [[[1, 1], [1, 2]]], "rivers": [[[2, 1], [3, 1]]]}
    draft |= {"labels": [{"hex": [4, 4], "text": ODD}], "notes": [{"hex": [9, 9], "text": ODD}]}
    draft["strongholds"].append(FORT | {"name": ODD})
    answer = save(gm, draft).json()
    campaign.refresh_from_db()
    land = land_of(campaign)
    assert land.terrain_at(Hex(5, 5)) == "forest"
    assert (land.roads, land.rivers) == ((((1, 1), (1, 2)),), (((2, 1), (3, 1)),))
    assert labels_of(campaign) == (Label(Hex(4, 4), ODD),)
    assert owners_of(campaign.live_domains) == {Hex(3, 5): 1, Hex(6, 6): 2}
    assert Hold(Hex(7, 7), ODD, 1, 10, hidden=False) in load_holds(campaign)
    assert gm_notes(campaign) == {Hex(9, 9): ODD}
    assert (answer["edition"], answer["moved"]) == (opened(gm)["edition"], [])
    assert b"<b>=1+1" not in gm.get("map-editor").content


def test_saving_nothing_new_or_the_same_twice_changes_nothing(gm):
    before = everything_stored()
    assert save(gm, opened(gm)).status_code == 200
    assert everything_stored() == before
    draft = paint(opened(gm), "hills", (1, 1)) | {"notes": [{"hex": [1, 1], "text": "Tin"}]}
    save(gm, draft)
    once = everything_stored()
    assert save(gm, draft).status_code == 200
    assert everything_stored() == once != before


def test_he_is_told_what_was_moved_off_water(campaign, gm):
    answer = save(gm, paint(opened(gm), "water", (2, 5), (21, 5))).json()
    host, den = stored_army(campaign, "Host").hex, load_holds(campaign)[1].hex
    assert host.distance(Hex(2, 5)) == den.distance(Hex(21, 5)) == 1
    assert answer["moved"] == [
        f"Armies moved to the nearest land: Host → {land_of(campaign).name(host)}.",
        f"Strongholds moved to the nearest land: Den → {land_of(campaign).name(den)}.",
    ]


def test_secrets_saved_with_a_change_leave_its_public_edit_as_it_was(campaign, gm):
    def public_edits(draft):
        with undone():
            assert save(gm, draft).status_code == 200
            rows = Edit.objects.filter(public=True)
            return list(rows.values_list("code", "particulars", "before", "after"))

    secrets = {"strongholds": [FORT | {"hidden": True}], "notes": [{"hex": [1, 1], "text": "Tin"}]}
    assert public_edits(opened(gm) | secrets) == []
    flood = paint(opened(gm), "water", (2, 5), (21, 5))
    where = [("terrain", "0205"), ("terrain", "2105")]
    sides = ([[*each, terrain] for each in where] for terrain in ("grassland", "water"))
    assert public_edits(flood) == [("map-changed", {"count": 2}, *sides)]
    assert public_edits(flood | secrets) == public_edits(flood)


def test_strongholds_and_notes_are_logged_with_before_and_after(campaign, gm):
    draft = opened(gm) | {"notes": [{"hex": [1, 1], "text": "Tin"}]}
    draft["strongholds"][1] |= {"name": "Lair", "domain": 1, "hidden": False}
    save(gm, draft)
    assert edits(campaign) == [("strongholds-changed", False, {}), ("gm-notes-changed", False, {})]
    log = text(gm.get("orders"))
    assert "Stronghold 2105 Den, East, 900 gp, hidden from others Lair, West, 900 gp" in log
    assert "0101 — Tin" in log
    assert "Keep" not in log


@pytest.mark.parametrize(
    "change",
    [
        {"roads": [[[1, 1], [1, 2]]]},
        {"labels": [{"hex": [1, 1], "text": "Here"}]},
        {"owners": [2] * 288},
        {"strongholds": []},
        {"notes": [{"hex": [1, 1], "text": "Tin"}]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_map_changed_meanwhile_is_refused_and_sent_back(gm, change):
    mine = paint(opened(gm), "hills", (1, 1))
    save(gm, opened(gm) | change)
    before, answer = everything_stored(), save(gm, mine)
    assert answer.status_code == 409
    assert "changed while you were editing" in answer.json()["error"]
    assert everything_stored() == before
    assert save(gm, mine | {"edition": answer.json()["edition"]}).status_code == 200


def test_land_cannot_go_to_a_domain_that_is_gone(campaign, gm):
    draft = paint(opened(gm), 7, (1, 1), layer="owners")
    assert save(gm, draft).status_code == 409
    assert edits(campaign) == []


def test_a_turn_played_meanwhile_loses_nothing(campaign, gm):
    draft = paint(opened(gm), "hills", (1, 1))
    play(campaign)
    assert save(gm, draft).status_code == 200
    campaign.refresh_from_db()
    assert land_of(campaign).terrain[0] == "hills"
    assert land_of(campaign.turns.get()).terrain[0] == "grassland"


def test_only_the_notes_that_were_sent_change(campaign, gm):
    pin_gm_notes(campaign, {Hex(1, 1): "Stays", Hex(2, 2): "Goes", Hex(90, 90): "Beyond"})
    notes = [{"hex": [2, 2], "text": " "}, {"hex": [3, 3], "text": "A\0\ud800\r\nB"}]
    save(gm, opened(gm) | {"notes": notes})
    assert gm_notes(campaign) == {Hex(1, 1): "Stays", Hex(3, 3): "A\nB", Hex(90, 90): "Beyond"}


def test_the_gms_notes_show_on_the_true_map_alone(campaign, gm, west):
    pin_gm_notes(campaign, {Hex(3, 5): "A dragon sleeps"})
    assert "A dragon sleeps" in text(gm.get("hex", at="0305"))
    assert gm.get("map").context["geography"].noted == (Hex(3, 5),)
    for reader in (west, Visitor(campaign, "gm", "West")):
        page = reader.get("hex", at="0305").content
        assert b"dragon" not in page
        assert b"noted" not in page


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"columns": 1000}, "from 1 to 999"),
        ({"columns": 300, "rows": 300}, "may have 60000 at most"),
        ({"rows": 11}, "an item for each hex"),
        ({"terrain": ["lava"] * 288}, "“lava” is not known"),
        ({"terrain": ["water"] * 288}, "at least one hex of land"),
        ({"owners": ["West"] * 288}, "whole number"),
        ({"roads": [[[1, 1], [3, 3]]]}, "0101 and 0303 are not adjacent"),
        ({"rivers": [[[24, 1], [25, 1]]]}, "a hex on the map"),
        ({"labels": [{"hex": [1, 1], "text": "x" * 81}]}, "80"),
        ({"labels": [{"hex": [1, 1], "text": "a\ud800"}]}, "labels[0].text"),
        ({"strongholds": [FORT | {"name": "a\0"}]}, "strongholds[0].name"),
        ({"strongholds": [FORT | {"value": -1}]}, "whole number"),
        ({"strongholds": [FORT | {"hex": [0, 1]}]}, "a hex on the map"),
        ({"notes": [{"hex": [1, 1], "text": "я" * 2001}]}, "2000"),
        ({"picture": {"left": float("nan")}}, "Fit it again"),
        ({"edition": None}, "required"),
    ],
)
def test_a_bad_draft_is_refused_and_nothing_is_stored(gm, change, words):
    before = everything_stored()
    answer = save(gm, paint(opened(gm), "hills", (1, 1)) | change)
    assert (answer.status_code, everything_stored()) == (400, before)
    assert words in answer.json()["error"]


def test_a_refusal_late_in_the_save_undoes_the_rest(gm, monkeypatch):
    monkeypatch.setattr("campaign.notes.MAX_GM_NOTES", 0)
    before = everything_stored()
    draft = paint(opened(gm), "water", (2, 5)) | {"notes": [{"hex": [1, 1], "text": "Tin"}]}
    assert (save(gm, draft).status_code, everything_stored()) == (400, before)


def test_no_draft_or_too_large_a_one_is_refused(gm):
    assert gm.client.post(gm.url("map-editor")).json() == {"error": "The file is empty."}
    assert "15 MB" in save(gm, b" " * (map_drafts.MAX_BYTES + 1)).json()["error"]


_LEAVES = st.none() | st.booleans() | st.integers(-2, 30) | st.floats() | st.text(max_size=3)
_FIELDS = st.sampled_from([*FORT, "text", "left"])
_JSON = st.recursive(
    _LEAVES, lambda part: st.lists(part, max_size=3) | st.dictionaries(_FIELDS, part), max_leaves=6
)


def test_a_damaged_draft_is_saved_or_refused_in_words(gm):
    draft = opened(gm)

    @examples(max_examples=80, derandomize=True, deadline=None, suppress_health_check=HealthCheck)
    @given(st.sampled_from(sorted(draft)), _JSON)
    def check(key, value):
        with undone():
            answer = save(gm, draft | {key: value})
        assert answer.status_code == 200 or answer.json()["error"]

    check()


def test_the_largest_map_passes_the_limit_on_a_forms_size(campaign, gm):
    size = {"columns": 300, "rows": 200, "terrain": ["mountains"] * 60_000, "owners": [0] * 60_000}
    notes = [{"hex": [n // 100 + 1, n % 100 + 1], "text": "n" * 2000} for n in range(1000)]
    draft = opened(gm) | size | {"notes": notes}
    assert len(json.dumps(draft)) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    assert save(gm, draft).status_code == 200
    campaign.refresh_from_db()
    assert (len(land_of(campaign).terrain), len(gm_notes(campaign))) == (60_000, 1000)


def test_the_way_back_leads_to_the_guided_start_while_it_lasts(campaign, gm):
    assert gm.url("setup") not in Page(gm.get("map-editor")).links
    campaign.setting_up = True
    campaign.save()
    assert gm.url("setup") in Page(gm.get("map-editor")).links
