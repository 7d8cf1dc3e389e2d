"""Passing siege engines to another of a domain's armies, or abandoning them."""

from collections.abc import Iterable, Mapping

from armies.command import in_command
from armies.organisation import Engaged, free_army
from campaign.locking import Act
from rulebook.armies import Army, Battery
from rulebook.realm.trains import gaining, losing
from rulebook.refusal import Refusal


def tally(batteries: Iterable[Battery]) -> str:
    """For a form to say what it showed, so that sending it twice moves the engines once."""
    return " ".join(f"{kind}:{count}" for kind, count in batteries)


def can_pass(army: Army, other: Army) -> bool:
    """Engines do not go through a stronghold's gate without an army."""
    ours, theirs = ((each.domain, each.hex, each.quarters) for each in (army, other))
    return army.serial != other.serial and ours == theirs


def part_with_engines(
    act: Act, serial: int, seen: str, counts: Mapping[str, int], to: int | None, engaged: Engaged
) -> None:
    """With no army to go `to`, they are abandoned."""
    with in_command(act) as command:
        army = free_army(command, serial, engaged)
        if tally(army.engines) != seen:
            raise Refusal("changed-meanwhile")
        if not any(counts.values()):
            raise Refusal("choose-engines")
        kept = losing(army, counts)
        if to is None:
            command.remake("engines-abandoned", [army], [kept])
            return
        other = free_army(command, to, engaged)
        if not can_pass(army, other):
            raise Refusal("engines-out-of-reach")
        now = [kept, gaining(other, counts)]
        command.remake("engines-passed", [army, other], now, other=other.name)
