"""The small war that the drills play again and again, and how it goes when nothing is wrong."""

from dataclasses import dataclass

from tests.battles.support import divisions
from tests.drills.faults import clerk
from tests.support import army, domain, scenario

STEPS = ("turn", "battle", "battles", "battle", "turn")
"""Armies meet in two battles, three time limits run out, and the next turn winds the battles up."""


def begin(rig):
    """A new copy's slug."""

    def force(name, hex, *route):
        chiefs = (f"{name} {n}" for n in "ABC")
        return army(name, hex, *divisions(*chiefs), stance="offensive", route=list(route))

    west = (
        force("Host", "0505", "0705"),
        force("Levy", "0509", "0709"),
        force("Far", "0101", "2401"),
    )
    east = force("Дружина", "0705"), force("Дозор", "0709")
    slug = rig.new_slug()
    sides = domain("West", "west", *west), domain("East", "east", *east)
    rig.ask(clerk.found, scenario(*sides, slug=slug))
    return slug


def play(rig, slugs, steps=STEPS):
    for step in steps:
        for slug in slugs:
            rig.ask(clerk.fall_due, slug, step)
        for slug in slugs:
            rig.wait(clerk.settled, slug)


@dataclass
class Undisturbed:
    statements: list[int]
    """How many each step runs."""
    outcomes: list[dict]
    """After each step."""


def undisturbed(rig):
    slug, run = begin(rig), Undisturbed([], [])
    for step in STEPS:
        play(rig, [slug], [step])
        run.statements.append(rig.statements(slug))
        run.outcomes.append(rig.ask(clerk.outcome, slug))
    end = run.outcomes[-1]
    assert [battle["stage"] for battle in end["battles"]] == ["published"] * 2
    assert [end["queued"][name, "", "turn-played"] for name in ("gm", "west", "east")] == [2] * 3
    return run
