"""Bots play a year: no error, no stuck battle, no man mislaid, and no page that grows with age."""

import shutil
from statistics import median

import pytest

from armies.models import Army, Report
from battles import umpiring
from battles.models import Battle
from campaign.models import Edit
from rulebook.battle.choices import Ask
from tests.conftest import need
from tests.drills.bots.clocks import Clock, worker_clock
from tests.drills.bots.deeds import every_deed
from tests.drills.bots.war import War
from tests.drills.databases import connected_to
from tests.drills.weighing import lengthen_the_past, weigh
from tests.support import step_in, undone

pytestmark = pytest.mark.django_db

EARLY, LATE = (6, 7, 8), (50, 51, 52)
"""Before week 6 the pages are still filling: the map keeps four weeks' reports, and the chronicle
reads five turns at a time."""
MOST_GROWTH = 1.5
"""The fortunes of war move the counts. Whatever grew with age would grow sevenfold."""


@pytest.fixture
def war(long, request, tmp_path):
    if not long:
        yield War("a short war", domains=4, columns=4, rows=3, clock=Clock())
        return
    need("Redis", shutil.which("redis-server"))
    url = request.getfixturevalue("postgres_url")
    with connected_to(url), worker_clock(tmp_path, url) as clock:
        yield War("a long war", domains=12, columns=12, rows=10, clock=clock)


def test_bots_play_a_year(war, long, record_property):
    weights, news = {}, {}
    for week in range(1, 53 if long else 13):
        war.play_week()
        if long and week in (1, *EARLY, *LATE):
            weights[week] = weigh(war, player=1)
            news[week] = Report.objects.filter(reader__serial=1, turn__gt=week - 4).count()
        if not long and week >= EARLY[0] and not lacking(war):
            break
    fought = Battle.objects.filter(ending="fought").count()
    record_property("weeks", week)
    record_property("battles", f"{Battle.objects.count()}, {fought} of them fought out")
    record_property("armies at the end", Army.objects.count())
    record_property("reports", Report.objects.count())
    record_property("logged changes", Edit.objects.count())
    record_property("deeds", war.done.total())
    record_property("men", ", ".join(f"{n} {what}" for what, n in war.ledger.totals().items()))
    assert lacking(war) == []
    if long:
        assert fought >= 150
        assert grown_in_the_year(weights, news, record_property) == []
    with undone():
        assert grown_with_a_longer_past(war) == {}
    for row in war.open_battles.filter(held=True):
        step_in(war.campaign, row.key, umpiring.hold, False)
    war.play_turn()
    war.ledger.audit(war.campaign)


def lacking(war):
    """What has yet to happen. The short form goes on until nothing has."""
    wanted = [do.__name__ for do, _rate in every_deed()]
    wanted += (f"asked to {ask}" for ask in (Ask.DEPLOY, Ask.ORDERS))
    few = Battle.objects.filter(ending="fought").count() < 8
    return [what for what in wanted if not war.done[what]] + ["8 battles"] * few


def grown_in_the_year(weights, news, record_property):
    """The pages that ask more of the database at the year's end than early in it.

    Some of a player's read his `news`, the last four weeks' reports, which new allies can double.
    """
    earlier, later = (median(news[week] for week in weeks) for weeks in (EARLY, LATE))
    record_property("the player's reports of four weeks", f"{earlier} early, {later} late")
    busier = {f"player: {page}": max(1, later / earlier) for page in ("map", "order", "chronicle")}

    def usual(page, weeks, measure):
        found = (weights[week][page] for week in weeks if page in weights[week])
        return median(getattr(weight, measure) for weight in found)

    grown = []
    for page in weights[1]:
        figures = {
            measure: [usual(page, weeks, measure) for weeks in ((1,), EARLY, LATE)]
            for measure in ("queries", "rows", "milliseconds")
        }
        told = (f"{a:.0f} / {b:.0f} / {c:.0f} {what}" for what, (a, b, c) in figures.items())
        record_property(f"{page} (weeks 1 / 6–8 / 50–52)", ", ".join(told))
        for measure in ("queries", "rows"):
            _first, early, late = figures[measure]
            most = early * MOST_GROWTH
            if measure == "rows":  # A page may list the turns, or fill a list that was short.
                most = most * busier.get(page, 1) + LATE[-1]
            if late > most:
                grown.append((page, measure))
    return grown


def grown_with_a_longer_past(war):
    """With the present left as it is, the counts must be exactly the same."""
    counts = []
    for _again in range(2):
        lengthen_the_past(war.campaign, player=1, copies=100)
        counts.append({page: (w.queries, w.rows) for page, w in weigh(war, 1).items()})
    shorter, longer = counts
    return {page: (was, longer[page]) for page, was in shorter.items() if was != longer[page]}


@pytest.mark.parametrize("slip", ["lost", "conjured", "changed sides", "in two places"])
def test_the_ledger_notices_one_man(slip):
    war = War("a short war", domains=2, columns=3, rows=2, clock=Clock())
    war.ledger.audit(war.campaign)
    ours, theirs = (Army.objects.filter(domain__serial=n).earliest("serial") for n in (1, 2))
    unit = ours.divisions[0]["units"][0]
    if slip == "in two places":
        theirs.staff.append(ours.leader)
    else:
        unit["men"] += 1 if slip == "conjured" else -1
    if slip == "changed sides":
        theirs.divisions[0]["units"].append(unit | {"serial": 2_999_999, "men": 1})
    ours.save()
    theirs.save()
    with pytest.raises(AssertionError, match=r"Mislaid: \{\(1, '.*'\): -?1\b|In two places"):
        war.ledger.audit(war.campaign)
