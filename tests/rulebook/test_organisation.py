"""Splitting, merging and reorganising armies."""

from dataclasses import replace
from fractions import Fraction
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebook.armies import Order
from rulebook.organisation import Posting, changed_roles, merge, reorganise, split
from rulebook.refusal import Refusal
from rulebook.roles import check_roles
from tests.rulebook.builders import EVASIVE, RULES, army, at, quick, roles, sent, tired

HOST = army(11, at(1), EVASIVE, divisions=3, units=2, staff=1)
VAN, MAIN, REAR = HOST.divisions
[RIDER] = HOST.staff
OTHER = army(12, at(1), staff=1)
NEW = 500


def serials(*things):
    return [thing.serial for thing in things]


def detach(host, units, leader):
    return split(host, serials(*units), "New", leader.serial, count(NEW).__next__, RULES)


def posts(host):
    return [Posting(d.serial, d.name, d.commander.serial) for d in host.divisions]


def rearrange(host=HOST, others=(), postings=None, moves=(), leader=None):
    sent_to = {unit.serial: division for unit, division in moves}
    chief = (leader or host.leader).serial
    return reorganise(host, others, postings or posts(host), sent_to, chief, RULES)


def refusal(action, *arguments, **options):
    with pytest.raises(Refusal) as refused:
        action(*arguments, **options)
    return refused.value.code


def marching_order(host):
    return [division.roles for division in host.divisions]


def test_a_division_that_goes_whole_takes_its_commander():
    stays, goes = detach(HOST, REAR.units, RIDER)
    assert [(d.serial, d.commander) for d in goes.divisions] == [(REAR.serial, REAR.commander)]
    assert (goes.leader, goes.staff) == (RIDER, ())
    assert stays.officers == [HOST.leader, MAIN.commander]


def test_a_single_unit_may_be_an_army():
    stays, goes = detach(HOST, MAIN.units[:1], RIDER)
    assert (goes.units, goes.officers) == ([MAIN.units[0]], [RIDER])
    assert (len(stays.units), marching_order(stays)) == (5, roles("v m r"))
    assert changed_roles([HOST], [stays, goes]) == list(goes.divisions)


def test_loose_units_join_the_division_that_the_new_leader_commands():
    _, goes = detach(HOST, [*REAR.units, VAN.units[0]], REAR.commander)
    assert [division.units for division in goes.divisions] == [(*REAR.units, VAN.units[0])]


def test_a_new_army_has_the_place_stance_and_weariness_of_the_old_but_no_order():
    host = tired(sent(HOST, at(9)), fatigue=3, marched_days=(5, 6))
    stays, goes = detach(host, REAR.units, RIDER)
    assert (goes.serial, goes.name, goes.domain, goes.hex) == (NEW, "New", 1, at(1))
    assert (goes.stance, goes.condition, goes.order) == (EVASIVE, host.condition, Order())
    assert (stays.serial, stays.order) == (11, host.order)


def test_if_the_leader_goes_the_best_strategist_left_takes_over():
    gifted = replace(RIDER, strategy=2)
    stays, goes = detach(replace(HOST, staff=(gifted,)), VAN.units, HOST.leader)
    assert (stays.leader, goes.leader) == (gifted, HOST.leader)


@pytest.mark.parametrize(
    ("units", "leader", "code"),
    [
        ([], RIDER, "split-needs-both"),
        (HOST.units, RIDER, "split-needs-both"),
        (OTHER.units, RIDER, "split-needs-both"),
        (REAR.units, MAIN.commander, "officer-stays"),
        (REAR.units[:1], REAR.commander, "officer-stays"),
        (REAR.units, OTHER.leader, "no-such-officer"),
    ],
)
def test_splits_that_are_refused(units, leader, code):
    assert refusal(detach, HOST, units, leader) == code


@pytest.mark.parametrize("going", [REAR.units, MAIN.units + REAR.units], ids=["old", "new"])
def test_neither_army_of_a_split_may_outgrow_its_leader(going):
    weak = replace(RIDER, leadership=1, strategy=6)
    host = replace(HOST, staff=(weak,))
    arguments = (VAN.units, HOST.leader) if going == REAR.units else (going, weak)
    assert refusal(detach, host, *arguments) == "too-many-divisions"


def test_a_merged_army_keeps_its_name_stance_and_order_and_has_its_roles_mended():
    host = sent(HOST, at(9))
    merged = merge(host, OTHER, OTHER.leader.serial, RULES)
    assert (merged.named, merged.stance, merged.order) == (host.named, EVASIVE, host.order)
    assert (merged.leader, merged.staff) == (OTHER.leader, (RIDER, *OTHER.staff))
    assert marching_order(merged) == roles("v m r m")
    assert serials(*changed_roles([host, OTHER], [merged])) == serials(*OTHER.divisions)


@pytest.mark.parametrize(("leadership", "waived"), [(5, False), (1, True)])
def test_an_army_may_have_as_many_divisions_as_leadership_unless_waived(leadership, waived):
    host = replace(army(11, at(1), divisions=3, leadership=leadership), limit_waived=waived)
    merged = merge(host, army(12, at(1), divisions=2), host.leader.serial, RULES)
    assert len(merged.divisions) == 5


@pytest.mark.parametrize(
    ("other", "code"),
    [
        (army(12, at(1), divisions=2), "too-many-divisions"),
        (army(12, at(2)), "not-together"),
        (army(21, at(1)), "not-together"),
        (HOST, "not-together"),
    ],
)
def test_merges_that_are_refused(other, code):
    assert refusal(merge, HOST, other, HOST.leader.serial, RULES) == code


def test_an_army_that_takes_in_troops_takes_their_fatigue_and_march_days():
    host = tired(HOST, fatigue=4, marched_days=(5, 6))
    other = tired(OTHER, fatigue=1, marched_days=(3, 6))
    _, reinforced = rearrange(host, [other], moves=[(VAN.units[0], other.divisions[0].serial)])
    merged = [merge(a, b, host.leader.serial, RULES) for a, b in ((host, other), (other, host))]
    for result in (reinforced, *merged):
        assert (result.condition.fatigue, result.condition.marched_days) == (4, (3, 5, 6))


@pytest.mark.parametrize(("toward", "miles"), [(at(2), 2), (None, 0)])
def test_a_merged_army_has_only_the_miles_that_both_parts_marched(toward, miles):
    host = tired(HOST, toward=at(2), miles=Fraction(5))
    other = tired(OTHER, toward=toward, miles=Fraction(2))
    assert merge(host, other, host.leader.serial, RULES).condition.miles == miles


def test_a_reorganisation_that_changes_nothing_returns_the_army_alone():
    assert rearrange(HOST, [OTHER]) == [HOST]


def test_an_emptied_division_is_dissolved_and_its_commander_rides_with_the_army():
    [result] = rearrange(moves=[(unit, VAN.serial) for unit in MAIN.units])
    assert [len(division.units) for division in result.divisions] == [4, 2]
    assert result.staff == (MAIN.commander, RIDER)
    assert len(changed_roles([HOST], [result])) == 1


def test_a_new_division_may_take_an_idle_officer_from_another_army():
    postings = [*posts(HOST), Posting(NEW, "Fourth", OTHER.staff[0].serial)]
    result, other = rearrange(HOST, [OTHER], postings, [(VAN.units[0], NEW)])
    fourth = result.divisions[3]
    assert (fourth.name, fourth.commander, fourth.units) == ("Fourth", *OTHER.staff, VAN.units[:1])
    assert marching_order(result) == roles("v m r m")
    assert other == replace(OTHER, staff=())


def test_a_replaced_leader_keeps_his_division():
    [result] = rearrange(leader=RIDER)
    assert (result.leader, result.divisions, result.staff) == (RIDER, HOST.divisions, ())


def with_a_fourth(commander):
    postings = [*posts(HOST), Posting(NEW, "Fourth", commander and commander.serial)]
    return {"postings": postings, "moves": [(VAN.units[0], NEW)]}


@pytest.mark.parametrize(
    ("options", "code"),
    [
        (with_a_fourth(None), "division-needs-commander"),
        (with_a_fourth(MAIN.commander), "one-division-each"),
        (with_a_fourth(OTHER.leader), "no-such-officer"),
        ({"leader": OTHER.leader}, "no-such-officer"),
        ({"moves": [(VAN.units[0], NEW)]}, "no-such-division"),
        ({"postings": posts(HOST)[:2]}, "no-such-division"),
        ({"moves": [(u, OTHER.divisions[0].serial) for u in HOST.units]}, "army-left-empty"),
        ({"others": [army(12, at(2))]}, "not-together"),
        ({"others": [army(21, at(1))]}, "not-together"),
        ({"host": army(11, at(1), divisions=3, leadership=2)}, "too-many-divisions"),
    ],
)
def test_reorganisations_that_are_refused(options, code):
    assert refusal(rearrange, **{"others": [OTHER], **options}) == code


def any_change(draw, armies, new_serial):
    """The armies that one random split, merge or reorganisation puts in place of `armies`."""
    host, *others = draw(st.permutations(armies))
    officers = st.sampled_from(serials(*host.officers, *(o for a in others for o in a.staff)))
    units = st.sampled_from(serials(*host.units))
    kind = draw(st.sampled_from(["split", "merge", "reorganise"]))
    if kind == "merge" and others:
        return [merge(host, others[0], draw(officers), RULES), *others[1:]]
    if kind == "split":
        going = draw(st.sets(units, min_size=1))
        return [*split(host, going, "New", draw(officers), new_serial, RULES), *others]
    postings = [*posts(host), Posting(new_serial(), "New", draw(officers))]
    targets = serials(*postings, *(division for other in others for division in other.divisions))
    moves = draw(st.dictionaries(units, st.sampled_from(targets)))
    results = reorganise(host, others, postings, moves, draw(officers), RULES)
    return list({each.serial: each for each in (*others, *results)}.values())


@quick(80)
@given(st.data())
def test_no_change_gains_or_loses_a_unit_or_an_officer_or_leaves_an_illegal_army(data):
    def everyone(armies):
        members = [member for each in armies for member in (*each.units, *each.officers)]
        return sorted(members, key=lambda member: member.serial)

    armies, new_serial = [HOST, army(12, at(1), divisions=2, units=2, staff=3)], count(NEW).__next__
    at_first = everyone(armies)
    for _ in range(6):
        try:
            armies = any_change(data.draw, armies, new_serial)
        except Refusal:
            continue
        assert everyone(armies) == at_first
        divisions = [division for each in armies for division in each.divisions]
        assert len({d.serial for d in divisions}) == len(divisions)
        assert len({d.commander for d in divisions}) == len(divisions)
        assert all(division.units for division in divisions)
        for each in armies:
            check_roles(marching_order(each), RULES)
            assert 1 <= len(each.divisions) <= each.leader.leadership
            assert not {each.leader, *(d.commander for d in each.divisions)} & set(each.staff)
