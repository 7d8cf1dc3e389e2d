"""What publishing does to the armies."""

import pytest

from armies.models import Report
from armies.store import load_armies, load_wounded
from battles import umpiring
from battles.models import Captive
from rulebook.hexes import Hex
from rulebook.terms import OfficerFate
from tests.battles.support import (
    EAST,
    FIELD,
    FOOT,
    WEST,
    WEST_CAME_FROM,
    aftermath_of,
    foe,
    host,
    step,
    war,
    won_by,
)
from tests.support import army, division, domain, play, step_in, stored_army
from tests.web.reading import send, text


def men_of(campaign, serial):
    """Those with the armies, and the wounded."""
    wounded = (each.unit.men for each in load_wounded(campaign) if each.domain == serial)
    return sum(army.men for army in load_armies(campaign, serial)), sum(wounded)


def bill(fight, serial):
    return aftermath_of(fight).bills[fight.side_of(serial)]


def with_wounded(fight):
    return any(toll.wounded for toll in bill(fight, WEST).tolls)


def has_survivors(fight, serial):
    return any(not toll.absent for toll in bill(fight, serial).tolls)


@pytest.fixture
def publish(campaign, key):
    return lambda: step_in(campaign, key, umpiring.publish)


@pytest.mark.parametrize("winner", [WEST, EAST])
def test_every_man_is_in_an_army_among_the_wounded_or_in_the_report(
    campaign, key, west, east, publish, winner
):
    came = {serial: men_of(campaign, serial)[0] for serial in (WEST, EAST)}
    won_by(campaign, winner, lambda f: any(toll.wounded for toll in bill(f, winner).tolls))
    publish()
    totals = {}
    for serial, player in ((WEST, west), (EAST, east)):
        own, enemy = (
            account.total for account in player.get("battle", key).context["report"].accounts
        )
        fit, wounded = men_of(campaign, serial)
        assert (own.fit, own.wounded) == (fit, wounded)
        assert fit + wounded + own.dead + own.prisoners + own.deserters == came[serial] > fit
        assert bool(wounded) == (serial == winner) != bool(own.prisoners)
        totals[serial] = own, enemy
    assert totals[WEST] == totals[EAST][::-1]


def test_the_wounded_return_after_seven_days_and_only_once(campaign, west, publish):
    won_by(campaign, WEST, with_wounded)
    publish()
    fit, wounded = men_of(campaign, WEST)
    [group] = west.get("armies").context["wounded"]
    assert (group.army, group.men) == ("Host", wounded)
    for _turn in range(2):
        play(campaign)
        assert men_of(campaign, WEST) == (fit + wounded, 0)
    assert "The wounded rejoined “Host”" in text(west.get("turn", 2))
    assert "The wounded rejoined" not in text(west.get("turn", 3))


def test_the_wounded_do_not_return_early(campaign, publish):
    fight = won_by(campaign, WEST, with_wounded)
    publish()
    campaign.pace = "daily"
    campaign.save()
    while men_of(campaign, WEST)[1]:
        last_day = play(campaign).turn.last_day
    assert last_day == fight.meeting.day + 7


def test_a_lost_commander_gets_a_deputy_and_a_lost_leader_an_heir(campaign, key, gm, publish):
    fight = won_by(campaign, WEST, lambda f: not all(t.absent for t in bill(f, WEST).tolls[:4]))
    fates = {f"fate-{fight.side_of(WEST)}-{n}": "unhurt" if n else "dead" for n in range(3)}
    step(gm.get("amend", key), note="An arrow", **fates)
    publish()
    after = stored_army(campaign, "Host")
    deputy = after.divisions[0].commander
    assert deputy.name == ""
    assert after.leader.name in ("Berta", "Conn")
    assert deputy.serial <= campaign.domains.get(serial=WEST).last_serial
    assert "Aldric" not in [officer.name for officer in after.officers]


def test_the_winners_officers_get_the_experience_that_the_report_gives(
    campaign, key, west, east, publish
):
    def cheaply(fight):
        ours, theirs = (sum(t.defeated for t in bill(fight, s).tolls) for s in (WEST, EAST))
        unhurt = set(bill(fight, WEST).fates) == {OfficerFate.UNHURT}
        return unhurt and theirs > ours + 3 and has_survivors(fight, EAST)

    won_by(campaign, WEST, cheaply)
    publish()
    own, _enemy = west.get("battle", key).context["report"].accounts
    earned = {officer.name: officer.xp for officer in stored_army(campaign, "Host").officers}
    assert earned == {officer.name: officer.xp for officer in own.officers}
    assert earned["Aldric"] > earned["Berta"] > earned["Conn"] > 0
    assert own.spoils > 0
    assert {officer.xp for officer in stored_army(campaign, "Foe").officers} == {0}
    assert not any(words in text(east.get("battle", key)) for words in ("XP", "Spoils"))


def test_the_loser_goes_back_the_way_it_came_and_its_old_route_is_cleared(campaign, publish):
    won_by(campaign, EAST, lambda fight: has_survivors(fight, WEST))
    publish()
    beaten = stored_army(campaign, "Host")
    assert (beaten.hex, beaten.order.route) == (WEST_CAME_FROM, ())
    assert stored_army(campaign, "Foe").hex == FIELD


def test_an_order_given_since_stands_from_the_new_hex(campaign, west, publish):
    won_by(campaign, EAST, lambda fight: has_survivors(fight, WEST))
    send(west.get("order", west.key("Host")), waypoints="0602")
    publish()
    assert stored_army(campaign, "Host").order.route == (Hex(6, 3), Hex(6, 2))


class TestReports:
    @pytest.fixture
    def campaign(self):
        return war("meeting-engagement")

    def test_each_side_has_a_level_6_report_on_what_stood_on_the_field(
        self, campaign, key, west, publish
    ):
        def fielded(fight, serial):
            return sum(toll.fielded for toll in bill(fight, serial).tolls)

        fight = won_by(campaign, WEST, lambda fight: fielded(fight, EAST) < 9)
        assert not Report.objects.filter(battle=key).exists()
        publish()
        for reader, enemy in ((WEST, EAST), (EAST, WEST)):
            report = Report.objects.get(battle=key, reader__serial=reader)
            assert (report.true, report.sighting["level"]) == (True, 6)
            assert sum(map(len, report.sighting["units"])) == fielded(fight, enemy)
        assert "heavy infantry" in text(west.get("reports"))


class TestWithNowhereToGo:
    @pytest.fixture
    def campaign(self):
        """The field is the end of a causeway, and a third domain can close it."""
        shores = {f"{c:02}{r:02}": "water" for c, r in FIELD.neighbours() if (c, r) != (6, 4)}
        land = {"columns": 24, "rows": 12, "terrain": "grassland", "hexes": shores}
        ours = host() | {"route": ["0605"]}
        return war(ours=[ours], others=[domain("North", "north", army("Bar", "2012"))], map=land)

    def test_a_loser_whose_way_out_has_been_closed_surrenders(
        self, campaign, key, east, gm, publish
    ):
        def some_got_away(fight):
            return has_survivors(fight, EAST) and OfficerFate.UNHURT in bill(fight, EAST).fates

        won_by(campaign, WEST, some_got_away)
        assert "surrendered" not in text(gm.get("battle", key))
        campaign.army_set.filter(name="Bar").update(column=6, row=4)
        assert "surrendered" in text(gm.get("battle", key))
        publish()
        own, _enemy = east.get("battle", key).context["report"].accounts
        assert men_of(campaign, EAST) == (own.total.fit, own.total.wounded) == (0, 0)
        living = {each.name for each in own.officers if each.fate is not OfficerFate.DEAD}
        assert {captive.officer["name"] for captive in Captive.objects.all()} == living != set()
        assert "You have no armies" in text(east.get("map"))
        assert play(campaign).turn.number == 2


class TestTwoArmiesOnASide:
    @pytest.fixture
    def campaign(self):
        second = foe(division("Second", FOOT, 3)) | {"name": "Allies"}
        return war(theirs=[foe(), second])

    def test_both_pay_and_both_retreat(self, campaign, key, east, publish):
        def both_bled(fight):
            troops = fight.setup.hosts[fight.side_of(EAST)].troops
            paid = zip(troops, bill(fight, EAST).tolls, strict=True)
            return len({(troop.army, bool(toll.absent)) for troop, toll in paid}) == 4

        before = [army.men for army in load_armies(campaign, EAST)]
        won_by(campaign, WEST, both_bled)
        publish()
        after = load_armies(campaign, EAST)
        assert [army.hex for army in after] == [after[0].hex] * 2 != [FIELD] * 2
        assert all(army.men < men for army, men in zip(after, before, strict=True))
        own, _enemy = east.get("battle", key).context["report"].accounts
        assert (own.total.men, own.total.fit) == (sum(before), sum(army.men for army in after))
