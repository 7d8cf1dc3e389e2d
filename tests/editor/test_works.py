"""How strongholds are built, and armies' siege engines."""

from dataclasses import replace

import pytest

from campaign.keeps import load_keeps, save_keeps
from campaign.maps import land_of
from rulebook.hexes import Hex
from rulebook.realm.strongholds import Material, Works
from sunset.desk import hosts
from sunset.desk.land import replace_map
from sunset.desk.strongholds import load_holds, replace_holds
from sunset.exchange.archive import export_campaign
from sunset.turns.rewind import rewind
from tests.editor.support import FOOT, STALE, save, seen
from tests.rosters.support import bring
from tests.rulebook.builders import painted
from tests.support import act, army, domain, found, play, scenario, stored_army, undone
from tests.umpire.support import imported
from tests.web.reading import send, text

BUILT = Works(Material.WOOD, moat=True, damage=70)
CATAPULTS, BALLISTAE = "engine-light-catapult", "engine-heavy-ballista"


@pytest.fixture
def campaign():
    keep = {"name": "Fort", "hex": "0205", "value": 9000, "material": "wood", "moat": True}
    ours = army("Host", "0205", engines={"light-catapult": 4}), army("Train", "0205")
    east = domain("East", "east", army("Дружина", "2205"))
    campaign = found(scenario(domain("West", "west", *ours, strongholds=[keep]), east))
    [was] = load_keeps(campaign)
    save_keeps(campaign, [was], [replace(was, works=replace(was.works, damage=70))])
    return campaign


def works(campaign):
    return [keep.works for keep in load_keeps(campaign)]


def engines(campaign, *names):
    return [dict(stored_army(campaign, name).engines) for name in names]


@pytest.mark.parametrize(
    ("change", "left"),
    [
        ({"name": "Castle"}, BUILT),
        ({"hex": Hex(9, 9)}, BUILT),
        ({"domain": 2, "value": 5, "hidden": True}, BUILT),
        ({"name": "Castle", "hex": Hex(9, 9)}, Works()),
    ],
)
def test_works_stay_with_a_stronghold_that_keeps_its_name_or_its_hex(campaign, change, left):
    replace_holds(campaign, "gm", [replace(hold, **change) for hold in load_holds(campaign)])
    assert works(campaign) == [left]


def test_works_survive_a_flood(campaign):
    replace_map(campaign, "gm", painted(land_of(campaign), {Hex(2, 5): "water"}), [])
    [keep] = load_keeps(campaign)
    assert (keep.hex.distance(Hex(2, 5)), keep.works) == (1, BUILT)


def test_the_gms_changes_through_an_archive_and_a_rewind(campaign, gm, west):
    play(campaign)
    page = gm.get("edit-works", "0205")
    save(page, material="stone", on_rock="on", moat=[], value=20_000)
    assert STALE in text(save(page, value=1))
    save(gm.get("edit-engines", gm.key("Host")), **{CATAPULTS: "", BALLISTAE: 2})
    now = [Works(on_rock=True, damage=70)], [{"heavy-ballista": 2}]
    assert (works(campaign), engines(campaign, "Host")) == now
    assert load_keeps(campaign)[0].value == 20_000
    assert "heavy ballista × 2" in text(west.get("sheet", west.key("Host")))
    assert "The GM has changed your stronghold “Fort”." in text(west.get("inbox"))
    assert all(said in text(gm.get("changes")) for said in ("Has a moat", "light catapult × 4"))
    with undone():
        copy = imported(export_campaign(campaign.pk))
        assert (works(copy), engines(copy, "Host")) == now
    rewind(campaign.pk, 1, "gm")
    assert (works(campaign), engines(campaign, "Host")) == ([BUILT], [{"light-catapult": 4}])


def test_engines_are_passed_once_and_abandoned(campaign, west, gm):
    page = west.get("engines", west.key("Host"))
    assert "how many engines" in text(send(page, **{"pass": ""}))
    assert "less than or equal to 4" in text(send(page, **{"pass": "", CATAPULTS: 5}))
    for _twice in range(2):
        send(page, **{"pass": "", CATAPULTS: 1})
    assert engines(campaign, "Host", "Train") == [{"light-catapult": 3}, {"light-catapult": 1}]
    send(west.get("engines", west.key("Train")), abandon="", **{CATAPULTS: 1})
    assert engines(campaign, "Host", "Train") == [{"light-catapult": 3}, {}]
    assert "passed siege engines to “Train”" in text(gm.get("changes"))


def test_engines_survive_a_roster_and_a_change_of_owner(campaign):
    bring(campaign, f"West,Host,0205,Foot,{FOOT},30,3")
    hosts.give_army(act(campaign), seen(campaign, "Host"), 2, "Host")
    host = stored_army(campaign, "Host")
    assert (host.domain, len(host.units), dict(host.engines)) == (2, 3, {"light-catapult": 4})
