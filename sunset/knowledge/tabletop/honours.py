"""The characters at a table: what they brought, what they may be given, and what they were."""

from collections import defaultdict
from dataclasses import dataclass

from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.awards import Proof, bar, bar_to_repeating, man_of, proof
from rulebook.tabletop.shturm.honours import Brought, Ground, Honour
from rulebook.tabletop.shturm.lists import OFFICERS, Man
from rulebook.tabletop.shturm.names import names
from rulebook.tabletop.shturm.state import Fight, Health
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import said, word
from tabletop import honours


@dataclass(frozen=True)
class Fielded:
    side: int
    man: Man
    health: Health
    brought: Brought

    @property
    def place(self) -> str:
        return f"{self.side}-{self.man.serial}"


@dataclass(frozen=True)
class Merit:
    ground: Ground
    proof: Proof


@dataclass(frozen=True)
class Candidate:
    who: Fielded
    given: list[Honour]
    """At this table."""
    bar: str
    """Why he can have no award at all."""
    suggested: list[Merit]
    """Those that the record shows, wholly or in part."""
    others: list[Merit]
    closed: list[str]
    """Why the remaining grounds are closed to him."""


def fielded(sitter: Sitter) -> list[Fielded]:
    """An enemy's are seen once both companies are on the field."""
    return [
        Fielded(side, man_of(force, each.serial), force.soldier(each.serial).health, each)
        for side, force in zip(SIDES, sitter.seen(Fight).forces, strict=True)
        for each in force.characters
    ]


def candidates(sitter: Sitter) -> list[Candidate]:
    """Of awards from other tables, only the referee learns anything: which bonuses are taken."""
    state, everyone = sitter.seen(Fight), fielded(sitter)
    rows = honours.awards().filter(character__key__in=[each.man.character for each in everyone])
    rows = rows.select_related("character", "step").defer("step__before")
    held, given = defaultdict(list), defaultdict(list)
    for row in rows:
        key, honour = row.character.key, honours.honour_of(row)
        if row.step and row.step.table_id == sitter.table.pk:
            given[key].append(honour)
        held[key].append(honour)
    found = []
    for who in everyone:
        here = given[who.man.character]
        known = held[who.man.character] if sitter.actor.referee else [*who.brought.honours, *here]
        found.append(_candidate(state, who, known, here))
    return found


def own_sides(sitter: Sitter) -> list[int]:
    """Those whose men he may make his characters. A neutral referee's have no player."""
    played = set(sitter.table.seats.values_list("side", flat=True))
    return [side for side in sitter.sides if side == sitter.actor.side or side not in played]


def unnamed(sitter: Sitter) -> list[tuple[str, str]]:
    """The places and names of his survivors who are not characters yet, the officers first."""
    found = []
    for side in own_sides(sitter):
        force = sitter.seen(Fight).forces[side]
        called = names(force.company)
        for man in force.company.men():
            if not man.character and force.soldier(man.serial).alive:
                name = said(called[man.serial])
                label = f"{word('side', side)}: {name}" if len(sitter.sides) > 1 else name
                found.append((man.rank not in OFFICERS, f"{side}-{man.serial}", label))
    return [(place, label) for _rank, place, label in sorted(found, key=lambda each: each[0])]


def _candidate(state: Fight, who: Fielded, held: list[Honour], given: list[Honour]) -> Candidate:
    if refusal := bar(state, who.side, who.man, None):
        return Candidate(who, given, explain(refusal), [], [], [])
    merits, closed = [], []
    for ground in Ground:
        repeat = bar_to_repeating(who.man.name, ground, held)
        if refusal := bar(state, who.side, who.man, ground) or repeat:
            closed.append(explain(refusal))
        else:
            merits.append(Merit(ground, proof(state.forces[who.side], who.man.serial, ground)))
    suggested = [
        each for kind in (Proof.WHOLE, Proof.PART) for each in merits if each.proof is kind
    ]
    others = [each for each in merits if each.proof is Proof.NONE]
    return Candidate(who, given, "", suggested, others, list(dict.fromkeys(closed)))
