"""A fight's page, as its players and the GM use it."""

from dataclasses import replace

from django.utils.translation import override

from rulebook.forays.ground import AWAY, FLANKS, FRONT, Feature, GoingRound, Ground, rear
from rulebook.forays.sheets import Amount, Reach
from rulebook.forays.soldiers import soldiers
from sunset.words.kit import dice_text, reach_name
from sunset.words.topics.forays import REACHES
from tests.affrays.support import STOUT, fighter
from tests.bouts.support import ARMED, EAST, WEST, Table, button, buttons, errors, text
from tests.support import Visitor, everything_stored

STRIKE = "strike:0:1:front:0:0"
FOOT = "human-heavy-infantry"


def duel(campaign, **more):
    return Table(campaign, fighter(0, WEST, "Aldric", ARMED), fighter(1, EAST, "Boris"), **more)


def test_each_action_shows_what_it_needs_and_the_rest_say_why_not(campaign):
    ground = Ground(features=(Feature(rear(1), cover=True),))
    far = fighter(1, EAST, "Sniper", start=rear(1))
    table = Table(
        campaign, fighter(0, WEST, "Aldric", ARMED), fighter(1, EAST, "Boris"), far, ground=ground
    )
    page = table.page(table.west)
    offered = set(buttons(page))
    assert offered >= {
        "Sword → Boris throw 6, AC 6 · damage 1d8+2 d20 12+",
        "Bow → Boris throw 6, AC 6, in the same position −2 · damage 1d6 d20 14+",
        "Bow → Sniper, enemy rear 1 throw 6, AC 6, cover −4 · damage 1d6 d20 16+",
        "Rifle → Boris throw 6, AC 6, in the same position −8 · damage 2d6 · shots left: 1 d20 20+",
        "Pistol → Boris throw 6, AC 6 · damage 1d6 · shots left: 2 d20 12+",
        "Fireball → front enemies there: 1, friends: 1 · damage 2d6 · uses left: 1",
    }
    assert not [words for words in offered if words.startswith(("Move", "Flee", "Sword → Sn"))]
    assert "Held: 1 against 1." in text(page)
    assert "Melee happens only inside one position. Sword → Sniper, enemy rear 1" in text(page)


def test_a_sheet_and_a_fight_write_dice_and_weapon_classes_alike_in_russian():
    with override("ru"):
        assert dice_text(Amount(1, 8, 2)) == "1d8+2"
        assert {reach: reach_name(reach) for reach in Reach} == REACHES


def test_a_flanking_move_is_shown_on_its_way_and_may_be_struck_from_the_front(campaign):
    runner = fighter(0, WEST, "Aldric", start=rear(0))
    others = fighter(1, EAST, "Boris"), fighter(1, EAST, "Vera", start=rear(1))
    table = Table(campaign, runner, *others)
    table.press(table.west, button(table.page(table.west), "Flanking move: enemy rear 1 2 actions"))
    table.wait_for(1)
    page = table.page(table.east)
    assert "→ our rear 1, by the flank" in text(page)
    assert button(page, "Sword → Aldric, enemy rear 1")


def test_flanks_heights_and_storeys_say_what_a_move_costs(campaign):
    features = Feature(rear(0), height=True), Feature(rear(1), storey=3)
    ground = Ground(GoingRound.FULL, features=features)
    bands = fighter(0, WEST, start=FLANKS[0]), fighter(1, EAST, start=rear(1))
    table = Table(campaign, *bands, ground=ground)
    assert set(buttons(table.page(table.west))) >= {
        "Move: front takes no action",
        "Move: flank 2 1 action",
        "Move: our rear 1 2 actions · height",
        "Move: enemy rear 1 3 actions · storey 3",
    }


def test_a_group_acts_in_one_tap_or_in_parts_and_its_blows_are_one_line(campaign):
    group = soldiers(0, FOOT, 30, WEST, Ground(), campaign.rules)
    table = Table(campaign, group, fighter(1, EAST, "Boris"))
    assert "30 against 1, so no more than 29 may leave" in text(table.page(table.west))
    page = table.press(table.west, "move:0::rear:0:1", men=4)
    assert page.context["view"].prompt.men == 26
    page = table.press(table.west, STRIKE)
    moved, struck = page.context["view"].recent[:2]
    assert moved.text.endswith("×4: moving, front → our rear 1.")
    blows = [entry for entry in table.bout.fray.arena.log if hasattr(entry, "cleave")]
    hits, damage = sum(bool(blow.damage) for blow in blows), sum(blow.lost for blow in blows)
    assert f"Hits: {hits} of 26, damage {damage}." in struck.text
    assert [roll.dice for roll in struck.throws[0].rolls] == [blow.cast.dice for blow in blows]


def test_whatever_is_refused_names_its_rule_and_changes_nothing(campaign):
    table = duel(campaign)
    west, east, gm = table.west, table.east, table.gm
    before = everything_stored()
    for who, do, fields, said in [
        (west, "move:0::rear:0:1", {}, "Held: 1 against 1"),
        (west, "strike:9:1:front:0:0", {}, "no such action"),
        (west, "strike:0:77:front:0:0", {}, "No such enemy"),
        (west, "dance", {}, "no such action"),
        (west, STRIKE, {"men": "0"}, "How many act"),
        (west, STRIKE, {"fight": "another"}, "has moved on"),
        (west, STRIKE, {"dice": "20 8"}, "Only the GM"),
        (west, "auto:1", {}, "not yours"),
        *((west, do, {"winner": 0}, "Only the GM") for do in ("undo", "finish", "end", "correct")),
        (east, "wait:0", {}, "not yours"),
        (east, "tactic", {}, "not yours"),
        (gm, STRIKE, {"dice": "20 9"}, "A d8 cannot show 9"),
        (gm, STRIKE, {"dice": "1 5"}, "Too many dice"),
        (gm, STRIKE, {"dice": "twenty"}, "Type the dice as numbers"),
        (gm, "correct", {"man": 0}, "Give his hp"),
        (gm, "correct", {"man": 0, "hp": 301}, "from 0 to 300"),
        (gm, "correct", {"man": 9, "hp": 3}, "no longer open"),
        (gm, "end", {}, "Choose the side"),
    ]:
        page = table.press(who, do, **fields)
        assert said in errors(page), do
        if who is gm and (typed := fields.get("dice") or fields.get("hp")):
            assert f'value="{typed}"' in page.content.decode()
    assert everything_stored() == before


def test_what_is_sent_twice_applies_once(campaign):
    table = duel(campaign)
    for who, do, fields in [
        (table.west, STRIKE, {}),
        (table.gm, "tactic", {}),
        (table.gm, "correct", {"man": 1, "hp": 200}),
        (table.gm, "undo", {}),
        (table.gm, "auto:1", {}),
        (table.gm, "end", {"winner": "nobody"}),
    ]:
        before = table.bout.play
        table.press(who, do, moment=before.moment, **fields)
        once = table.bout.play
        table.press(who, do, moment=before.moment, **fields)
        assert before != once == table.bout.play, do


def test_a_player_leaves_only_his_own_to_the_tactic_and_takes_them_back(campaign):
    table = duel(campaign)
    page = table.press(table.west, "auto:all")
    assert (table.bout.play.by_hand, table.bout.waits_for) == ([1], 1)
    assert "Whose turn it is: Boris." in text(page)
    page = table.press(table.west, button(page, "Take in hand"))
    assert table.bout.play.by_hand == [0, 1]
    assert "The GM" not in text(page)


def test_a_waiting_page_reloads_only_once_the_fight_has_moved(campaign):
    table = duel(campaign)
    seen = table.page(table.east).context["pulse"]
    assert table.east.get("fight", table.key, seen=seen).status_code == 204
    table.press(table.west, "wait:0")
    assert table.east.get("fight", table.key, seen=seen).headers["HX-Refresh"] == "true"


def test_the_players_read_all_that_the_gm_does(campaign):
    table = duel(campaign)
    table.press(table.gm, STRIKE, dice="20, 8")
    assert table.bout.fray.arena.men[1].hp == 290
    table.press(table.gm, "correct", man=0, hp=123, place="rear:0:1", initiative=6)
    table.press(table.gm, "correct", man=1, hp=1)
    table.press(table.gm, "undo")
    assert [man.hp for man in table.bout.fray.arena.men] == [123, 290]
    table.press(table.gm, "end", winner=1)
    told = text(table.page(table.west))
    for words in (
        "The GM chose in the player's place: Aldric.",
        "Aldric → Boris · Sword. A hit, damage 10. * dice typed by the GM",
        "20 *→ 8+2 = 10*",
        "The GM's correction. Aldric: hp 123, our rear 1, initiative 6.",
        "The GM undid some play here, and it has left the log.",
        "Winner: the enemy. The GM ended the fight.",
    ):
        assert words in told
    assert "123" not in text(table.page(table.east))


def test_the_gm_is_named_even_through_a_domains_eyes_and_can_finish_by_the_tactic(campaign):
    table = Table(
        campaign, fighter(0, WEST, "Aldric"), fighter(1, None, "Rat", replace(STOUT, hp=9))
    )
    table.press(Visitor(campaign, "gm", "West"), "wait:0")
    told = text(table.press(table.gm, "finish"))
    assert "The GM chose in the player's place: Aldric." in told
    assert "The GM left the rest of the fight to the tactic." in told
    assert "Winner: side 1. The losers are all out." in told


def test_one_who_has_fled_is_listed_and_may_only_return(campaign):
    bands = (
        fighter(0, WEST, "Aldric", start=rear(0)),
        fighter(1, EAST),
        fighter(0, WEST, start=FRONT),
    )
    table = Table(campaign, *bands)
    table.press(table.west, button(table.page(table.west), "Flee"))
    table.wait_for(0)
    assert table.bout.fray.arena.men[0].place == AWAY
    page = table.page(table.west)
    assert "Fled: Aldric" in text(page)
    prompt = page.context["view"].prompt
    assert [choice.label for choice in (*prompt.deeds, *prompt.moves)] == ["Return: our rear 1"]
