"""Finding a unit or a corps that an action names, and naming it in the log."""

from collections.abc import Iterable
from enum import Enum

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.naming import unit_name
from rulebook.tabletop.ages.state import Battle, Leader, Phase, Ref, Troop, Wing
from rulebook.tabletop.log import Particular, Term, side_name


def term(kind: str, member: Enum) -> Term:
    """A step of a ladder goes by its name."""
    code = member.value if isinstance(member.value, str) else member.name.lower()
    return Term(f"ages-{kind}", code)


def tag(troop: Troop) -> Term:
    """Its side's letter and its number: R3."""
    return Term("ages-tag", f"{troop.side}-{troop.number}")


def called(troop: Troop) -> Particular:
    return tag(troop), unit_name(troop.unit)


def wing_name(wing: Wing, index: int) -> tuple[str | int | Term, ...]:
    return (wing.name,) if wing.name else (Term("ages-unnamed", "corps"), index + 1)


def command_name(state: Battle, side: int, corps: int | None) -> Particular:
    """A corps with its side, or with None the whole army."""
    army = state.army(side)
    own = (army.name,) if corps is None else wing_name(army.corps[corps], corps)
    return side_name(side), "·", *own


def find(state: Battle, ref: Ref) -> Troop:
    found = next((troop for troop in state.troops if troop.ref == ref), None)
    if found is None:
        raise Refusal("ages-no-such-unit")
    return found


def find_all(state: Battle, refs: Iterable[Ref]) -> list[Troop]:
    """Each once, in the order of their numbers."""
    found = [find(state, ref) for ref in sorted(set(refs))]
    if not found:
        raise Refusal("ages-choose-units")
    return found


def find_wing(state: Battle, side: int, corps: int) -> Wing:
    army = state.armies[side]
    if army is None or not 0 <= corps < len(army.corps):
        raise Refusal("ages-no-such-unit")
    return army.corps[corps]


def find_leader(state: Battle, side: int, corps: int | None) -> Leader:
    """With None, the general."""
    wing = find_wing(state, side, corps or 0)
    return state.army(side).general if corps is None else wing.leader


def out_of_phase(state: Battle, *phases: Phase) -> Refusal | None:
    if state.phase in phases:
        return None
    return Refusal("ages-wrong-phase", phase=term("phase", state.phase))


def forbid(refusal: Refusal | None) -> None:
    if refusal:
        raise refusal
