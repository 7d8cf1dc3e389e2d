"""Importing a map through the GM's pages and the command."""

from io import StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaign.maps import labels_of, land_of
from campaign.models import Campaign, Stronghold, Upload
from campaign.notes import gm_notes, pin_gm_notes
from rulebook.hexes import Hex
from tests.maps.files import TEXT_MAPPER, WXX_OVERLAY, wxx
from tests.support import (
    Visitor,
    army,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    stored_army,
)


@pytest.fixture
def campaign():
    keep = {"name": "Far Keep", "hex": "0901", "value": 1000}
    return found(
        scenario(
            domain("West", "west", army("Host", "0101")),
            domain("East", "east", army("Дружина", "0103"), hexes=["0901"], strongholds=[keep]),
        )
    )


def upload(gm, content=TEXT_MAPPER):
    content = content.encode() if isinstance(content, str) else content
    return gm.post("import-map", file=SimpleUploadedFile("карта.txt", content))


def send(gm, preview, **fields):
    [(address, _status)] = preview.redirect_chain
    answer = gm.client.post(address, {"turn": gm.campaign.turn, **fields}, follow=True)
    gm.campaign.refresh_from_db()
    return answer


def confirm(gm, preview, **fields):
    return send(gm, preview, **{"import": "", **fields})


def field_of(preview, word):
    [name] = [match.field.name for match in preview.context["form"].kinds if match.word == word]
    return name


def the_game():
    return {model: rows for model, rows in everything_stored().items() if "Upload" not in model}


def test_the_preview_tells_all_and_changes_nothing(gm):
    before = the_game()
    preview = upload(gm)
    for words in (
        "3 × 3",
        "Old Watch",
        "under the stone",
        "default.txt",
        "0103 → 0102",
        "Far Keep",
    ):
        assert words in preview.text
    redrawn = send(gm, preview, **{field_of(preview, "water"): "desert"})
    assert 'id="g-desert"' in redrawn.text and "0103 → 0102" not in redrawn.text
    assert the_game() == before


def test_the_import_does_what_the_preview_foretold(gm, campaign):
    preview = upload(gm)
    foretold = preview.context["upheaval"]
    done = confirm(gm, preview, **{field_of(preview, "swamp"): "jungle"})
    land = land_of(campaign)
    assert "The map is imported." in done.text and done.resolver_match.url_name == "map"
    assert (land.terrain_at(Hex(2, 2)), len(land.roads), len(land.rivers)) == ("jungle", 1, 1)
    assert [label.text for label in labels_of(campaign)] == ["Дубки", "Old Watch", "Ford"]
    assert [move.end for move in foretold.armies] == [
        land.name(stored_army(campaign, "Дружина").hex)
    ]
    assert [move.end for move in foretold.strongholds] == [land.name(Stronghold.objects.get().hex)]
    assert not Upload.objects.exists()


def test_a_campaign_being_set_up_returns_to_its_setup(gm, campaign):
    Campaign.objects.update(setting_up=True)
    assert confirm(gm, upload(gm)).resolver_match.url_name == "setup"


def test_a_form_sent_twice_acts_once(gm):
    preview = upload(gm)
    confirm(gm, preview)
    after = everything_stored()
    again = confirm(gm, preview, **{field_of(preview, "swamp"): "jungle"})
    assert again.resolver_match.url_name == "import-map" and "notice error" in again.text
    assert everything_stored() == after


def test_players_get_nothing_that_is_gm_only(gm, west):
    confirm(gm, upload(gm, wxx(more=WXX_OVERLAY)))
    assert "SECRET wyrm" in gm.get("hex", at="0201").text
    assert "Ёлкино" in west.get("map").text
    names = map(land_of(gm.campaign).name, land_of(gm.campaign).hexes())
    pages = [west.get("map"), west.get("inbox"), *(west.get("hex", at=name) for name in names)]
    assert all(page.status_code == 200 and "SECRET" not in page.text for page in pages)


def test_the_gms_notes_are_added_to_once(gm, campaign):
    pin_gm_notes(campaign, {Hex(2, 1): "mine"})
    for _ in range(2):
        confirm(gm, upload(gm))
        assert gm_notes(campaign) == {Hex(2, 1): "mine\nthe key is under the stone"}


def test_a_files_words_stay_text(gm):
    page = upload(gm, '0101 <b>=1+1 "<b>=1+1 ⚔️" # <b>\n0101-0102 <b>\n<b').text
    assert "&lt;b&gt;=1+1 ⚔️" in page and "<b>=1" not in page


@pytest.mark.parametrize(("content", "cause"), [(b"", "empty"), ('0101 hill "a', "Line 1")])
def test_a_faulty_file_stores_nothing(gm, content, cause):
    before = everything_stored()
    assert cause in upload(gm, content).context["form"].errors["file"][0]
    assert everything_stored() == before


@pytest.mark.parametrize(
    "fields", [{"turn": 7}, {"kind-0": "lava"}, {"layout": "tilted"}, {"kind-0": "water"}], ids=str
)
def test_a_refused_import_stores_nothing_and_keeps_the_choices(gm, fields):
    preview = upload(gm, "0102 hill")
    before = everything_stored()
    refused = confirm(gm, preview, private_labels="on", **fields)
    assert 'role="alert"' in refused.text and refused.context["form"]["private_labels"].value()
    assert everything_stored() == before


def test_an_open_battle_keeps_its_hex():
    attacker = army("Host", "0103", stance="offensive", route=["0203"])
    defender = army("Дружина", "0203", stance="offensive")
    campaign = found(scenario(domain("West", "west", attacker), domain("East", "east", defender)))
    play(campaign)
    gm = Visitor(campaign, "gm")
    preview = upload(gm)
    before = everything_stored()
    assert "A battle is open in 0203" in preview.text
    assert confirm(gm, preview).context["form"].errors
    assert everything_stored() == before


def run(*args):
    call_command("import_map", *map(str, args), stdout=(out := StringIO()))
    return out.getvalue()


def test_the_command_takes_the_suggestions_and_says_what_it_did(campaign, tmp_path):
    (file := tmp_path / "vale.txt").write_bytes(TEXT_MAPPER.encode())
    said = run("test", file)
    campaign.refresh_from_db()
    assert land_of(campaign).terrain_at(Hex(2, 2)) == "swamp" and len(gm_notes(campaign)) == 1
    for words in ("Hexes in the file: 9.", "bushes (1): scrubland", "Дружина (East) from 0103"):
        assert words in said


@pytest.mark.parametrize(
    ("slug", "content", "cause"),
    [
        ("test", None, "Cannot read"),
        ("test", b"{", "not valid JSON"),
        ("test", b"0101 sea", "land"),
        ("other", b"0101 hill", "no campaign"),
    ],
)
def test_a_bad_call_changes_nothing(campaign, tmp_path, slug, content, cause):
    if content:
        (tmp_path / "map").write_bytes(content)
    before = everything_stored()
    with pytest.raises(CommandError, match=cause):
        run(slug, tmp_path / "map")
    assert everything_stored() == before


def test_a_long_label_is_shown_as_a_note_and_not_as_lost(gm):
    preview = upload(gm, f'0101 hills "{"Far " * 30}"\n0102 forest')
    page = preview.content.decode()
    assert "labels too long for the map: 1." in page
    assert preview.context["private"] == [("0101", " ".join(["Far"] * 30))]
    assert "What cannot come" not in page
