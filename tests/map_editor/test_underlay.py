"""The GM's picture under the grid."""

import random

import pytest
from PIL import ExifTags, Image

from campaign.models import Edit, Underlay
from rulebook.refusal import Refusal
from sunset.desk import underlay
from tests.map_editor.support import opened, picture, save, upload

KINDS = {"PNG": "image/png", "JPEG": "image/jpeg", "WEBP": "image/webp"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_is_kept_as_it_came_and_fitted_to_the_map(gm, kind):
    assert gm.get("map-picture").status_code == 404
    upload(gm, picture())
    content = picture(kind, (146, 40))
    placed = upload(gm, content).json()["picture"]
    assert placed == {"left": 0, "top": 0, "width": 730, "height": 200, "opacity": 60}
    served = gm.get("map-picture")
    assert (served.content, served["Content-Type"]) == (content, KINDS[kind])
    assert "private" in served["Cache-Control"]


def test_a_photograph_taken_sideways_is_measured_upright():
    turned = Image.Exif()
    turned[ExifTags.Base.Orientation] = 6
    assert underlay.inspect_picture(picture("JPEG", exif=turned)) == ("image/jpeg", 40, 60)


def test_its_placing_is_saved_with_the_map_and_is_no_change_to_the_game(gm):
    draft = opened(gm)
    upload(gm, picture())
    placed = {"left": -12.5, "top": 3.25, "width": 800.5, "height": 400, "opacity": 35}
    assert save(gm, draft | {"picture": placed}).json()["map"]["picture"] == placed
    assert not Edit.objects.exists()
    assert gm.client.post(gm.url("map-picture"), {"remove": ""}).json() == {"picture": None}
    assert not Underlay.objects.exists()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: b"", "not a PNG"),
        (lambda: b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a PNG"),
        (lambda: picture("GIF"), "not a PNG"),
        (lambda: picture(size=(600, 400))[:200], "damaged"),
        (lambda: picture() + bytes(underlay.MAX_BYTES), "larger than 10 MB"),
        (lambda: picture(size=(8000, 5001), colour=0, mode="1"), "40 million pixels"),
    ],
)
def test_a_bad_picture_is_refused_and_the_old_one_stays(gm, make, words):
    upload(gm, picture())
    assert words in upload(gm, make()).json()["error"]
    assert gm.get("map-picture").content == picture()


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_picture_is_read_or_refused(kind):
    chance, whole, outcomes = random.Random(kind), picture(kind), set()
    for _ in range(300):
        content = bytearray(whole)
        content[chance.randrange(len(content))] = chance.randrange(256)
        try:
            outcomes.add(underlay.inspect_picture(bytes(content))[0])
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert outcomes - {"picture-too-large"} == {KINDS[kind], "picture-unreadable"}
