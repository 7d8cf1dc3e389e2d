"""A sheet laid over armies that exist."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armies.store import load_armies, save_armies
from campaign.models import Edit
from rulebook.hexes import Hex
from rulebook.roles import check_roles
from sunset.exchange.reading import FaultyFile
from sunset.notify.models import Message
from tests.battles.support import war
from tests.rosters.support import BOWS, FOOT, HORSE, HOST_FOOT, HOST_HORSE, bring, house_rules
from tests.support import Visitor, everything_stored, play, stored_army, undone


@pytest.fixture
def host(campaign):
    return stored_army(campaign, "Host")


def after(campaign, *rows):
    bring(campaign, *rows)
    return stored_army(campaign, "Host")


def test_a_new_army_and_domain_are_stored_and_logged_and_can_play(campaign):
    bring(campaign, f"North,Guard,0507,Van,{FOOT}", f"west,Scouts,0305,Eyes,{HORSE}")
    assert [d.name for d in campaign.live_domains] == ["West", "East", "North"]
    codes = list(Edit.objects.order_by("pk").values_list("code", flat=True))
    assert codes[-3:] == ["domain-founded", "army-raised", "army-raised"]
    assert Message.objects.filter(code="army-raised", domain__name="West").count() == 1
    play(campaign)
    assert len(load_armies(campaign)) == 4


def test_order_case_and_empty_cells_change_nothing(campaign):
    before = everything_stored()
    one = f"WEST,host,,foot,{FOOT},,,,,aldric"
    assert bring(campaign, one, HOST_HORSE, one).changes == []
    assert bring(campaign, HOST_HORSE, HOST_FOOT).changes == []
    assert everything_stored() == before


def test_losses_keep_serials_orders_and_officers(campaign, host):
    now = after(campaign, f"West,Host,0205,Foot,{FOOT},11", f",,,,{FOOT},30", HOST_HORSE)
    foot, horse = host.divisions
    weakened = replace(foot, units=(foot.units[0], replace(foot.units[1], men=11)))
    assert now == replace(host, divisions=(weakened, horse))
    assert stored_army(campaign, "Дружина").men == 60


def test_a_moved_army_still_makes_for_its_goal(campaign):
    now = after(campaign, HOST_FOOT.replace("0205", "0405"), HOST_HORSE.replace("0205", ""))
    assert (now.hex, len(now.order.route), now.order.route[-1]) == (Hex(4, 5), 2, Hex(6, 5))


def test_a_renamed_division_is_the_same_division(campaign, host):
    now = after(campaign, HOST_FOOT, HOST_HORSE.replace("Horse", "Riders"))
    assert now.divisions[1] == replace(host.divisions[1], name="Riders")


def test_a_dissolved_division_leaves_its_units_and_commander_but_not_its_post(campaign, host):
    foot, horse = host.divisions
    posts = (foot.serial, 1), (horse.serial, 2)
    save_armies(campaign, [replace(host, plan=replace(host.plan, posts=posts, pursue=False))])
    now = after(campaign, HOST_FOOT, HOST_HORSE.replace("Horse", "Foot"))
    assert (now.units, now.staff) == (host.units, (horse.commander,))
    assert (now.plan.posts, now.plan.pursue) == (posts[:1], False)


def test_commanders_change_places_with_their_ratings(campaign, host):
    now = after(campaign, HOST_FOOT + ",,,Berta", HOST_HORSE + ",,,,Aldric")
    assert [d.commander for d in now.divisions] == host.officers[::-1]
    assert now.leader == host.leader


def test_a_commander_who_is_replaced_joins_the_staff(campaign, host):
    now = after(campaign, HOST_FOOT, HOST_HORSE + ",,,,Conn")
    assert (now.divisions[1].commander.name, now.staff) == ("Conn", (host.officers[1],))


def test_a_commander_goes_to_another_army_with_his_ratings(campaign, host):
    now = after(campaign, HOST_FOOT, f"West,Scouts,0305,Horse,{HORSE},,,,,Berta")
    assert (now.officers, stored_army(campaign, "Scouts").officers) == tuple(
        [officer] for officer in host.officers
    )


def test_a_commander_without_a_name_is_given_one(campaign):
    was = stored_army(campaign, "Дружина").leader
    bring(campaign, f"East,дружина,2205,Foot,{FOOT},,2,,,Ратибор")
    assert stored_army(campaign, "Дружина").officers == [replace(was, name="Ратибор")]


def test_one_name_on_every_row_leads_the_army_and_too_many_divisions_are_allowed(campaign):
    plan = bring(campaign, *(f"West,Horde,0305,{n},{FOOT},,,,,Conn" for n in range(5)))
    horde = stored_army(campaign, "Horde")
    assert [officer.name for officer in horde.officers] == ["Conn", "", "", "", ""]
    assert horde.limit_waived
    assert len(plan.notes) == 2


def test_a_retired_type_may_stay_but_not_grow(campaign):
    house_rules(campaign, troops={HORSE: {"retired": True}})
    assert bring(campaign, HOST_FOOT, HOST_HORSE).changes == []
    with pytest.raises(FaultyFile, match="Row 3: This troop type is retired"):
        bring(campaign, HOST_FOOT, HOST_HORSE + ",2")


def test_an_army_in_a_battle_is_refused_only_if_it_would_change(db):
    campaign = war()
    rows = Visitor(campaign, "gm").get("roster-csv").content.decode().splitlines()[1:]
    assert bring(campaign, *rows, f"West,Scouts,0305,Eyes,{HORSE}").count("unchanged") == 2
    with pytest.raises(FaultyFile, match="Row 2, “Host”: This army is in a battle"):
        bring(campaign, rows[0].replace(",30,", ",29,"), *rows[1:])


def one_of(*options):
    return st.sampled_from(options)


DIVISIONS = st.dictionaries(
    st.tuples(
        one_of("West,Host", "West,Other", "North,Host"), one_of("", "Foot", "Horse", "A", "B")
    ),
    st.tuples(
        st.lists(st.tuples(one_of(FOOT, HORSE, BOWS), one_of("", "7")), min_size=1, max_size=2),
        one_of("", "", "", "vanguard", "main", "rear"),
        one_of("", "", "Aldric", "Berta", "Conn"),
    ),
    min_size=1,
    max_size=6,
)


@settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(DIVISIONS)
def test_any_sheet_gives_legal_armies_and_changes_nothing_the_second_time(campaign, divisions):
    rows = [
        f"{army},0305,{name},{kind},{men},,,{role},{commander}"
        for (army, name), (units, role, commander) in sorted(divisions.items())
        for kind, men in units
    ]
    with undone():
        try:
            bring(campaign, *rows)
        except FaultyFile as faulty:
            assert all("divisions" in fault for fault in faulty.faults)
            return
        armies, stored = load_armies(campaign), everything_stored()
        parts = [part for a in armies for part in (a, *a.divisions, *a.units, *a.officers)]
        assert len({part.serial for part in parts}) == len(parts)
        last = dict(campaign.domains.values_list("serial", "last_serial"))
        assert all(part.serial <= last[part.serial // 1_000_000] for part in parts)
        for army in armies:
            check_roles([division.roles for division in army.divisions], campaign.rules)
            assert len({d.commander for d in army.divisions}) == len(army.divisions)
        bring(campaign, *rows)
        assert everything_stored() == stored
