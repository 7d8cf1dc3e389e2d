"""The odds of a battle that has not happened. A player's enemy is only ever his own guess."""

from collections import Counter
from dataclasses import dataclass, replace

from rulebook.armies import Army, Battery, Officer
from rulebook.battle.guess import guessed_army
from rulebook.battle.odds import odds
from rulebook.battle.setup import set_up, staged, stormed
from rulebook.plans import Plan
from rulebook.refusal import Refusal
from rulebook.sites import Depths, Walls
from rulebook.terms import BattleType
from sunset.knowledge import reports
from sunset.knowledge.armies import own_army
from sunset.knowledge.viewer import Viewer

RUNS = 1000
EFFORT = 5_000_000
MAX_UNITS = 120
UNKNOWN_TROOPS = "human-heavy-infantry"


@dataclass(frozen=True)
class Guess:
    troops: tuple[tuple[str, int], ...]
    """Each type with its number of full units."""
    divisions: int
    leader: Officer
    engines: tuple[Battery, ...] = ()


@dataclass(frozen=True)
class Supposing:
    army: str
    enemy: str | Guess
    """The key of another army that the viewer knows whole, or a guess."""
    type: BattleType | Walls | Depths
    """The type of a battle in the open, or else its ground as the viewer supposes it."""
    foremost: bool
    """Ours is the aware or the offensive side."""
    terrain: str
    plan: Plan


@dataclass(frozen=True)
class Prospect:
    wins: int
    men: int
    mean_loss: int
    low_loss: int
    high_loss: int
    """Eight battles in ten cost between the two."""


@dataclass(frozen=True)
class Outlook:
    runs: int
    ours: Prospect
    theirs: Prospect
    draws: int
    mean_rounds: float

    @property
    def cut_short(self) -> bool:
        return self.runs < RUNS


def first_guess(viewer: Viewer, turn: int | None = None, report_key: str = "") -> Guess:
    """What one of the viewer's reports says, with common foot wherever it is silent."""
    rules = viewer.rules
    leader = Officer.deputy(0, rules)
    if turn is None:
        return Guess(((UNKNOWN_TROOPS, leader.leadership),), 1, leader)
    seen = reports.sighting(viewer, turn, report_key)
    troops = Counter(unit.type or UNKNOWN_TROOPS for division in seen.units for unit in division)
    if not troops:
        men = (seen.least_men + (seen.most_men or seen.least_men)) // 2
        units = men // rules.full_unit(UNKNOWN_TROOPS)
        if seen.divisions:  # No more than its commanders could bring to bear.
            units = min(max(seen.divisions, units), seen.divisions * leader.leadership)
        troops[UNKNOWN_TROOPS] = min(MAX_UNITS, max(1, units))
    divisions = seen.divisions or -(-troops.total() // leader.leadership)
    return Guess(
        tuple(troops.most_common()), min(divisions, rules.officers.leadership.most), leader
    )


def outlook(viewer: Viewer, supposed: Supposing) -> Outlook:
    rules = viewer.rules
    ours, theirs = (
        replace(own_army(viewer, supposed.army), plan=supposed.plan),
        _enemy(viewer, supposed),
    )
    if ours.serial == theirs.serial:
        raise Refusal("odds-same-army")
    if max(len(ours.units), len(theirs.units)) > MAX_UNITS:
        raise Refusal("odds-too-large", most=MAX_UNITS)
    pair = (ours, theirs) if supposed.foremost else (theirs, ours)
    match supposed.type:
        case Walls() as walls:
            meeting = stormed([pair[0]], [pair[1]], rules, walls=walls)
        case Depths() as depths:
            meeting = stormed([pair[0]], [pair[1]], rules, depths=depths)
        case kind:
            meeting = staged([pair[0]], [pair[1]], kind, rules)
    setup = set_up(meeting, {army.serial: army for army in pair}, supposed.terrain, rules)
    # A fixed seed: asking again gives the same figures, and they tell nothing of the real dice.
    found = odds(setup, [army.plan for army in pair], rules, "what if", RUNS, EFFORT)
    runs, prospects = found.runs, []
    for army, wins, lost in zip(pair, found.wins, map(sorted, found.men_lost), strict=True):
        tenth = runs // 10
        prospects.append(
            Prospect(wins, army.men, round(sum(lost) / runs), lost[tenth], lost[-tenth - 1])
        )
    first, second = prospects if supposed.foremost else prospects[::-1]
    return Outlook(runs, first, second, found.draws, sum(found.rounds) / runs)


def _enemy(viewer: Viewer, supposed: Supposing) -> Army:
    guess, rules = supposed.enemy, viewer.rules
    if isinstance(guess, str):
        return own_army(viewer, guess)
    units = [(kind, rules.full_unit(kind)) for kind, count in guess.troops for _ in range(count)]
    if not units:
        raise Refusal("odds-no-enemy")
    return replace(guessed_army(units, guess.divisions, guess.leader, rules), engines=guess.engines)
