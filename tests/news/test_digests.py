"""One message a turn, with only what its reader may know."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.people import account_named, set_preferences
from campaign import seats
from campaign.models import Campaign
from rulebook.treaties import Pact
from sunset.address import site_address
from sunset.diplomacy.treaties import decree, give_notice
from sunset.notify import reminders
from sunset.post.models import Channel, Outgoing
from sunset.turns import approval
from sunset.turns.rehearsal import rehearsal
from sunset.turns.rewind import rewind
from tests.battles.support import EAST, WEST, war
from tests.news.support import group_of, listening, sent
from tests.support import Visitor, act, army, domain, found, play, scenario, scouts_get, undone
from tests.web.reading import send, text
from tests.web.worlds import world


def test_p2_ten_edits_to_an_order_send_nothing_and_the_turn_sends_one_digest(campaign):
    west = Visitor(campaign, "west", "West")
    for column in range(3, 13):
        saved = send(west.get("order", west.key("Host")), waypoints=f"{15 - column}.5")
        assert "Host. Marching" in text(saved)
    assert not Outgoing.objects.exists()
    play(campaign)
    assert Outgoing.objects.count() == 3
    [digest] = sent("west")
    assert digest.splitlines() == [
        "Test · West: Turn 1 has been played.",
        "Scouting reports: 0. New battles: 0.",
        "• “Host” arrived in 0305.",
        "",
        "Armies that need orders: “Host”.",
        "Turn 2 is due at Sat, 19 Jan, 20:00 (UTC).",
        site_address() + west.url("turn", 1),
    ]


def test_it_is_in_the_readers_language_and_zone(campaign):
    play(campaign)
    set_preferences(account_named("east"), "ru", "Europe/Moscow")
    [digest] = sent("east")
    assert "Ход 1 сыгран" in digest
    assert "Армии без приказа: «Дружина»" in digest
    assert "19 янв, 23:00 (Europe/Moscow)" in digest


def test_it_tells_of_a_battle_and_of_what_the_scouts_saw():
    listening("west", "gm")
    war()
    [digest], [gms] = sent("west"), sent("gm")
    assert "“Host” met troops of “East” in 0605. Battle: pitched battle." in digest
    assert "Troops of “East” reported" in digest
    assert "Battles waiting for your choice: 0605." in digest
    assert "New battles: 1." in gms


def test_whatever_else_the_turn_says_is_inside_the_digest():
    listening("west")
    campaign = war()
    decree(act(campaign), WEST, EAST, Pact.PEACE)
    give_notice(act(campaign, EAST), WEST, Pact.PEACE)
    play(campaign)
    _first, earlier_news, digest = sent("west")
    assert "The result of the battle in 0605 is published. Pitched battle. “" in digest
    assert "” won. Losses of “" in digest
    assert digest.count("peace") == 1
    assert earlier_news.count("•") == 2


def test_a_large_wars_digest_is_short():
    listening("west")
    ours = [army(f"Army {n}", f"02{n:02}", route=[f"03{n:02}"]) for n in range(1, 13)]
    theirs = [army(f"Foe {n}", f"06{n:02}") for n in range(1, 13)]
    campaign = found(scenario(domain("West", "west", *ours), domain("East", "east", *theirs)))
    with scouts_get("major"):
        play(campaign)
    [digest] = sent("west")
    assert "• and 8 more" in digest
    assert len(digest) < 1500


def reminded(name):
    """What he is sent, with the deadline brought near."""
    with undone():
        Campaign.objects.update(deadline=timezone.now() + timedelta(hours=1))
        reminders.remind()
        said = sent(name)
    sent(name)
    return said


def test_west_and_the_group_are_sent_the_same_in_two_worlds():
    heard = []
    for other in (False, True):
        with undone():
            stages = world(other)
            _stage, campaign = next(stages)
            listening("west")
            group = group_of(campaign)
            heard.append([(reminded("west"), sent(group)) for _stage in stages])
    assert heard[0] == heard[1]
    assert "met troops of “East”" in heard[0][0][0][0]
    assert all("have not pressed" in own[-1] for own, _public in heard[0])


def test_each_seat_and_each_active_channel_gets_its_own(campaign):
    listening("west", "second", "onlooker", "resting")
    Channel.objects.filter(user__username="resting").update(active=False)
    for name in ("second", "resting"):
        seats.seat_player(campaign.domains.get(name="West"), account_named(name))
    seats.seat_spectator(campaign, account_named("onlooker"))
    play(campaign)
    assert [len(sent(n)) for n in ("west", "second", "onlooker", "resting")] == [2, 1, 0, 0]


def test_s3_a_replaced_player_is_sent_nothing_more_not_even_what_was_queued(campaign):
    play(campaign)
    seats.unseat_player(campaign.pk, WEST, "gm")
    play(campaign)
    assert (sent("west"), len(sent("east"))) == ([], 2)


def test_s3_nor_is_a_stand_in_whose_time_is_up(campaign, clock):
    campaign.seats.filter(user__username="west").update(until=campaign.deadline)
    play(campaign)
    clock.move_to(campaign.spent_slot)
    assert (sent("west"), len(sent("east"))) == ([], 1)


def test_a_dry_run_and_a_turn_that_fails_queue_nothing(campaign, monkeypatch):
    with rehearsal(campaign.pk):
        assert Outgoing.objects.exists()
    monkeypatch.setattr("sunset.post.outbox.publish", None)  # Its last step.
    with pytest.raises(TypeError):
        play(campaign)
    assert not Outgoing.objects.exists()


def test_a_turn_that_awaits_approval_is_told_to_the_gm_alone(campaign):
    group = group_of(campaign)
    approval.hold_turn(campaign.pk, 1)
    assert (sent("west"), sent(group)) == ([], [])
    assert "waiting for your approval" in sent("gm")[0]
    approval.approve(act(campaign), approval.edition(campaign))
    assert [len(sent(to)) for to in ("west", group)] == [1, 1]
    assert "approval" not in sent("gm")[0]


def test_a_rewind_takes_unsent_digests_back_and_the_turn_is_told_afresh(campaign):
    group = group_of(campaign)
    play(campaign)
    rewind(campaign.pk, 1, "gm", "A slip")
    for to in ("west", group):
        [notice] = sent(to)
        assert "rewound" in notice and "A slip" in notice
    play(campaign)
    assert [len(sent(to)) for to in ("west", group)] == [1, 1]
