"""Renaming, splitting, merging and reorganising stored armies.

`engaged` gives the serials of the armies that are in a battle, and is asked under the lock.
The functions that can upset the marching order return the divisions whose roles they changed.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from armies.command import Command, in_command
from armies.store import remove_armies
from campaign.locking import Act
from campaign.models import Campaign
from rulebook import organisation
from rulebook.armies import Army, Division, Officer
from rulebook.names import clean_name
from rulebook.organisation import Posting, changed_roles
from rulebook.refusal import Refusal

Engaged = Callable[[Campaign], Collection[int]]

NEW_DIVISION = 0
"""Stands in postings and moves for a division that has no serial yet."""

MAX_OFFICERS = 200


def rename_army(act: Act, serial: int, name: str) -> None:
    with in_command(act) as command:
        army = command.army(serial)
        renamed = replace(army, name=command.free_name(name, keeper=army))
        command.remake("renamed", [army], [renamed], other=army.name)


def split_army(
    act: Act, serial: int, units: Collection[int], name: str, leader: int, engaged: Engaged
) -> list[Division]:
    with in_command(act) as command:
        army = free_army(command, serial, engaged)
        name, rules = command.free_name(name), command.campaign.rules
        kept, new = organisation.split(army, units, name, leader, command.new_serial, rules)
        command.remake("split", [army], [kept, new], other=new.name)
        return changed_roles([army], [kept, new])


def merge_armies(
    act: Act, serial: int, other_serial: int, leader: int, engaged: Engaged
) -> list[Division]:
    with in_command(act) as command:
        army, other = free_army(command, serial, engaged), free_army(command, other_serial, engaged)
        merged = organisation.merge(army, other, leader, command.campaign.rules)
        remove_armies(command.campaign, [other.serial])
        command.remake("merged", [army, other], [merged], other=other.name)
        return changed_roles([army, other], [merged])


def reorganise_army(
    act: Act,
    serial: int,
    postings: Sequence[Posting],
    moves: Mapping[int, int],
    leader: int,
    engaged: Engaged,
) -> list[Division]:
    with in_command(act) as command:
        army, busy = free_army(command, serial, engaged), engaged(command.campaign)
        others = [
            other
            for other in command.armies
            if other.hex == army.hex
            and other is not army
            and other.serial not in busy
            and not organisation.are_parted(army, other)
        ]
        known = {NEW_DIVISION, *(division.serial for division in army.divisions)}
        if any(posting.serial not in known for posting in postings):
            raise Refusal("no-such-division")
        fresh = command.new_serial()
        postings = [
            Posting(posting.serial or fresh, clean_name(posting.name), posting.commander)
            for posting in postings
            if posting.serial != NEW_DIVISION or NEW_DIVISION in moves.values()
        ]
        moves = {unit: division or fresh for unit, division in moves.items()}
        rules = command.campaign.rules
        changed = organisation.reorganise(army, others, postings, moves, leader, rules)
        command.remake("reorganised", [command.army(each.serial) for each in changed], changed)
        return changed_roles([army, *others], changed)


def add_officer(
    act: Act, serial: int, name: str, leadership: int, strategy: int, morale: int
) -> None:
    """For the GM alone. The officer rides with the army until he is given a post."""
    with in_command(act) as command:
        army = command.army(serial)
        if len(army.officers) >= MAX_OFFICERS:
            raise Refusal("too-many-officers", most=MAX_OFFICERS)
        officer = Officer(command.new_serial(), clean_name(name), leadership, strategy, morale)
        changed = replace(army, staff=(*army.staff, officer))
        command.remake("officer-added", [army], [changed], name=officer.name)


def waive_limit(act: Act, serial: int, waived: bool) -> None:
    """For the GM alone: let the army have more divisions than its leader's leadership."""
    with in_command(act) as command:
        army, code = command.army(serial), "limit-waived" if waived else "limit-restored"
        command.remake(code, [army], [replace(army, limit_waived=waived)])


def free_army(command: Command, serial: int, engaged: Engaged) -> Army:
    army = command.army(serial)
    if serial in engaged(command.campaign):
        raise Refusal("in-battle", army=army.name)
    return army
