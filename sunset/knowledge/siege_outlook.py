"""How long things will take in a siege, as each side can work it out."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from armies.store import load_armies
from campaign import ledger
from rulebook.armies import Army, Unit
from rulebook.days import WEEK, weekday
from rulebook.realm import parties, siegecraft, walls
from rulebook.realm.costs import weekly_supplies
from rulebook.realm.sieges import Siege
from rulebook.realm.strongholds import Keep
from rulebook.terms import Task
from sunset.knowledge import reports
from sunset.knowledge.viewer import Viewer
from sunset.words import terms

Sent = Sequence[tuple[Army, tuple[Task, ...]]]
"""The viewer's armies that are at a stronghold or on their way, each with its tasks there."""

_FOOT = "human-light-infantry"
_YEAR_WEEKS = 52
"""A guess at the stores that runs past this has no upper end worth showing."""


@dataclass(frozen=True)
class Larder:
    """The stores, as the defenders know them. With no siege, those that one would find."""

    gp: int
    weekly_gp: int
    weeks: int | None
    """None if there is nobody to eat them."""
    hunger: str
    """The day on which it begins, under a blockade."""
    warning: int


@dataclass(frozen=True)
class Reckoning:
    """The besieger's guess at the stores, which rests on nothing that is inside."""

    men: str
    reported: bool
    """Otherwise the walls are taken to be fully manned."""
    weeks: str
    eaten: int


@dataclass(frozen=True)
class Trenches:
    """The besiegers' own figures. Forecasts count the viewer's armies that have arrived."""

    needed: int
    ordered: int
    shared: bool
    """With allies, whose armies are not counted here."""
    next_stretch: str
    needed_then: int
    mine_work: int
    mine_gp: int
    mine_ready: str
    minable: bool
    daily_shp: int
    daily_gp: int


def in_days(viewer: Viewer, days: int) -> str:
    """The last of that many days, counting the coming one."""
    span = ngettext("in %(count)s day", "in %(count)s days", days) % {"count": days}
    return f"{span} ({viewer.day_name(viewer.campaign.day + days - 1)})"


def larder(viewer: Viewer, keep: Keep, siege: Siege | None, own: Sequence[Army]) -> Larder:
    """In a siege, those who share the stores know how fast they go, whoever eats them."""
    rules, today = viewer.rules, viewer.campaign.day
    if siege and viewer.domain:
        own = parties.garrison(
            army for army in load_armies(viewer.campaign) if army.hex == keep.hex
        )
    cost = siegecraft.appetite((army for army in own if army.hex == keep.hex), rules)
    warning = 0 if siege else siegecraft.weeks_of_warning(keep, today)
    gp = siege.stores if siege else siegecraft.stores_for(keep, warning, rules)
    if not cost:
        return Larder(gp, 0, None, "", warning)
    days = WEEK - weekday(today) + WEEK * (gp // cost)
    hunger = in_days(viewer, days) if siege and siege.blockaded else ""
    return Larder(gp, cost, gp // cost, hunger, warning)


def reckoning(viewer: Viewer, keep: Keep, siege: Siege) -> Reckoning:
    rules, lord = viewer.rules, viewer.banners[keep.domain]
    fewest = most = walls.walls_of(keep, rules).places * rules.full_unit(_FOOT)
    there = (r for r in reports.recent(viewer) if r.exact and (r.at, r.domain) == (keep.hex, lord))
    if report := next(there, None):
        seen = reports.sighting(viewer, report.turn, report.key)
        fewest, most = max(1, seen.least_men), seen.most_men or seen.least_men

    def weeks(gp: int, men: int) -> int:
        return max(0, gp // max(1, weekly_supplies([Unit(0, _FOOT, men)], rules)) - siege.weeks)

    shortest = weeks(siegecraft.stores_for(keep, 0, rules), most)
    longest = weeks(siegecraft.most_stores(keep, rules), fewest)
    men = terms.span(fewest, most)
    lasting = terms.span(shortest, longest if longest <= _YEAR_WEEKS else None)
    return Reckoning(men, report is not None, lasting, siege.weeks)


def trenches(viewer: Viewer, keep: Keep, siege: Siege, sent: Sent) -> Trenches:
    rules, table = viewer.rules, viewer.rules.siege
    dug = siegecraft.stretches(siege, rules)

    def at_work(task: Task) -> list[Army]:
        return [army for army, tasks in sent if task in tasks and task in army.tasks]

    next_stretch = mine_ready = ""
    if at_work(Task.LINES) and dug < siegecraft.whole_circuit(keep, rules):
        left = (dug + 1) * table.blockade.stretch_gp - siege.line_work
        days = math.ceil(left / siegecraft.labour(at_work(Task.LINES), rules))
        next_stretch = in_days(viewer, days)
    if at_work(Task.MINE) and siegecraft.can_be_mined(keep) and walls.shp(keep, rules):
        days = math.ceil((table.mine.work_gp - siege.mine_work) / table.mine.daily_gp)
        mine_ready = in_days(viewer, max(1, days))
    shots = [siegecraft.volley(army, keep.works.material, rules) for army in at_work(Task.BOMBARD)]
    return Trenches(
        needed=siegecraft.blockade_needs(keep, dug, rules),
        ordered=_blockading(sent),
        shared=bool(siege.allies and viewer.domain),
        next_stretch=next_stretch,
        needed_then=siegecraft.blockade_needs(keep, dug + 1, rules),
        mine_work=siege.mine_work,
        mine_gp=table.mine.work_gp,
        mine_ready=mine_ready,
        minable=siegecraft.can_be_mined(keep),
        daily_shp=sum(shot.shp for shot in shots),
        daily_gp=sum(shot.gp for shot in shots) if walls.shp(keep, rules) else 0,
    )


def lacks(viewer: Viewer, known: Trenches | None, sent: Sent) -> Iterator[str]:
    """What the besieger's orders are short of. Before a siege he knows only the least."""
    needed = known.needed if known else viewer.rules.siege.blockade.least_units
    if 0 < (ordered := _blockading(sent)) < needed and not (known and known.shared):
        said = _(
            "Too few to blockade. Units needed: at least %(needed)s; ordered to it: %(ordered)s. "
            "Bring more, or dig siege lines."
        )
        yield said % {"needed": needed, "ordered": ordered}
    gunners = [army for army, tasks in sent if Task.BOMBARD in tasks]
    for army in gunners:
        if not army.engines:
            yield _("“%(army)s” has no siege engines to bombard with.") % {"army": army.name}
    if viewer.domain and viewer.campaign.switches.treasury and gunners:
        engines = viewer.rules.siege.engines
        every = sum(engines[kind].ammunition_gp * n for a in gunners for kind, n in a.engines)
        daily = known.daily_gp if known else every
        gold = max(0, ledger.balances(viewer.campaign).get(viewer.domain.serial, 0))
        if gold < daily * WEEK:
            sums = {"cost": terms.gold(daily), "missing": terms.gold(daily * WEEK - gold)}
            said = _(
                "Ammunition costs %(cost)s a day. Days that the treasury can pay for: %(days)s. "
                "For a whole week it is %(missing)s short."
            )
            yield said % {**sums, "days": gold // daily}


def _blockading(sent: Sent) -> int:
    return sum(len(army.units) for army, tasks in sent if Task.BLOCKADE in tasks)
