"""A foray inside a battle, through the pages."""

from datetime import timedelta

import pytest

from battles import umpiring
from battles.fight import Grip
from rulebook.battle.choices import Ask
from rulebook.battle.setup import Edge
from rulebook.treaties import Pact
from sunset.desk.ending import end_campaign, set_opened
from sunset.diplomacy.treaties import decree
from sunset.exchange.fight_json import events_json
from sunset.notify.models import Message
from tests.battles import storms
from tests.battles.forays import (
    HERO,
    band,
    deploy,
    do,
    forays,
    heroic_war,
    in_foray,
    page,
    plan_stake,
    stakes,
    visitor,
)
from tests.battles.support import (
    EAST,
    WEST,
    asked,
    confirm,
    foe,
    hand_over,
    nothing_changes,
    the_fight,
)
from tests.clock.support import sweep
from tests.support import (
    act,
    army,
    domain,
    fight_out,
    found,
    play,
    scenario,
    scouts_get,
    step_in,
)
from tests.umpire.support import exported, go_back, imported
from tests.web.reading import landed_on, send, text, typed

HOUR = timedelta(hours=1)


@pytest.fixture
def campaign():
    return heroic_war()


def called(campaign):
    calls = Message.objects.filter(campaign=campaign, code="battle-waits")
    return sorted(calls.values_list("domain__name", flat=True))


def test_a_hero_stakes_with_the_deployment_fights_by_hand_and_is_in_the_report(campaign, key):
    shown = in_foray(campaign)
    assert landed_on(shown) == "foray"
    assert "Aldric stakes 2 BR." in text(shown)
    assert "Your turn in the foray" in text(page(campaign, "West"))
    theirs = text(page(campaign, "East"))
    assert "An unknown hero stakes 2 BR." in theirs and "Open the foray" in theirs
    shown = do(do(shown, shown.context["view"].prompt.deeds[0].key), "auto:all")
    lost = "Lost in the foray: 2 BR of 2. Hits taken: 2."
    assert lost in text(shown)
    assert asked(the_fight(campaign), WEST).ask is Ask.ORDERS
    fight_out(campaign, key)
    for name in ("West", "East", "GM"):
        report = page(campaign, name)
        [foray] = report.context["report"].forays
        assert [line.text for line in foray.lines][1] == lost
        assert "Destroyed: Human heavy infantry" in foray.lines[2].text
        assert "In forays “East” lost BR 2. Hits taken for that: 2." in text(report)
        assert "The foray, blow by blow" in text(report)
        told = page(campaign, name, "foray", 1)
        assert f'href="{told.request["PATH_INFO"]}"' in report.content.decode()
        assert lost in text(told)
        assert ("Aldric" in text(report)) is (name != "East")
        proof = page(campaign, name, "dice").context["proof"]
        assert proof.holds and any(each.cast.run.startswith("foray-1") for each in proof.casts)
    end_campaign(act(campaign), "")
    set_opened(act(campaign), True)
    record = text(page(campaign, "East", "battle-record"))
    assert "Aldric stakes 2 BR." in record and "Open the foray" not in record
    [event] = events_json(forays(campaign), ["a", "b"])
    assert sorted(share["br_lost"] for share in event["shares"].values()) == [0, 2]


def test_a_side_without_heroes_is_shown_no_stakes(campaign):
    assert "Your heroes" in text(page(campaign, "West"))
    assert "hero" not in text(page(campaign, "East"))


@pytest.mark.parametrize(
    ("grip", "halves", "fought"),
    [(Grip.ROUNDS, None, [(3,)]), (Grip.ROUNDS, 0, []), (Grip.EVERY, 1, [(1,)])],
)
def test_his_word_overrides_the_plan_and_nothing_more_is_asked(campaign, grip, halves, fought):
    plan_stake(campaign, "Host", 3)
    deploy(campaign, "East")
    shown = page(campaign, "West")
    [hero] = shown.context["view"].staking.heroes
    assert typed(shown, f"stake-{hero.key}") == "3"
    word = {"by-plan": ""} if halves is None else stakes(shown, halves, by_hand=False)
    fields = {"moment": typed(shown, "moment"), "stakes-for": 1, "grip": grip.value} | word
    visitor(campaign, "West").post("battle", the_fight(campaign).row.key, **fields)
    fight = the_fight(campaign)
    side = fight.side_of(WEST)
    assert [tuple(n for _hero, n in f.shares[side].stakes) for f in forays(campaign)] == fought
    assert {question.ask for question in fight.machine.questions} <= {Ask.ORDERS, Ask.LOSSES}


def test_a_bad_stake_is_refused_and_nothing_is_deployed(campaign):
    shown = page(campaign, "West")
    with nothing_changes():
        for halves in (7, -1, "1.5", ""):
            refused = confirm(shown, **stakes(shown, halves))
            assert "A hero stakes from 0 to 3 BR, in halves." in text(refused)


def test_a_refused_deployment_keeps_the_stake_that_was_typed(campaign):
    shown = page(campaign, "West")
    behind = dict.fromkeys(shown.context["view"].prompt.unit_keys, "reserve")
    with nothing_changes():
        refused = confirm(shown, **behind, **stakes(shown, 5))
    assert refused.context["view"].staking.heroes[0].venture.stake == 5


def test_stakes_can_be_changed_while_waiting_but_not_for_a_round_that_has_begun(campaign):
    waiting = deploy(campaign, "West", 6)
    assert "The stakes are saved." in text(send(waiting, stake="", **stakes(waiting, 1, False)))
    deploy(campaign, "East")
    assert sum(share.sent for share in forays(campaign)[0].shares) == 60
    with nothing_changes():
        assert send(waiting, stake="").context["form"].errors


def test_an_action_sent_twice_applies_once_and_the_enemy_cannot_act(campaign):
    shown = in_foray(campaign)
    theirs = page(campaign, "East", "foray", 1)
    with nothing_changes():
        assert do(theirs, "tactic").context["form"].errors
    do(shown, "wait:0")
    with nothing_changes():
        assert do(shown, "wait:0").context["form"].errors
    do(page(campaign, "West", "foray", 1), "auto:all")
    with nothing_changes():
        assert "is over" in text(do(shown, "wait:0"))
    assert page(campaign, "West", "foray", 2).status_code == 404


def test_heroes_meet_and_whoever_is_to_act_is_called():
    campaign = heroic_war(theirs=HERO)
    deploy(campaign, "West", 1)
    deploy(campaign, "East", 2)
    turns, names = [], {WEST: "West", EAST: "East"}
    for _turn in range(4):
        turns.append(name := names[the_fight(campaign).progress.called])
        assert [n for n in names.values() if page(campaign, n).context["battle"].head.calls] == [
            name
        ]
        do(page(campaign, name, "foray", 1), "wait:0")
        if (after := names[the_fight(campaign).progress.called]) != name:
            assert called(campaign) == [after]
    assert set(turns) == {"West", "East"}


def test_the_gm_alone_is_shown_whom_the_foray_waits_for(campaign):
    in_foray(campaign)
    assert "West has to choose" in text(page(campaign, "GM"))
    assert page(campaign, "East").context["view"].foray.awaited is None


def test_one_time_limit_covers_the_whole_foray(campaign, clock):
    shown = in_foray(campaign)
    due = the_fight(campaign).row.due_at
    clock.shift(47 * HOUR)
    do(shown, "wait:0")
    assert the_fight(campaign).row.due_at == due
    clock.shift(HOUR)
    sweep()
    fight = the_fight(campaign)
    assert (fight.bout, len(forays(campaign))) == (None, 1)
    assert asked(fight, WEST).ask is Ask.ORDERS and fight.row.due_at == due + 48 * HOUR
    assert "the automatic tactic finished the foray" in text(page(campaign, "West"))


def test_leaving_it_all_to_the_plan_lets_go_of_the_hero(campaign):
    in_foray(campaign)
    hand_over(page(campaign, "West"))
    assert (the_fight(campaign).bout, len(forays(campaign))) == (None, 1)


def test_a_held_foray_stands_still(campaign, key):
    shown = in_foray(campaign)
    step_in(campaign, key, umpiring.hold, True)
    with nothing_changes():
        assert do(shown, "wait:0").context["form"].errors
    step_in(campaign, key, umpiring.hold, False)
    assert called(campaign) == ["West"]
    assert not do(shown, "wait:0").context["form"].errors


def test_a_page_of_the_first_attempt_cannot_act_in_the_second(campaign, key):
    old, meeting = in_foray(campaign), the_fight(campaign).meeting
    terms = umpiring.Terms(meeting.type, meeting.foremost, [Edge(), Edge()])
    step_in(campaign, key, umpiring.set_terms, terms, "")
    assert (the_fight(campaign).bout, the_fight(campaign).progress.words) == (None, [])
    in_foray(campaign)
    with nothing_changes():
        assert do(old, "wait:0").context["form"].errors


def test_the_gm_undoes_and_types_dice_and_the_check_marks_them(campaign, key):
    do(in_foray(campaign), "wait:0")
    shown = do(page(campaign, "GM", "foray", 1), "undo")
    assert the_fight(campaign).bout.fray.arena.round == 1
    assert not do(shown, shown.context["view"].prompt.deeds[0].key, dice="1").context["form"].errors
    fight_out(campaign, key)
    checked = page(campaign, "East", "dice")
    assert (checked.context["proof"].typed, checked.context["proof"].holds) == (1, True)
    assert "which no key can check: 1." in text(checked)


def test_the_turn_winds_a_foray_up(campaign):
    in_foray(campaign)
    play(campaign)
    assert len(page(campaign, "West").context["report"].forays) == 1


def test_an_archive_and_a_rewind_keep_a_foray_where_it_was(campaign, key):
    do(in_foray(campaign), "wait:0")
    before, copy = the_fight(campaign).progress, imported(exported(campaign))
    assert the_fight(copy).progress == before
    step_in(campaign, key, umpiring.hold, True)
    play(campaign)
    step_in(campaign, key, umpiring.finish)
    go_back(campaign, 2)
    assert the_fight(campaign).progress == before
    step_in(campaign, key, umpiring.hold, False)
    for each in (campaign, copy):
        do(page(each, "West", "foray", 1), "auto:all")
    assert forays(campaign) == forays(copy) != []


def test_an_ally_stakes_and_plays_his_own_hero():
    attack = {"hex": "0604", "route": ["0605"], "stance": "offensive"}
    campaign = found(
        scenario(
            domain("West", "west", army("Host", "0605", band("Aldric", HERO, 1))),
            domain("East", "east", foe(band("Xan")) | attack),
            domain("North", "north", army("Watch", "0605", band("Ada", count=3))),
        )
    )
    decree(act(campaign), WEST, 3, Pact.ALLIANCE)
    with scouts_get("marginal"):
        play(campaign)
    shown = page(campaign, "West")
    send(shown, stake="", **stakes(shown, 2))
    for name in ("North", "East"):
        shown = page(campaign, name)
        assert shown.context["view"].staking is None
        confirm(shown, **dict.fromkeys(shown.context["view"].prompt.unit_keys, "centre"))
    assert called(campaign) == ["West"]
    heads = [page(campaign, name).context["battle"].head for name in ("West", "North")]
    assert [head.calls for head in heads] == [True, False]
    assert page(campaign, "North", "foray", 1).context["view"].prompt is None
    do(page(campaign, "West", "foray", 1), "auto:all")
    assert len(forays(campaign)) == 1


@pytest.mark.parametrize("storm", [storms.assault, storms.descent])
def test_a_defender_forays_on_walls_and_in_a_dungeon(storm):
    campaign = storm(divisions=[band("Xan", HERO, 1)])
    deploy(campaign, "West")
    shown = deploy(campaign, "East", 2)
    assert landed_on(shown) == "foray"
    assert "Lost in the foray" in text(do(shown, "auto:all"))
