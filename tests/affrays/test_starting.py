"""The GM's form that starts a fight, and his monsters."""

from dataclasses import replace

import pytest

from battles.affrays import BESTIARY
from battles.models import Affray
from rulebook.forays.ground import FLANKS, FRONT, Feature, GoingRound, Ground, rear
from rulebook.forays.lineup import Monster, check_lineup
from rulebook.forays.setup import Setup
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from sunset.desk.bestiary import keep_monster
from sunset.exchange.archive import export_campaign
from sunset.turns.rewind import rewind
from tests.affrays.support import EAST, STOUT, WEST, fighter, hero_pick, stored_bout
from tests.support import act, everything_stored, play
from tests.web.reading import Page, landed_on, send, text, typed

FOOT = "troop-human-light-infantry"
PLAIN = {"name": "Ford", "side1-0-pick": FOOT, "side2-0-pick": FOOT}
FULL = GoingRound.FULL


def started(campaign):
    return stored_bout(campaign, Affray.objects.get().key)


def test_heroes_soldiers_and_monsters_start_where_they_are_put(campaign, gm):
    keep_monster(act(campaign), Monster(0, "Troll", STOUT, 2))
    chosen = {
        "side1-0-pick": hero_pick(campaign, "Host"),
        "side1-0-men": 7,
        "side1-1-pick": hero_pick(campaign, "Van"),
        "side1-1-hand": [],
        "side2-0-pick": f"monster-{campaign.key('monster Troll')}",
        "side2-0-men": 2,
        "side2-0-start": "flank-0-2",
        "side2-2-pick": "troop-human-bowman",
        "side2-2-men": 12,
        "side2-2-whose": campaign.key("domain", EAST),
        "feature-0-pick": "rear-1-1",
        "feature-0-cover": "on",
        "feature-0-storey": 3,
    }
    ground = {"ground": "indoors", "rears": 3, "going_round": "full", "lift": "on"}
    page, armies = gm.get("new-fight"), export_campaign(campaign.pk)["armies"]
    for _twice in range(2):
        assert landed_on(send(page, start="", name="Ford", **chosen, **ground)) == "fight"
    bout = started(campaign)
    assert [(b.side, b.name, b.men, b.start, b.domain) for b in bout.setup.bands] == [
        (0, "Arthur", 1, FRONT, WEST),
        (0, "Robin", 1, rear(0), WEST),
        (1, "Troll", 2, FLANKS[1], None),
        (1, "", 12, rear(1), EAST),
    ]
    assert (bout.play.by_hand, bout.setup.bands[2].morale) == ([0, 2, 3], 2)
    upstairs = Feature(rear(1), cover=True, storey=3)
    assert bout.setup.ground == Ground(FULL, indoors=3, features=(upstairs,), lift=True)
    assert export_campaign(campaign.pk)["armies"] == armies


@pytest.mark.parametrize(
    ("chosen", "ground"),
    [
        ({"ground": "open"}, Ground()),
        ({"ground": "corridor", "dead_end": "0"}, Ground(corridor=True, dead_end=0)),
        ({"ground": "open-room"}, Ground(room=True, room_open=True)),
        ({"ground": "closed-room"}, Ground(room=True)),
    ],
)
def test_it_is_fought_at_once_on_any_ground(campaign, gm, chosen, ground):
    send(gm.get("new-fight"), at_once="", **PLAIN, **chosen)
    assert started(campaign).setup.ground == ground
    assert Affray.objects.get().log[-1]["event"] == "ended"


def test_a_fault_is_named_and_keeps_what_was_typed(campaign, gm):
    page, before = gm.get("new-fight"), everything_stored()
    arthur = hero_pick(campaign, "Host")
    for chosen, said in (
        ({"side2-0-pick": ""}, "Side 2 has nobody"),
        ({"side1-0-pick": arthur, "side2-0-pick": arthur}, "only once: “Arthur”"),
        ({"ground": "corridor", "going_round": "full"}, "A narrow corridor has"),
        ({"ground": "indoors", "rears": ""}, "say how many rears"),
        ({"dead_end": "1", "side2-0-start": "rear-1-1"}, "Side 2 is in a dead end"),
        ({"feature-1-pick": "front-0-0"}, "give it cover, height or a storey"),
        ({"side1-0-men": "1001"}, "less than or equal to 1000"),
        ({"side1-0-pick": "monster-gone"}, "no longer open"),
        ({"name": "x" * 81}, "80"),
    ):
        answer = send(page, start="", **PLAIN | chosen | {"rounds": "17"})
        assert said in text(answer)
        assert typed(answer, "rounds") == "17"
    assert everything_stored() == before


def test_more_rows_come_without_starting_or_scolding(campaign, gm):
    grown = send(gm.get("new-fight"), more="", **{"side1-3-pick": FOOT})
    assert "required" not in text(grown) and not Affray.objects.exists()
    send(grown, start="", **PLAIN, **{"side1-7-pick": FOOT})
    assert started(campaign).play.by_hand == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("ground", "band", "code"),
    [
        (Ground(corridor=True, room=True), {}, "ground-of-two-kinds"),
        (Ground(FULL, room=True), {}, "ground-room"),
        (Ground(room=True), {"start": rear(0)}, "ground-room"),
        (Ground(corridor=True), {"start": rear(0, 2)}, "ground-corridor"),
        (Ground(), {"start": FLANKS[0]}, "ground-no-flanks"),
        (Ground(indoors=2), {"start": rear(0, 3)}, "ground-too-few-rears"),
        (Ground(dead_end=1, features=(Feature(rear(1), height=True),)), {}, "ground-dead-end"),
        (Ground(features=(Feature(FRONT, cover=True),)), {}, "ground-cover-in-rears"),
        (Ground(features=(Feature(FRONT, storey=31),)), {}, "ground-storeys"),
        (Ground(features=(Feature(FRONT, height=True),) * 2), {}, "ground-position-twice"),
        (Ground(lift=True), {}, "ground-lift-alone"),
        (Ground(), {"start": rear(1)}, "lineup-in-enemy-rear"),
        (Ground(), {"men": 1000}, "lineup-too-long"),
        (Ground(), {"men": 1001}, "lineup-too-many-men"),
    ],
)
def test_a_contradiction_is_refused_by_name(ground, band, code):
    setup = Setup((fighter(0, None, **band), fighter(1, None)), rules_for().forays, 10, ground)
    with pytest.raises(Refusal, match=code):
        check_lineup(setup)


def test_a_fight_has_thirty_bands_at_most():
    setup = Setup((fighter(0, None), fighter(1, None)) * 15, rules_for().forays, 10)
    check_lineup(setup)
    with pytest.raises(Refusal, match="lineup-too-many-bands"):
        check_lineup(replace(setup, bands=(*setup.bands, fighter(0, None))))


def test_the_gm_keeps_edits_copies_and_removes_monsters(campaign, gm):
    def kept():
        return [(each.name, each.sheet.hp, each.morale) for each in BESTIARY.load(campaign)]

    blank, key = gm.get("new-monster"), campaign.key("monster", 1)
    for _twice in range(2):
        assert landed_on(send(blank, keep="", name="Troll", hp=30, morale=2)) == "monsters"
    assert "already have a monster named “Troll”" in text(send(blank, keep="", name="troll"))
    page = gm.get("monster", key)
    for _twice in range(2):
        assert landed_on(send(page, keep="", hp=40, morale="")) == "monsters"
    assert typed(send(page, keep="", hp=50), "hp") == "50"
    send(page, remove="")
    assert kept() == [("Troll", 40, None)]
    send(gm.get("new-monster", like=key), keep="", name="Ogre")
    page = gm.get("monster", key)
    send(page, remove="")
    assert kept() == [("Ogre", 40, None)]
    assert "has been removed" in text(send(page, keep=""))


def test_monsters_outlive_a_rewind_and_are_archived(campaign, gm):
    play(campaign)
    keep_monster(act(campaign), Monster(0, "Troll", STOUT))
    rewind(campaign.pk, 1, "gm")
    assert gm.url("monster", campaign.key("monster", 1)) in Page(gm.get("monsters")).links
    assert [row["record"]["name"] for row in export_campaign(campaign.pk)["monsters"]] == ["Troll"]
