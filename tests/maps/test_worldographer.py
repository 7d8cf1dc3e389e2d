import pytest

from tests.maps.files import WXX_OVERLAY, built, chains, labels, notes, terrain, wxx, wxx_text


@pytest.mark.parametrize(
    "content",
    [
        wxx(),
        wxx(version="1.1", more="<informations>&#x1;</informations>"),
        wxx_text().encode("utf-16"),
        wxx_text().replace("\n", "\r\n").encode(),
    ],
    ids=range(4),
)
def test_each_tilerow_is_a_column(content):
    result = built(content)
    assert terrain(result) == {
        "0101": "forest",
        "0201": "mountains",
        "0301": "forest",
        "0102": "forest",
        "0202": "mountains",
        "0302": "water",
    }
    assert "Flat Forest Mixed" in result.places


def test_what_lies_over_the_tiles_is_public_or_private_as_it_is_marked():
    result = built(wxx(more=WXX_OVERLAY))
    assert labels(result) == {"0101": "Ёлкино"}
    assert chains(result, "roads") == ["0101-0201-0302"]
    assert chains(result, "rivers") == ["0301-0302"]
    assert notes(result) == {
        "0102": "SECRET plot",
        "0201": "Hidden line: road\nSECRET wyrm (Lair)",
        "0202": "Hidden line: road",
        "0301": "SECRET mage",
        "0302": "SECRET wreck: gold & pearls",
    }
    left_out = {thing for things in result.left_out.values() for thing in things}
    assert left_out == {"Settlement City", "Tower", "KINGDOM", "realm"}


@pytest.mark.parametrize("truth", "0123")
def test_a_gm_only_hex_looks_like_those_around_it_whatever_it_is(truth):
    label = '<labels><label><location x="375" y="600"/>Isle</label></labels>'
    result = built(wxx(("022", f"2{truth}2", "222"), hidden={(1, 1)}, more=label))
    assert (result.land, result.labels) == (built(wxx(("022", "222", "222"))).land, ())
    name = ("Flat Forest Mixed", "Mountains Snowcapped", "Water Sea", "Blank")[int(truth)]
    assert notes(result) == {"0202": f"True terrain: {name}\nIsle"}


def test_a_curve_is_followed_and_a_line_with_no_tag_waits_for_the_gm():
    curve = """<shapes><shape type="Path" tags="" strokeColor="0.0,0.0,1.0,1.0">
      <p type="m" x="150" y="150"/>
      <p type="c" x="600" y="150" cx1="150" cy1="800" cx2="600" cy2="800"/>
    </shape></shapes>"""
    assert chains(built(wxx(more=curve)), "rivers") == []
    result = built(wxx(more=curve), ways={"Lines of colour #0000ff": "river"})
    assert chains(result, "rivers") == ["0101-0102-0202-0302-0301"]
