"""A battle goes to a table and comes back, whatever the GM does meanwhile."""

import pytest

from battles import umpiring
from battles.models import Captive
from rulebook.battle.setup import Edge
from rulebook.refusal import Refusal
from rulebook.tabletop.ages.ending import OfferDraw
from rulebook.verdicts import Verdict
from sunset.desk.ending import end_campaign, set_opened
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.turns import tabling
from tabletop.bridging import posting_of
from tabletop.models import Table
from tests.battles.storms import assault, descent
from tests.battles.support import (
    EAST,
    WEST,
    WEST_CAME_FROM,
    fought_until,
    letters,
    logged,
    nothing_changes,
    the_fight,
    won_by,
)
from tests.news import support as news
from tests.support import Visitor, act, fight_out, play, step_in, stored_army, undone
from tests.tabletop.bridge.support import at, ended, is_open, returned, sent
from tests.tabletop.support import Phone, state_of, take
from tests.umpire.support import exported, go_back, imported
from tests.web.reading import landed_on, send, text, typed

pytestmark = pytest.mark.django_db


def test_from_the_gms_page_to_the_published_report(campaign, key, gm, west):
    with nothing_changes():
        panel = gm.get("battle-miniatures", key, panel="side0-unit-0-0")
        assert "Aldric's Van" in text(panel)
        refused = send(panel, kind="pikes", horse_armour="on", change="save")
        assert "horse armour" in refused.context["armies"][0][1].form.errors["__all__"][0]
        assert typed(refused, "kind") == "pikes"
    page = send(panel, kind="pikes", quality="veteran", change="save")
    assert "have changed" in text(send(panel, kind="rabble", change="save"))
    assert (letters(campaign), logged(campaign), the_fight(campaign).notices) == ([], [], [])
    assert landed_on(send(page, edition=typed(page, "edition"), do="open")) == "ages-sheet"
    assert "is at a table" in text(send(page, edition=typed(page, "edition"), do="open"))
    table = Table.objects.get()
    first, second = state_of(table).army(0).troops[:2]
    assert (first.unit.kind, first.unit.quality, second.unit.kind) == (
        "pikes",
        "veteran",
        "massed-foot",
    )
    assert state_of(table).army(0).generals_corps == 0
    assert letters(campaign) == [("East", "battle-tabled"), ("West", "battle-tabled")]
    assert west.url("battle-game", key) in west.get("inbox").content.decode()
    assert all("will close the table" in text(gm.get(step, key)) for step in ("void", "table"))
    assert west.get("battle-game", key).url == f"/tables/{table.key}/"
    assert west.url("battle", key) in at(west, table).content.decode()
    with nothing_changes():
        early = gm.post("battle-miniatures", key, do="return", table=table.key)
        assert "is not over" in text(early)

    ended(table)
    page = gm.get("battle", key)
    assert "This is what publishing would do" in text(send(page, table=table.key, do="return"))
    with nothing_changes():
        assert "no longer at that table" in text(send(page, table=table.key, do="return"))
    assert not is_open(table)
    assert "when it is published" in text(west.get("battle", key))
    assert landed_on(send(gm.get("amend", key), note="Agreed")) == "battle"
    step_in(campaign, key, umpiring.publish)

    assert logged(campaign) == ["tabled", "returned", "amended", "published"]
    foe = stored_army(campaign, "Foe")
    assert [unit.men for unit in foe.divisions[0].units] == [14, 30, 30]
    assert foe.hex != stored_army(campaign, "Host").hex
    assert "Yorick" not in [officer.name for officer in foe.officers]
    assert Captive.objects.count() == ("captured" in text(gm.get("battle", key)))
    assert stored_army(campaign, "Host").leader.xp > 0
    report = text(west.get("battle", key))
    assert "Winner: West" in report
    assert "Turns played: 4" in report
    assert "Round by round" not in report
    assert "in peril" not in report
    assert "Yorick was in peril" in text(gm.get("battle", key))
    assert "fought at a table" in text(west.get("chronicle"))
    assert "table's log" in text(west.client.get(west.url("dice", key), follow=True))
    end_campaign(act(campaign), "")
    set_opened(act(campaign), True)
    assert "fought at a table" in text(west.get("battle-record", key))
    copy = Visitor(imported(exported(campaign)), "west", "West")
    assert "Turns played: 4" in text(copy.get("battle", key))


@pytest.mark.parametrize(("stage", "why"), [(assault, "no walls"), (descent, "in the open")])
def test_an_enclosed_battle_is_refused_with_its_reason(stage, why):
    campaign = stage()
    key = campaign.battle_set.get().key
    assert why in text(Visitor(campaign, "gm").post("battle-miniatures", key, do="open"))
    assert not Table.objects.exists()


def test_a_game_that_its_players_draw_comes_back_as_a_draw_and_the_turn_publishes_it(
    campaign, key, west, east
):
    news.listening("west")
    table = sent(campaign)
    [call] = news.sent("west")
    assert "will be fought at a table" in call
    assert call.endswith(west.url("battle", key))
    for side, player in enumerate((west, east)):
        take(table, OfferDraw((side,)), by=Sitter(player.user, table.key).actor)
    tabling.bring_home(act(campaign), key, table.key)
    play(campaign)
    assert "It was fought at a table" in "".join(news.sent("west"))
    assert "The game was drawn" in text(west.get("battle", key))
    assert stored_army(campaign, "Host").hex == WEST_CAME_FROM


@pytest.mark.parametrize("home_first", [False, True])
def test_the_gm_hears_once_that_the_game_is_over(campaign, key, gm, home_first):
    news.listening("gm")
    table = sent(campaign)
    west, east = Phone(table, "west"), Phone(table, "east")
    west.post("ages-sheet", "offer", stands="on")
    assert ("GM", "battle-played") not in letters(campaign)
    east.post("ages-sheet", "offer", stands="on")
    east.post("ages-sheet", "undo", step=table.steps.latest("number").number)
    assert not state_of(table).over
    east.post("ages-sheet", "concede", side=1)
    assert state_of(table).over
    assert [to for to, code in letters(campaign) if code == "battle-played"] == ["GM"]
    assert gm.url("battle", key) in gm.get("inbox").content.decode()
    if home_first:
        tabling.bring_home(act(campaign), key, table.key)
    assert ("Return its result" in "".join(news.sent("gm"))) != home_first


def test_the_gm_picks_the_size(gm, key):
    page = gm.get("battle-miniatures", key)
    for size in ("", "5", "61", "many"):
        refused = send(page, size=size, do="regroup")
        assert refused.context["grouping"].errors
        assert refused.context["draft"].scale == 1
    assert "The scale is 1:2" in text(send(page, size="6", do="regroup"))


def test_it_stands_still_and_only_voiding_or_a_typed_result_ends_it(campaign, key):
    table = sent(campaign)
    play(campaign)
    fight = the_fight(campaign)
    assert (fight.at_table, fight.row.due_at) == (True, None)
    terms = umpiring.Terms(fight.meeting.type, fight.meeting.foremost, [Edge(attack=1), Edge()])
    barred = [(umpiring.hold, False), (umpiring.finish,), (umpiring.set_terms, terms, "")]
    for step in (*barred, (umpiring.publish,)):
        with nothing_changes(), pytest.raises(Refusal):
            step_in(campaign, key, *step)
    ended(table)
    for step in ((umpiring.void, ""), (umpiring.enter_result, Verdict(EAST, {}, {}), "")):
        with undone():
            step_in(campaign, key, *step)
            assert not is_open(table)
            with pytest.raises(Refusal, match="battle-closed"):
                tabling.bring_home(act(campaign), key, table.key)


def test_called_back_it_goes_on_and_its_old_table_returns_nothing(campaign, key, gm):
    before = fought_until(campaign, lambda fight: fight.row.stage == "fighting")
    old = ended(sent(campaign))
    gm.post("battle-miniatures", key, do="recall", table=old.key)
    fight = the_fight(campaign)
    assert (fight.progress, fight.row.held, is_open(old)) == (before.progress, False, False)
    assert fight.row.due_at
    assert ("West", "battle-waits") in letters(campaign)
    new = sent(campaign)
    for step in (tabling.bring_home, tabling.call_back):
        with pytest.raises(Refusal, match="bridge-not-at-table"):
            step(act(campaign), key, old.key)
    assert "is at a table" in text(at(gm, new, do="delete"))
    at(gm, old, do="delete")
    assert list(Table.objects.all()) == [new]


def test_a_result_under_review_can_be_sent_and_a_returned_one_fought_again(campaign, key):
    won_by(campaign, EAST)
    table = returned(campaign)
    fight = the_fight(campaign)
    assert fight.setup.hosts[fight.row.aftermath["winner"]].domain == WEST
    terms = umpiring.Terms(fight.meeting.type, fight.meeting.foremost, [Edge(), Edge()])
    step_in(campaign, key, umpiring.set_terms, terms, "")
    fight = the_fight(campaign)
    assert (fight.progress.table, bool(fight.row.log), is_open(table)) == (None, True, False)


def test_a_rewind_opens_the_table_only_if_the_battle_was_then_at_it(campaign, key, gm, west):
    step_in(campaign, key, umpiring.hold, True)
    play(campaign)
    table = sent(campaign)
    play(campaign)
    tabling.bring_home(act(campaign), key, ended(table).key)
    step_in(campaign, key, umpiring.publish)

    go_back(campaign, 3)
    assert (is_open(table), the_fight(campaign).at_table) == (True, True)
    assert "Return the result" in text(gm.get("battle", key))
    go_back(campaign, 2)
    assert (is_open(table), the_fight(campaign).at_table) == (False, False)
    go_back(campaign, 1)
    assert at(west, table).status_code == 404
    assert "taken this table's battle away" in text(at(gm, table))


def test_an_archive_has_no_table_and_its_battle_is_called_back(campaign, key):
    table = ended(sent(campaign))
    copy = imported(exported(campaign))
    gm = Visitor(copy, "gm")
    assert "left behind by an archive" in text(gm.get("battle", key))
    assert "holding this battle" in text(Visitor(copy, "west", "West").get("battle", key))
    with pytest.raises(Refusal, match="bridge-not-at-table"):
        tabling.bring_home(act(copy), key, table.key)
    gm.post("battle-miniatures", key, do="recall", table=table.key)
    fight_out(copy, key)
    assert is_open(table)
    assert posting_of(the_fight(campaign)).table == table
