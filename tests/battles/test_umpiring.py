"""The GM's steps: each does what it says, is logged, and is seen by the players."""

import pytest

from armies.models import Report, Wounded
from armies.store import load_armies
from battles.models import Captive
from rulebook.battle import log
from rulebook.battle.choices import Ask
from rulebook.hexes import Hex
from tests.battles.support import (
    BY_ROUNDS,
    EAST,
    FIELD,
    WEST,
    asking,
    confirm,
    last_answer,
    logged,
    nothing_changes,
    prompt_of,
    step,
    the_fight,
    unit_keys,
    won_by,
)
from tests.support import play, stored_army
from tests.web.reading import landed_on, text, typed

MOVED_ON = "the battle has changed since this page was opened"


@pytest.fixture
def all_see(key, west, east, gm):
    """Both players' pages and the GM's log have these words, and the players' the note too."""

    def check(words, note=""):
        assert words in text(gm.get("orders"))
        for player in (west, east):
            told = text(player.get("battle", key))
            assert words in told
            assert note in told

    return check


def fingerprint(visitor, key):
    return visitor.get("battle", key).context["view"].fingerprint


def test_the_queue_follows_the_battle(campaign, key, gm):
    def group():
        [title] = [title for title, battles in gm.get("battles").context["groups"] if battles]
        return title

    assert group() == "Under way"
    step(gm.get("battle", key), finish="")
    assert group() == "Waiting for you"
    step(gm.get("battle", key), publish="")
    assert group() == "Published"
    assert logged(campaign) == ["finished", "published"]


def test_he_sees_the_aftermath_before_it_touches_the_armies(campaign, key, west, gm):
    before = load_armies(campaign)
    won_by(campaign, WEST)
    with nothing_changes():
        page = gm.get("battle", key)
    assert "Winner: West" in text(page)
    assert "Winner" not in text(west.get("battle", key))
    assert load_armies(campaign) == before
    assert step(page, publish="").context["report"] == page.context["report"]
    assert load_armies(campaign) != before
    assert "Winner: West" in text(west.get("battle", key))


def test_publishing_twice_applies_once(campaign, key, gm):
    won_by(campaign, WEST)
    page = gm.get("battle", key)
    step(page, publish="")
    with nothing_changes():
        assert "already been published" in text(step(page, publish=""))
    assert "The GM published the battle" in text(gm.get("orders"))


def test_a_battle_that_is_not_over_cannot_be_published_or_amended(campaign, key, gm):
    with nothing_changes():
        refused = gm.post("battle", key, publish="", edition=the_fight(campaign).edition)
        assert MOVED_ON in text(refused)
        assert "Only a battle that awaits review" in text(gm.post("amend", key, note="Early"))


def test_he_cannot_publish_a_result_that_he_has_not_seen(campaign, key, gm):
    won_by(campaign, WEST)
    page = gm.get("battle", key)
    step(gm.get("terms", key))
    assert the_fight(campaign).row.stage == "review"
    with nothing_changes():
        assert MOVED_ON in text(step(page, publish=""))


def test_holding_twice_is_logged_once(campaign, key, gm, all_see):
    page = gm.get("battle", key)
    step(page, hold="")
    with nothing_changes():
        step(page, hold="")
    step(gm.get("battle", key), release="")
    assert logged(campaign) == ["held", "released"]
    all_see("The GM held the battle")
    all_see("The GM let the battle go on")


class TestAmending:
    @pytest.fixture
    def sides(self, campaign):
        fight = won_by(campaign, WEST)
        return fight.side_of(WEST), fight.side_of(EAST)

    @staticmethod
    def toll(side, unit, *counts):
        names = ("dead", "wounded", "prisoners", "deserters")
        return {f"{name}-{side}-{unit}": str(n) for name, n in zip(names, counts, strict=True)}

    def test_losses_fates_and_the_retreat(self, campaign, sides, key, gm, all_see):
        ours, theirs = sides
        unit = stored_army(campaign, "Foe").units[0]
        changes = self.toll(theirs, 0, 1, 2, 3, 4) | {
            f"fate-{theirs}-1": "captured",
            f"fate-{ours}-0": "dead",
            f"retreat-{theirs}": "0606",
        }
        preview = step(gm.get("amend", key), note="The ford was deep", **changes)
        assert "Retreated to 0606" in text(preview)
        again = gm.get("amend", key)
        assert {name: typed(again, name) for name in changes} == changes

        step(preview, publish="")
        foe = stored_army(campaign, "Foe")
        assert (foe.hex, foe.units[0].serial, foe.units[0].men) == (Hex(6, 6), unit.serial, 20)
        assert Wounded.objects.get(unit=unit.serial).record["unit"]["men"] == 2
        assert Captive.objects.filter(officer__name="Yorick", captor__name="West").exists()
        assert "Aldric" not in [each.name for each in stored_army(campaign, "Host").officers]
        all_see("The GM amended the aftermath", "The ford was deep")

    def test_what_is_impossible_is_refused_and_kept(self, campaign, sides, key, gm):
        ours, theirs = sides
        everybody = {}
        for number, unit in enumerate(stored_army(campaign, "Host").units):
            everybody |= self.toll(ours, number, unit.men, 0, 0, 0)
        for changes, why in [
            ({"note": "So", **self.toll(theirs, 0, 20, 20, 0, 0)}, "more than the unit's 30"),
            ({"note": "So", **everybody}, "cannot be the winner"),
            ({"note": "", **self.toll(theirs, 0, 1, 0, 0, 0)}, "required"),
        ]:
            with nothing_changes():
                refused = step(gm.get("amend", key), **changes)
            assert why in text(refused)
            assert {name: typed(refused, name) or "" for name in changes} == changes


class TestTerms:
    def test_modifiers_keep_the_deployment_and_the_key(self, campaign, key, west, gm, all_see):
        confirm(west.get("battle", key))
        before, sealed = the_fight(campaign), fingerprint(west, key)
        side = before.side_of(WEST)
        step(gm.get("terms", key), note="A hill", **{f"attack-{side}": "3", f"ground-{side}": "on"})
        assert fingerprint(west, key) == sealed
        all_see("The GM set modifiers", "A hill")
        step(gm.get("battle", key), finish="")
        assert last_answer(before) == before.progress.pending[side]
        attacks = [e for e in the_fight(campaign).machine.field.log if isinstance(e, log.Attack)]
        assert {
            (attack.side == side, volley.modifiers.get("gm"), volley.modifiers.get("ground"))
            for attack in attacks
            for volley in attack.volleys
        } == {(True, 3, None), (False, None, -2)}

    def test_a_new_type_begins_the_deployment_again(self, campaign, key, west, east, gm, all_see):
        old_page = west.get("battle", key)
        confirm(east.get("battle", key))
        side = the_fight(campaign).side_of(EAST)
        step(gm.get("terms", key), type="ambush", foremost=str(side), note="In the woods")
        assert the_fight(campaign).progress.pending == [None, None]
        assert "You are surprised" in text(west.get("battle", key))
        assert prompt_of(east.get("battle", key)) is None
        all_see("The GM changed the type of battle", "In the woods")
        with nothing_changes():
            assert "already been made" in text(confirm(old_page))

    def test_the_same_terms_are_refused(self, key, gm):
        with nothing_changes():
            assert "terms already" in text(step(gm.get("terms", key)))

    def test_a_battle_fought_again_has_a_new_key(self, campaign, key, west, gm, all_see):
        before, _question = asking(campaign, Ask.ORDERS, grips=BY_ROUNDS)
        sealed = fingerprint(west, key)
        step(gm.get("terms", key), note="A misunderstanding")
        page = west.get("battle", key)
        assert (prompt_of(page).ask, prompt_of(page).round) == ("deploy", 0)
        assert fingerprint(west, key) != sealed
        assert the_fight(campaign).dice_key != before.dice_key
        all_see("fought again, with new dice", "A misunderstanding")

    def test_fighting_again_drops_an_amendment_and_keeps_its_own_note(
        self, campaign, key, west, gm
    ):
        side = won_by(campaign, WEST).side_of(EAST)
        step(gm.get("amend", key), note="My mistake", **{f"retreat-{side}": "stay"})
        step(gm.get("terms", key), note="My mistake")
        assert the_fight(campaign).row.retreats == []
        assert "My mistake" in text(west.get("battle", key))
        assert logged(campaign) == ["amended", "refought"]


def test_a_void_battle_costs_nothing_and_the_old_march_goes_on(campaign, key, west, gm, all_see):
    before = load_armies(campaign)
    won_by(campaign, EAST)
    step(gm.get("void", key), note="They had a truce")
    assert load_armies(campaign) == before
    assert not Report.objects.filter(battle=key).exists()
    assert "Winner" not in text(west.get("battle", key))
    assert west.get("dice", key).status_code == 404
    all_see("The GM voided the battle", "They had a truce")
    play(campaign)
    assert stored_army(campaign, "Host").hex == Hex(6, 9)


def test_a_table_result_takes_the_place_of_what_was_fought(campaign, key, west, gm, all_see):
    men = [army.men for army in load_armies(campaign)]
    won_by(campaign, EAST)
    losses = {unit_keys(campaign, "Foe")[0]: "7"}
    step(gm.get("table", key), winner=west.side, note="At the club", **losses)
    assert [army.men for army in load_armies(campaign)] == [men[0], men[1] - 7]
    assert stored_army(campaign, "Host").hex == FIELD
    assert not (Wounded.objects.exists() or Captive.objects.exists())
    assert "Winner: West" in text(west.get("battle", key))
    assert west.get("dice", key).status_code == 404
    all_see("a game at a real table", "At the club")


@pytest.mark.parametrize("route", ["terms", "amend", "table", "void"])
def test_a_published_battle_is_beyond_him(campaign, key, gm, route):
    won_by(campaign, WEST)
    page = gm.get(route, key)
    step(gm.get("battle", key), publish="")
    with nothing_changes():
        assert landed_on(step(page, note="Too late")) == "battle"
