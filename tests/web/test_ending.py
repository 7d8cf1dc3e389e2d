"""Ending a campaign, opening it, and the replay."""

from datetime import timedelta

import pytest
from django.http import Http404
from django.utils import timezone

from battles.models import Battle
from battles.store import battle_key
from campaign import seats
from campaign.maps import land_of, store_map
from campaign.models import Campaign, Stronghold
from campaign.notes import pin_gm_notes
from rulebook.hexes import Hex
from sunset.desk.ending import end_campaign, set_opened
from sunset.knowledge import opened
from sunset.knowledge.gm import require_true_view
from sunset.knowledge.viewer import Viewer
from sunset.turns.approval import hold_turn
from sunset.turns.clock import sweep
from tests.support import Visitor, act, everything_stored, found, play, scenario, undone
from tests.web.reading import Page, send, text
from tests.web.routes import GM_ONLY, address, every_route
from tests.web.test_contexts import contexts_of, unfiltered_in
from tests.web.transcripts import differences, transcript
from tests.web.visiting import get
from tests.web.worlds import EAST, FAR_FIELD, SOUTH_FORD, WILDS, last_stage


def battle_at(campaign, place):
    rows = Battle.objects.filter(campaign=campaign)
    return next(row.key for row in rows if tuple(row.meeting["hex"]) == place)


def open_it(campaign):
    end_campaign(act(campaign), "")
    set_opened(act(campaign), True)


def whole_chronicle(visitor):
    return " ".join(text(visitor.get("chronicle", page=page)) for page in (1, 2, 3, 4))


def test_the_end_stops_the_clock_and_the_orders_and_tells_the_players(campaign, west, gm, clock):
    page = gm.get("ending")
    for _click in range(2):
        gm.client.post(
            gm.url("ending"),
            Page(page).form_with("word").values | {"step": "end", "word": "Well <i>played"},
        )
    assert text(west.get("inbox")).count("The GM has ended the campaign. Well <i>played") == 1
    assert text(west.get("chronicle")).count("Well <i>played") == 1
    assert "is due" not in text(west.get("map"))
    assert "The campaign has ended" in text(west.get("map"))
    assert "nothing more can be ordered" in text(send(west.get("order", west.key("Host")), hold=""))
    clock.shift(timedelta(days=10))
    assert sweep() == ([], 0)


def test_taken_back_it_is_closed_again_and_no_turn_is_played_at_once(campaign, west, gm, clock):
    hold_turn(campaign.pk, 1)
    open_it(campaign)
    clock.shift(timedelta(days=10))
    gm.post("ending", step="continue")
    campaign.refresh_from_db()
    assert (campaign.ended, campaign.opened, campaign.awaiting_since) == (False, False, None)
    assert campaign.deadline > timezone.now() + timedelta(days=1)
    assert "has not ended after all" in text(west.get("inbox"))
    assert west.get("replay").status_code == 404


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"step": "open"}, "Only a campaign that has ended"),
        ({"step": "end", "word": "w" * 10_001}, "at most"),
        ({"step": "end", "turn": 7}, "Nothing was saved"),
    ],
    ids=["open", "long", "stale"],
)
def test_a_refused_step_changes_nothing(gm, fields, why):
    before = everything_stored()
    assert why in text(gm.post("ending", **fields))
    assert everything_stored() == before


@pytest.mark.parametrize("ended", [False, True])
@pytest.mark.parametrize("is_opened", [False, True])
def test_the_replay_needs_both_the_end_and_the_opening(west, gm, ended, is_opened):
    Campaign.objects.update(ended=ended, opened=is_opened)
    assert west.get("replay").status_code == (200 if ended and is_opened else 404)
    assert "nothing to replay" in text(gm.get("replay"))


def test_the_replay_has_the_land_and_borders_of_its_turn(campaign, gm):
    def shown(turn):
        known = gm.get("replay", turn=turn).context["geography"]
        holds = [hold.name for hold in known.strongholds]
        return known.land.terrain_at(Hex(3, 3)), known.territories[0].hexes, holds

    play(campaign)
    west = campaign.domains.get(name="West")
    woods = found(scenario(slug="woods", map={"columns": 24, "rows": 12, "terrain": "forest"}))
    store_map(campaign, land_of(woods), ())
    campaign.domains.filter(pk=west.pk).update(hexes=[[3, 3]])
    Stronghold.objects.create(domain=west, name="Newburg", column=3, row=3, value=1)
    play(campaign)
    assert shown(1) == ("grassland", frozenset(), [])
    assert shown(2) == ("forest", {Hex(3, 3)}, ["Newburg"])


def test_the_end_alone_tells_west_no_secret():
    def asked(west):
        far = battle_key(west.campaign, 1, FAR_FIELD, EAST, WILDS)
        return [get(west, "chronicle"), get(west, "replay"), get(west, "battle-record", far)]

    heard = []
    for other in (False, True):
        with undone():
            war = last_stage(other)
            end_campaign(act(war), "Thank you")
            heard.append(transcript(war, [("en", "page")], asked))
    assert differences(*heard) == {}


class TestOpened:
    @pytest.fixture
    def campaign(self):
        war = last_stage(other=True)
        pin_gm_notes(war, {Hex(4, 4): "A secret of the GMs"})
        open_it(war)
        return war

    def test_every_member_reads_the_truth_but_no_private_word(self, campaign, west, gm):
        spectator = Visitor(campaign, "onlooker")
        seats.seat_spectator(campaign, spectator.user)
        spectator.side = "watch"
        private = ("A secret plot", "A secret question", "A secret answer", "A secret ambush")
        assert all(words in whole_chronicle(gm) for words in private)
        for member in (west, spectator):
            story = whole_chronicle(member)
            for words in ("“Shadows” marched", "false report", "in 2903", "“Daggers” split"):
                assert words in story
            assert not [words for words in (*private, "A secret of the GMs") if words in story]
            assert ("So do we" in story) == (member is west)
            assert member.get("battle-record", battle_at(campaign, FAR_FIELD)).status_code == 200

    def test_the_replay_shows_every_army_and_battle_of_its_turn(self, campaign, west):
        first, second = (west.get("replay", turn=turn) for turn in (1, 99))
        far = west.url("battle-record", battle_at(campaign, FAR_FIELD))
        assert far in Page(first).links
        assert far not in Page(second).links
        assert second.context["turn"].head.number == 2
        shown = {track.domain.name for track in first.context["scene"].tracks}
        assert shown == {"West", "East", "North", "Wilds", "Deeper Folk"}
        assert first.context["geography"].noted == ()
        record = west.client.get(far)
        assert "Round by round" in text(record)
        for page in (first, record, west.get("chronicle")):
            values = [value for each in contexts_of(page) for value in each.flatten().values()]
            assert unfiltered_in(values, allowed=west.user) == []
        for link in {link for link in Page(record).links if link.startswith("/c/")}:
            assert west.client.get(link).status_code == 200, link

    def test_a_result_that_the_gm_never_published_is_not_shown(self, campaign, west):
        page = text(west.get("battle-record", battle_at(campaign, SOUTH_FORD)))
        assert "no result yet" in page
        assert "Losses" not in page

    def test_it_gives_a_player_no_route_or_power_of_the_gms(self, campaign, west):
        for route in every_route():
            if route.label in GM_ONLY - {"replay", "battle-record"}:
                side = "gm" if route.label.startswith("gm:") else west.side
                assert west.client.get(address(route, campaign, side)).status_code in (404, 405)
        truth = opened.true_view(Viewer(west.user, campaign.slug, west.side))
        with pytest.raises(Http404):
            require_true_view(truth)
        with pytest.raises(Http404):
            truth.act(campaign.turn)

    def test_closed_again_it_is_secret_again(self, west, gm):
        gm.post("ending", step="close")
        assert "Shadows" not in whole_chronicle(west)
        assert west.get("replay").status_code == 404
