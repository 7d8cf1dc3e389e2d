"""Going back to before a turn."""

from datetime import timedelta

import pytest
from django.apps import apps

from accounts.people import account_named
from armies.models import Wounded
from battles import umpiring
from battles.fight import Grip
from campaign import seats
from campaign.locking import acting
from campaign.maps import labels_of, land_of
from campaign.models import Campaign, Seat
from campaign.notes import pin_note
from rulebook.hexes import Hex
from rulebook.weather import Spell
from sunset.desk import conditions, reports
from sunset.desk.domains import found_domain
from sunset.desk.land import replace_map
from sunset.exchange.turn_json import turn_json
from sunset.turns import battles, records
from tests.battles.support import WEST, confirm, fought_until, nothing_changes, the_fight, won_by
from tests.rulebook.builders import painted
from tests.support import Visitor, act, fight_out, found, play, scenario, step_in
from tests.umpire.support import exported, go_back, without
from tests.web.reading import Page, landed_on, send, text
from tests.web.transcripts import differences, transcript
from tests.web.visiting import get
from tests.web.worlds import last_stage


def test_every_model_of_the_game_is_recorded_or_known_not_to_be():
    ours = {"campaign", "armies", "battles", "notify"}
    models = {model for model in apps.get_models() if model._meta.app_label in ours}
    assert models == {Campaign, *records.UNRECORDED, *(t.model for t in records.TABLES)}
    for table in (records.CAMPAIGN, *records.TABLES):
        held = {f.name for f in table.model._meta.fields if f.get_internal_type() == "JSONField"}
        assert held - set(table.omit) == table.shapes.keys(), table.name


@pytest.mark.parametrize("turns", [1, 3])
@pytest.mark.parametrize("stage", ["deploying", "review"])
def test_p4_a_turn_played_and_rewound_leaves_all_as_it_was(campaign, stage, turns):
    if stage == "review":
        won_by(campaign, WEST)
    before, deadline = exported(campaign), campaign.deadline
    play(campaign)
    assert the_fight(campaign).row.stage == "published"
    for _more in range(turns - 1):
        play(campaign)
    assert exported(campaign)["armies"] != before["armies"]
    go_back(campaign, 2)
    assert without(exported(campaign), "rewinds") == without(before, "rewinds")
    assert (campaign.turn, campaign.deadline) == (2, deadline)


def test_p4_a_player_sees_just_what_he_saw_but_for_the_notice():
    campaign = last_stage(other=True)

    def heard():
        return transcript(campaign, [("en", "fragment")], pick)

    def pick(west):
        west.get("inbox")
        pages = [get(west, name) for name in ("map", "armies", "reports", "captives")]
        return [*pages, get(west, "turn", 2), get(west, "history", 2)]

    before = heard()
    play(campaign)
    assert heard() != before
    go_back(campaign, 3)
    assert differences(before, heard()) == {}


def test_what_the_gm_changed_afterwards_is_undone_too(campaign):
    before = exported(campaign)
    play(campaign)
    conditions.declare_weather(act(campaign), Spell("rain", 15, 21))
    reports.correct(act(campaign), reports.Filing(WEST, 1, 1), None, tell=True)
    with acting(act(campaign)) as held:
        flooded = painted(land_of(held), {Hex(6, 5): "water"})
        replace_map(held, "gm", flooded, labels_of(held), {Hex(1, 1): WEST})
    go_back(campaign, 2)
    assert without(exported(campaign), "rewinds") == without(before, "rewinds")


def test_wounded_and_captives_come_back_and_go(campaign, key):
    won_by(campaign, WEST, lambda fight: "captured" in str(fight.row.aftermath))
    step_in(campaign, key, umpiring.publish)
    before = exported(campaign)
    assert before["wounded"] and before["captives"]
    play(campaign)
    assert not Wounded.objects.exists()
    go_back(campaign, 2)
    assert without(exported(campaign), "rewinds") == without(before, "rewinds")
    go_back(campaign, 1)
    after = exported(campaign)
    assert [after[name] for name in ("wounded", "captives", "battles", "reports")] == [[]] * 4


def test_the_same_orders_give_the_same_dice(campaign):
    go_back(campaign, 1)
    first = turn_json(play(campaign))
    assert first["scouting"] and first["meetings"]
    go_back(campaign, 1)
    assert turn_json(play(campaign)) == first


def test_a_battle_whose_key_was_never_shown_keeps_its_dice(campaign, key):
    go_back(campaign, 1)
    play(campaign)
    step_in(campaign, key, umpiring.finish)
    first = the_fight(campaign)
    go_back(campaign, 1)
    play(campaign)
    step_in(campaign, key, umpiring.finish)
    assert the_fight(campaign).row.log == first.row.log


def test_a_key_that_was_shown_is_never_used_again(campaign, key):
    go_back(campaign, 1)
    shown = set()
    for _time in range(3):
        play(campaign)
        fight_out(campaign, key)
        shown.add(the_fight(campaign).dice_key)
        go_back(campaign, 1)
    assert len(shown) == 3


def test_a_reopened_battle_that_is_deploying_has_a_new_key_and_keeps_the_choice(
    campaign, key, west
):
    confirm(west.get("battle", key))
    before = the_fight(campaign)
    play(campaign)
    go_back(campaign, 2)
    after = the_fight(campaign)
    assert after.dice_key != before.dice_key
    assert after.progress == before.progress
    assert after.row.due_at is not None
    fight_out(campaign, key)
    assert the_fight(campaign).dice_key == after.dice_key


def test_a_reopened_battle_in_mid_fight_starts_over(campaign, key, west):
    before = fought_until(campaign, lambda fight: fight.row.stage == "fighting")
    play(campaign)
    go_back(campaign, 2)
    after = the_fight(campaign)
    assert (after.row.stage, after.progress.grips) == ("deploying", [Grip.EVERY] * 2)
    assert after.dice_key != before.dice_key
    assert "fought again, with new dice" in text(west.get("battle", key))


def test_a_battle_that_was_over_keeps_its_result_until_it_is_fought_again(campaign, key):
    before = won_by(campaign, WEST)
    campaign.shown_attempts = {key: [before.row.attempt + 1]}
    campaign.save()
    play(campaign)
    go_back(campaign, 2)
    after = the_fight(campaign)
    assert (after.dice_key, after.row.log) == (before.dice_key, before.row.log)
    after.start_over()
    assert after.row.attempt == before.row.attempt + 2


def test_seats_notes_and_a_seated_new_domain_stay(campaign):
    play(campaign)
    with acting(act(campaign)) as held:
        south, _unseated = found_domain(held, "gm", "South"), found_domain(held, "gm", "Wilds")
    seats.seat_player(south, account_named("south"))
    Seat.objects.filter(user__username="east").delete()
    pin_note(campaign.pk, account_named("west").pk, Hex(1, 1), "Written later")
    kept = {name: exported(campaign)[name] for name in ("seats", "notes")}
    go_back(campaign, 1)
    assert {name: exported(campaign)[name] for name in kept} == kept
    assert [domain.name for domain in campaign.live_domains] == ["West", "East", "South"]
    assert Visitor(campaign, "south", "South").get("map").status_code == 200


def test_a_deadline_that_has_passed_gives_way_to_the_next(campaign, clock):
    due = campaign.deadline
    clock.move_to(due + timedelta(minutes=1))
    play(campaign)
    go_back(campaign, 2)
    assert campaign.deadline == due + timedelta(days=7)
    assert not battles.overdue()


def test_the_gm_rewinds_from_his_page_and_everybody_is_told(campaign, gm, west):
    play(campaign)
    reason = "Дружина Ёжика ⚔️ <b>=1+1"
    page = gm.get("rewind")
    done = send(page, to="1", reason=reason)
    assert landed_on(done) == "clock"
    told = text(west.get("inbox"))
    assert "rewound the campaign to just before turn 1" in told and reason in told
    assert f"The reason: {reason}" in told
    assert gm.url("rewind") in Page(gm.get("changes")).links
    assert "has been played" not in told
    assert west.get("turn", 1).status_code == 404
    with nothing_changes():
        assert "this page was opened for turn 3" in text(send(page, to="1"))


def test_the_abandoned_turns_are_kept_and_marked(campaign, gm):
    play(campaign)
    rolls = len(gm.get("turn", 1).context["page"])
    go_back(campaign, 1)
    play(campaign)
    assert "Abandoned turns" in text(gm.get("rewind"))
    first, second = gm.get("abandoned", 1), gm.get("abandoned", 1, turn=2)
    assert "None of this counts" in text(first) and "Pitched battle" in text(first)
    assert len(first.context["page"]) == rolls > 0
    assert [len(page.context["results"]) for page in (first, second)] == [1, 0]
    assert "Open the battle" not in Page(first).text
    assert gm.get("abandoned", 1, turn=3).status_code == gm.get("abandoned", 2).status_code == 404


def test_with_no_turn_played_the_page_says_so():
    fresh = found(scenario(slug="fresh", week=30))
    assert "nothing to rewind" in text(Visitor(fresh, "gm").get("rewind"))
