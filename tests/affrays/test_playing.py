"""A stored fight: who sees it, who is called, and what a rewind and an archive keep of it."""

import json
from unittest.mock import patch

import pytest

from battles.models import Affray
from campaign.models import Campaign, Snapshot
from rulebook.forays.steps import Halt
from rulebook.refusal import Refusal
from sunset.exchange.archive import export_campaign
from sunset.exchange.archive_reading import read_campaign
from sunset.exchange.unpacking import unpack_with_accounts
from sunset.turns.affrays import delete_fight
from sunset.turns.rewind import rewind
from tests.affrays.support import (
    EAST,
    NORTH,
    WEST,
    WILDS,
    begin,
    fighter,
    step,
    stored,
    stored_bout,
    told,
    undo,
)
from tests.support import Visitor, act, everything_stored, play
from tests.web.reading import Page, landed_on, send, text

DUEL = fighter(0, WEST), fighter(1, EAST)


def test_only_its_parties_and_the_gm_find_a_fight(campaign):
    key = begin(campaign, *DUEL)
    for who, status in (("West", 200), ("East", 200), (None, 200), ("North", 404)):
        visitor = Visitor(campaign, (who or "gm").lower(), who)
        assert visitor.get("fight", key).status_code == status
        assert (key in visitor.get("fights").content.decode()) == (status == 200)
        assert (visitor.url("fights") in Page(visitor.get("inbox")).links) == (status == 200)


def test_only_whoever_is_awaited_has_a_call_and_never_two(campaign):
    key, awaited = begin(campaign, *DUEL), set()
    for _ in range(8):
        turn = stored(campaign, key).awaited
        awaited.add(turn)
        assert "fight-waits" not in told(campaign, WEST + EAST - turn)
        assert told(campaign, turn).count("fight-waits") <= 1
        step(act(campaign, turn), key)
        if (now := stored(campaign, key).awaited) != turn:
            assert told(campaign, now)[-1] == "fight-waits"
    assert awaited == {WEST, EAST}
    assert told(campaign, None) == told(campaign, NORTH) == []


def test_one_who_fights_the_tactic_is_called_once_and_the_top_of_his_pages_calls(campaign, west):
    key = begin(campaign, *DUEL, by_hand=[0])
    assert (told(campaign, WEST), told(campaign, EAST)) == (["fight-waits"], ["fight-begun"])
    assert west.url("fight", key) in Page(west.get("inbox")).links
    for _ in range(3):
        step(act(campaign, WEST), key)
    assert told(campaign, WEST) == []
    assert "Waiting for you 1 fight" in text(west.get("armies"))
    assert "Waiting for you" not in text(Visitor(campaign, "east", "East").get("armies"))


@pytest.mark.parametrize("whose", [None, WILDS])
def test_the_gm_is_called_for_fighters_with_no_player(campaign, gm, whose):
    key = begin(campaign, fighter(0, WEST), fighter(1, whose))
    step(act(campaign), key)
    while stored(campaign, key).awaited != WEST:
        step(act(campaign), key)
    while stored(campaign, key).awaited == WEST:
        step(act(campaign, WEST), key)
    assert told(campaign, None) == ["fight-waits"]
    assert "Waiting for you 1 fight" in text(gm.get("fights"))


def test_the_end_is_told_and_can_be_taken_back(campaign, west):
    key = begin(campaign, *DUEL, by_hand=[0], name="<b>Ford")
    step(act(campaign), key, Halt(1))
    assert told(campaign, WEST) == ["fight-over"]
    assert "The fight “<b>Ford” is over. Victory: East." in text(west.get("inbox"))
    assert "Victory: East." in text(west.get("fights"))
    with pytest.raises(Refusal, match="fight-is-over"):
        step(act(campaign, WEST), key)
    undo(campaign, key)
    assert told(campaign, WEST) == ["fight-reopened", "fight-waits"]
    assert stored(campaign, key).log == []


def test_a_finished_fight_outlives_a_change_to_the_engine(campaign, west):
    key = begin(campaign, *DUEL)
    step(act(campaign), key, Halt(1))
    with patch("rulebook.forays.fray.Fray.take", side_effect=Refusal("held")):
        assert "Fighter 2" in text(west.get("fight", key))


def test_the_gm_deletes_a_fight_with_its_messages(campaign, gm, west):
    key = begin(campaign, *DUEL, by_hand=[0])
    page = gm.get("fight", key)
    assert landed_on(send(page, delete="")) == "fights"
    assert west.get("fight", key).status_code == 404
    assert told(campaign, WEST) == ["fight-deleted"]
    before = everything_stored()
    assert "The GM has deleted this fight." in text(send(page, delete=""))
    assert everything_stored() == before


def test_an_opened_campaign_shows_every_fight_to_everybody(campaign):
    over, going = begin(campaign, *DUEL), begin(campaign, *DUEL)
    step(act(campaign), over, Halt(0))
    north, ours = Visitor(campaign, "north", "North"), Campaign.objects.filter(pk=campaign.pk)
    ours.update(ended=True)
    assert north.get("fight", over).status_code == 404
    ours.update(opened=True)
    for key in (over, going):
        assert north.url("fight", key) in Page(north.get("fights")).links
        assert "Fighter 1" in text(north.get("fight", key))
        assert north.post("fight", key, do="tactic").status_code == 404


def test_a_rewind_puts_fights_back_as_they_were(campaign):
    going, ended, deleted, reopened = (begin(campaign, *DUEL) for _ in range(4))
    step(act(campaign), reopened, Halt(0))
    before = export_campaign(campaign.pk)
    play(campaign)
    step(act(campaign), going)
    step(act(campaign), ended, Halt(1))
    delete_fight(act(campaign), deleted)
    undo(campaign, reopened)
    later = stored(campaign, begin(campaign, *DUEL))
    play(campaign)
    step(act(campaign), going)
    assert len(stored_bout(campaign, going).play.steps) == 2
    assert not any(going in json.dumps(each.state) for each in Snapshot.objects.all())
    rewind(campaign.pk, 2, "gm")
    assert len(stored_bout(campaign, going).play.steps) == 1
    rewind(campaign.pk, 1, "gm")
    after = export_campaign(campaign.pk)
    assert (after["fights"], after["messages"]) == (before["fights"], before["messages"])
    again = stored(campaign, begin(campaign, *DUEL))
    assert again.number == later.number
    assert again.key != later.key and again.dice_key != later.dice_key


def test_an_archive_carries_a_fight_that_then_goes_on_alike(campaign):
    key = begin(campaign, *DUEL)
    play(campaign)
    step(act(campaign), key)
    archive = export_campaign(campaign.pk)
    copy = unpack_with_accounts(read_campaign(json.dumps(archive | {"slug": "copy"}).encode()))
    assert export_campaign(copy.pk)["fights"] == archive["fights"]
    assert Affray.ever.filter(campaign=copy).count() == 2
    for each in (campaign, copy):
        step(act(each), key)
    assert stored_bout(copy, key).fray.arena.log == stored_bout(campaign, key).fray.arena.log
