"""The order of play: the one front door for a turn."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from rulebook import events, marching
from rulebook.board import Board, Stray
from rulebook.days import days_of_turn, is_saturday
from rulebook.dice import Dice
from rulebook.encounters import Encounters
from rulebook.initiative import roll_initiative
from rulebook.meetings import Meeting
from rulebook.realm import payday, recruits
from rulebook.realm.descents import descend
from rulebook.realm.invasions import tell_of_invasions
from rulebook.realm.loyalty import check_loyalty
from rulebook.realm.money import Entry
from rulebook.realm.occupation import occupy
from rulebook.realm.pillage import pillage
from rulebook.realm.prisoners import as_of
from rulebook.realm.siege_days import SiegeDays
from rulebook.realm.supply import check_supply, end_hunger, is_shut_in
from rulebook.reports import Report, alarms
from rulebook.scouting import weekly_pairs
from rulebook.state import State
from rulebook.tables import Rules
from rulebook.terms import TurnPace
from rulebook.wounded import destination, rejoin


@dataclass(frozen=True)
class Outcome:
    state: State
    events: tuple[events.Event, ...]
    new_reports: tuple[Report, ...]
    new_battles: tuple[Meeting, ...]
    entries: tuple[Entry, ...] = ()
    strays: tuple[Stray, ...] = ()


def play_turn(state: State, pace: TurnPace, rules: Rules, dice: Dice) -> Outcome:
    """Play one turn. The same arguments always give the same outcome."""
    board = Board(state, rules, dice)
    board.events += [
        events.Noted(state.day, army.domain, army.named, army.order.note)
        for army in state.armies
        if army.order.note
    ]
    sieges = SiegeDays(board)
    sieges.open_turn()
    end_hunger(board)
    for day in days_of_turn(state.day, pace):
        board.day = day
        _play_day(board, sieges)
        end_hunger(board)
    sieges.close_turn()
    _muster(board)
    after = replace(
        state,
        day=board.day + 1,
        armies=tuple(board.armies.values()),
        battles=tuple(board.battles),
        reports=(*state.reports, *board.new_reports),
        wounded=tuple(board.wounded),
        favours=board.favours,
        planted=board.planted,
        realm=board.realm.frozen(board.purses.balances),
    )
    new_battles = after.battles[len(state.battles) :]
    return Outcome(
        state=after,
        events=_with_latecomers(board),
        new_reports=tuple(board.new_reports),
        new_battles=new_battles,
        entries=tuple(board.purses.entries),
        strays=tuple(board.strays),
    )


def _play_day(board: Board, sieges: SiegeDays) -> None:
    _heal(board)
    recruits.arrive(board)
    encounters = Encounters(board)
    sieges.before_march(encounters)
    _march_all(board, encounters)
    sieges.after_march(encounters)
    descend(board, encounters)
    pillage(board)
    tell_of_invasions(board)
    occupy(board)
    if is_saturday(board.day):
        payday.pay(board)
        check_supply(board)
        sieges.end_week()
        check_loyalty(board)
        _scout(board)
        encounters.stand()
        _halt_on_sightings(board)


def _heal(board: Board) -> None:
    """The wounded who are fit again rejoin. They wait while their army is in a battle or hungry."""
    returned: Counter[int] = Counter()
    for wounded in [each for each in board.wounded if each.day <= board.day]:
        army = destination(wounded, board.armies.values())
        if army is None or not (army.serial in board.in_battle or army.hungry):
            army = rejoin(wounded, army, board.rules)
            board.put(army)
            board.wounded.remove(wounded)
            returned[army.serial] += wounded.unit.men
    for serial, men in returned.items():
        army = board.armies[serial]
        board.events.append(events.Healed(board.day, army.domain, army.named, army.hex, men))


def _march_all(board: Board, encounters: Encounters) -> None:
    ready = [
        army
        for army in board.armies.values()
        if not board.is_stopped(army.serial)
        and marching.marches_on(army, board.day, board.rules)
        and not is_shut_in(army, board.realm.sieges)
    ]
    rolls = roll_initiative(ready, board.day, board.rules, board.dice)
    if rolls:
        board.events.append(events.InitiativeRolled(board.day, tuple(rolls)))
    resting = set(board.armies)
    for roll in rolls:
        if not board.is_stopped(roll.army):  # An enemy who moved first may have caught it.
            resting.remove(roll.army)
            _march(board, encounters, roll.army)
    for serial in resting:
        board.put(marching.rest(board.armies[serial], board.rules))


def _march(board: Board, encounters: Encounters, serial: int) -> None:
    before, day = board.armies[serial], board.day
    board.put(marching.set_out(before, day, board.rules, board.weather))
    first_event, path = len(board.events), []
    while not board.is_stopped(serial):
        army = marching.step(board.armies[serial], day, board.land, board.rules)
        if army is None:
            break
        board.put(army)
        path.append(army.hex)
        encounters.enter(army)
    domain, name = before.domain, before.named
    marched = events.Marched(day, domain, name, before.hex, tuple(path), before.pace)
    board.events.insert(first_event, marched)
    if not board.armies[serial].order.route and serial not in board.in_battle:
        board.events.append(events.Arrived(day, domain, name, path[-1]))


def _scout(board: Board) -> None:
    for observer, target in weekly_pairs(board.above_ground(), board.rules, board.treaties):
        who = (observer.domain, *observer.region, target.domain, *target.region)
        stream = board.dice.stream(board.day, "weekly", *who)
        roll = board.roll(observer, target, stream)
        board.record_roll("weekly", observer, target, roll, stream, tell=True)
    for report in board.planted:
        board.deliver(as_of(board.day, report, board.rules))
    board.planted = ()


def _halt_on_sightings(board: Board) -> None:
    for army in list(board.armies.values()):
        order = army.order
        if not order.halt_on_sighting or order.halted or army.serial in board.in_battle:
            continue
        sightings = (report.sighting for report in board.reports[army.domain])
        if any(seen.day == board.day and alarms(seen, army, board.rules) for seen in sightings):
            board.put(replace(army, order=replace(order, halted=True)))
            halted = events.HaltedOnSighting(board.day, army.domain, army.named, army.hex)
            board.events.append(halted)


def _muster(board: Board) -> None:
    by_domain = defaultdict(list)
    for army in (board.gone | board.armies).values():
        in_battle, men = army.serial in board.in_battle, army.men * (army.serial in board.armies)
        position = events.Position(army.named, army.hex, army.stance, men, in_battle)
        by_domain[army.domain].append(position)
    for domain, positions in by_domain.items():
        board.events.append(events.Mustered(board.day, domain, tuple(positions)))


def _with_latecomers(board: Board) -> tuple[events.Event, ...]:
    """The events, with each battle's sides as they stood at the end of its day."""
    final = {battle.identity: battle for battle in board.battles}
    return tuple(
        replace(event, meeting=final[event.meeting.identity])
        if isinstance(event, events.Met) and event.meeting.is_battle
        else event
        for event in board.events
    )
