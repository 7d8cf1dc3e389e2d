"""Every kind of question after the deployment, answered on its page."""

import pytest

from rulebook.battle import log
from rulebook.battle.choices import Ask, Orders, Pick
from rulebook.battle.field import GOOD_ORDER
from rulebook.battle.setup import CENTRE, FRONT, RESERVE, ZONES
from tests.battles.support import (
    BY_ROUNDS,
    EAST,
    FOOT,
    WEST,
    asked,
    asking,
    confirm,
    divisions,
    foe,
    fought_until,
    hand_over,
    host,
    last_answer,
    nothing_changes,
    prompt_of,
    the_fight,
    unit_keys,
    war,
    winner_of,
)
from tests.support import division
from tests.web.reading import Page, text, typed


def entries(campaign, kind):
    fight = the_fight(campaign)
    side = fight.side_of(WEST)
    return [e for e in fight.machine.field.log if isinstance(e, kind) and e.side == side]


def units(fight, steady=True, cavalry=None):
    """West's in the front."""
    return [
        fighter
        for fighter in fight.machine.field.wings[fight.side_of(WEST)].on_field()
        if fighter.zone in FRONT
        and (fighter.bearing in GOOD_ORDER) == steady
        and cavalry in (None, fighter.troop.cavalry)
    ]


def refusal(page, **changes):
    """The words of the refusal, once it is seen to have kept the draft and changed nothing."""
    with nothing_changes():
        refused = confirm(page, **changes)
    assert {name: typed(refused, name) for name in changes} == changes
    return text(refused)


class TestOrders:
    def test_a_move_and_a_regrouping_are_carried_out(self, campaign, key, west, east):
        fight, _asked = asking(campaign, Ask.ORDERS, lambda f, q: units(f) and units(f, False))
        keys = unit_keys(campaign, "Host")
        mover, shaken = units(fight)[0], units(fight, False)[0]
        riders = {prompt_of(west.get("battle", key)).officer_keys[n] for n in mover.officers}
        stayers = fight.machine.field.wings[fight.side_of(WEST)].zones[mover.zone]
        stay = next((keys[f.index] for f in stayers if f is not mover), keys[mover.index])
        orders = {keys[mover.index]: "reserve", "regroup": keys[shaken.index]}
        confirm(west.get("battle", key), **orders, **dict.fromkeys(riders, stay))
        hand_over(east.get("battle", key))
        done = entries(campaign, log.Redeployed)[-1]
        assert (done.moves, done.regrouped) == (((mover.index, RESERVE),), (shaken.index,))

    def test_the_page_as_it_stands_moves_nothing_and_regroups_as_the_plan_would(
        self, campaign, key, west
    ):
        fight, question = asking(campaign, Ask.ORDERS, lambda f, q: f.plans_answer(q).regroup)
        confirm(west.get("battle", key))
        regroup = tuple(sorted(fight.plans_answer(question).regroup))
        assert last_answer(fight) == Orders(regroup=regroup)

    def test_an_illegal_move_does_not_stop_a_withdrawal(self, campaign, key, west):
        fight, _asked = asking(campaign, Ask.ORDERS)
        crowd = dict.fromkeys(unit_keys(campaign, "Host"), "left")
        page = west.get("battle", key)
        on_field = {name: zone for name, zone in crowd.items() if name in page.text}
        confirm(page, withdraw="", **on_field)
        assert (last_answer(fight).withdraw, last_answer(fight).moves) == (True, ())

    def test_no_orders_are_awaited_against_an_enemy_who_has_no_unit_left(self, campaign):
        def wiped_out(fight):
            east = fight.machine.field.wings[fight.side_of(EAST)]
            return not (east.waiting or east.on_field())

        assert not fought_until(campaign, wiped_out, BY_ROUNDS).under_way

    def test_a_side_that_withdraws_loses(self, campaign, key, west, east):
        asking(campaign, Ask.ORDERS, lambda f, q: all(w.has_front() for w in f.machine.field.wings))
        confirm(west.get("battle", key), withdraw="")
        confirm(east.get("battle", key))
        for player in (west, east):
            player.post("grip", key, grip="plan")
        assert winner_of(the_fight(campaign)) == EAST

    def test_foot_do_not_cross_the_front(self, campaign, key, west):
        fight, _asked = asking(campaign, Ask.ORDERS, lambda f, q: units(f, cavalry=False))
        foot = units(fight, cavalry=False)[0]
        across = {unit_keys(campaign, "Host")[foot.index]: ZONES[(foot.zone + 1) % 3]}
        assert "Foot move only between" in refusal(west.get("battle", key), **across)

    def test_a_shaken_unit_does_not_move(self, campaign, key, west):
        fight, _asked = asking(campaign, Ask.ORDERS, lambda f, q: units(f, False))
        shaken = unit_keys(campaign, "Host")[units(fight, False)[0].index]
        why = refusal(west.get("battle", key), regroup=shaken, **{shaken: "reserve"})
        assert "cannot move, even as it regroups" in why

    def test_the_leader_limits_the_moves(self, campaign, key, west):
        fight, _asked = asking(campaign, Ask.ORDERS, lambda f, q: len(units(f)) >= 5)
        back = {unit_keys(campaign, "Host")[f.index]: "reserve" for f in units(fight)[:5]}
        assert "5. Your leader's leadership allows 4" in refusal(west.get("battle", key), **back)


class TestReinforcements:
    @pytest.fixture
    def campaign(self):
        return war("meeting-engagement")

    @pytest.mark.parametrize(("pick", "called"), [("4", [8]), ("", [])])
    def test_the_unit_that_is_picked_is_called(self, campaign, key, west, east, pick, called):
        asking(campaign, Ask.ORDERS, lambda f, q: len(f.progress.waiting) == 2)
        confirm(west.get("battle", key), pick=pick)
        confirm(east.get("battle", key))
        assert [entry.unit for entry in entries(campaign, log.Called)] == called


class TestLosses:
    @pytest.fixture
    def losses(self, campaign):
        """One hit, which any one unit pays for."""
        return asking(campaign, Ask.LOSSES, lambda f, q: q.count == 1 and len(q.options) > 2)

    def test_the_unit_that_is_ticked_is_lost(self, campaign, losses, key, west, east):
        _fight, question = losses
        page = west.get("battle", key)
        place = next(n for n, option in enumerate(prompt_of(page).options) if not option.chosen)
        earlier = len(entries(campaign, log.Struck))
        confirm(page, pick=str(place))
        hand_over(east.get("battle", key))
        struck = entries(campaign, log.Struck)[earlier]
        assert struck.destroyed + struck.fell_back == (question.options[place],)

    @pytest.mark.parametrize(
        ("pick", "why"),
        [([], "must add up to at least 1"), (["0", "1", "2"], "not needed to make up 1")],
    )
    def test_too_few_or_too_many_are_refused(self, losses, key, west, pick, why):
        with nothing_changes():
            refused = confirm(west.get("battle", key), pick=pick)
        assert why in text(refused)
        assert Page(refused).form_with("pick").values.get("pick", []) == pick


def test_hits_on_an_empty_centre_land_where_they_are_aimed(campaign, key, west, east):
    fight, question = asking(campaign, Ask.AIM)
    page = west.get("battle", key)
    place = next(n for n, option in enumerate(prompt_of(page).options) if not option.chosen)
    with nothing_changes():
        assert "not one of the choices" in text(confirm(page, pick=[]))
    confirm(page, pick=str(place))
    hand_over(east.get("battle", key))
    later = the_fight(campaign).machine.field.log[fight.progress.shown :]
    assert next(e for e in later if isinstance(e, log.Struck)).zone == question.options[place]


class TestLastStand:
    @pytest.fixture
    def stand(self, campaign, key, west, east):
        def front_gone(fight, question):
            wing = fight.machine.field.wings[question.side]
            fit = [unit for unit in wing.zones[RESERVE] if unit.bearing in GOOD_ORDER]
            return fit and not wing.has_front() and len(fight.progress.waiting) == 2

        asking(campaign, Ask.ORDERS, front_gone)
        confirm(west.get("battle", key))
        confirm(east.get("battle", key))
        fight = the_fight(campaign)
        assert asked(fight, WEST).ask is Ask.LAST_STAND
        return fight, asked(fight, WEST)

    @pytest.fixture
    def campaign(self):
        """Most of it waits in the reserve."""
        return war(ours=[host(division("Van", FOOT, 9, commander={"leadership": 2}))])

    def test_the_unit_that_is_picked_goes_into_the_centre(self, campaign, stand, key, west):
        _fight, question = stand
        confirm(west.get("battle", key), pick=str(len(question.options) - 1))
        assert entries(campaign, log.LastStand)[-1].unit == question.options[-1]
        later = the_fight(campaign).machine.field.log[stand[0].progress.shown :]
        picture = next(entry for entry in later if isinstance(entry, log.Picture))
        assert picture.stands[question.side].zones[question.options[-1]] == CENTRE

    def test_to_pick_nobody_is_to_be_defeated(self, campaign, stand, key, west, east):
        confirm(west.get("battle", key), pick="")
        for player in (west, east):
            player.post("grip", key, grip="plan")
        assert winner_of(the_fight(campaign)) == EAST


@pytest.mark.parametrize("pursue", [True, False])
def test_the_winner_pursues_or_lets_the_enemy_go(campaign, key, west, east, pursue):
    asking(campaign, Ask.PURSUE)
    confirm(west.get("battle", key), pursue="on" if pursue else [])
    for player in (west, east):
        player.post("grip", key, grip="plan")
    assert len(entries(campaign, log.Pursued)) == pursue


class TestVictims:
    @pytest.fixture
    def campaign(self):
        return war(theirs=[foe(*divisions("Xan", "Yorick", "Zoya")[:2], division("Rear", FOOT))])

    def test_the_winner_picks_from_an_enemy_with_no_cavalry(self, campaign, key, west):
        fight, question = asking(campaign, Ask.VICTIMS, lambda f, q: q.whose != q.side)
        page = west.get("battle", key)
        assert not any(name in text(page) for name in ("Xan", "Yorick"))
        with nothing_changes():
            assert f"as were caught: {question.count}" in text(confirm(page, pick=[]))
        places = range(len(question.options))[-question.count :]
        confirm(page, pick=list(map(str, places)))
        assert last_answer(fight) == Pick(question.options[-question.count :])
        assert entries(campaign, log.Pursued)[0].victims == question.options[-question.count :]


def test_a_loser_with_cavalry_picks_his_own_victims(campaign, key, east):
    fight, question = asking(campaign, Ask.VICTIMS, lambda f, q: q.whose == q.side, serial=EAST)
    page = east.get("battle", key)
    assert "Units of yours that the enemy caught" in text(page)
    confirm(page, pick=[str(place) for place in range(question.count)])
    assert last_answer(fight, EAST) == Pick(question.options[: question.count])
