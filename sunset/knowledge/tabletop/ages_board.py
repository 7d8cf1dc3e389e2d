"""Both armies of a Three Ages game, at a glance."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.ages import rights
from rulebook.tabletop.ages.calling import tag, term, wing_name
from rulebook.tabletop.ages.corrections import formation, post_of
from rulebook.tabletop.ages.deeds import Deed, bar_to_deed
from rulebook.tabletop.ages.lists import Quality
from rulebook.tabletop.ages.naming import unit_name
from rulebook.tabletop.ages.state import (
    TURN,
    Army,
    Battle,
    Fate,
    Leader,
    Mark,
    Phase,
    Ref,
    Troop,
)
from rulebook.tabletop.hand import SIDES
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import said, word

_SHAPES = "●◐△↯"
_GONE = "✕"
_UNSHOWN = (Mark.FORMED, Mark.STRAINED)


@dataclass(frozen=True)
class Tile:
    key: str
    side: int
    tag: str
    name: str
    about: str
    """Its type, if its name is not that, and its quality, unless it is trained."""
    style: str
    shape: str
    step: str
    formation: str
    marks: list[str]
    due: str
    """What it has yet to do in this phase."""
    choosable: bool


@dataclass(frozen=True)
class CorpsView:
    name: str
    commander: str
    order: str
    confidence: str
    uneasy: bool
    leaderless: bool
    tiles: list[Tile]


@dataclass(frozen=True)
class ArmyView:
    side: int
    name: str
    age: str
    general: str
    points: int
    points_lost: int
    corps: list[CorpsView]


def key_of(ref: Ref) -> str:
    return f"{ref[0]}-{ref[1]}"


def armies(sitter: Sitter) -> list[ArmyView]:
    """His own first."""
    state = sitter.seen(Battle)
    sides = sorted(SIDES, key=lambda side: side != sitter.actor.side)
    return [_army(sitter, side, army) for side in sides if (army := state.armies[side])]


def tile(sitter: Sitter, troop: Troop) -> Tile:
    state, unit = sitter.seen(Battle), troop.unit
    about = [word("ages-kind", unit.kind)] if unit.name else []
    about += [word("ages-quality", unit.quality)] * (unit.quality is not Quality.TRAINED)
    step = [term("disorder", troop.disorder)] * troop.in_play
    step += [term("place", troop.place)] * (not troop.on_table)
    playing = state.phase in TURN
    return Tile(
        key=key_of(troop.ref),
        side=troop.side,
        tag=said(tag(troop)),
        name=said(unit_name(unit)),
        about=", ".join(about),
        style=troop.disorder.name.lower() if troop.in_play else "gone",
        shape=_SHAPES[troop.disorder] if troop.in_play else _GONE,
        step=", ".join(map(said, step)),
        formation=", ".join(map(said, formation(troop))) if troop.standing else "",
        marks=[word("ages-mark", code) for code in _marks(state, troop)] if playing else [],
        due=word("ages-mark", due) if playing and (due := _due(state, troop)) else "",
        choosable=sitter.actor.referee or troop.in_play or troop.volley is not None,
    )


def leader_text(leader: Leader, playing: bool) -> str:
    man = leader.commander
    parts = [man.name, word("ages-grade", man.grade), pgettext("ages", "hero") if man.hero else ""]
    text = ", ".join(filter(None, parts))
    if leader.fate is not Fate.SAFE:
        text += " — " + word("ages-post", post_of(leader) if playing else leader.fate)
    if playing and leader.deputy_due:
        text += ", " + _("deputy in turn %(turn)s") % {"turn": leader.deputy_due}
    return text


def _army(sitter: Sitter, side: int, army: Army) -> ArmyView:
    state = sitter.seen(Battle)
    playing = state.phase in TURN
    ordered = army.corps_in_play() if playing and state.phase is not Phase.ORDERS else {}
    corps = [
        CorpsView(
            said(wing_name(wing, index)),
            (pgettext("ages", "General") + ": ") * (index == army.generals_corps)
            + leader_text(wing.leader, playing),
            word("ages-order", wing.within_reach(wing.order)) if index in ordered else "",
            said(term("confidence", wing.confidence)),
            bool(wing.confidence),
            not wing.leader.present,
            [tile(sitter, troop) for troop in army.of_corps(index)],
        )
        for index, wing in enumerate(army.corps)
    ]
    age, general = word("ages-age", army.age), leader_text(army.general, playing)
    return ArmyView(side, army.name, age, general, army.points, army.points_lost, corps)


def _marks(state: Battle, troop: Troop) -> list[str]:
    if not troop.on_table:
        return []
    marks = [mark.value for mark in troop.marks if mark not in _UNSHOWN]
    if Mark.FOUGHT in troop.marks:
        marks = [mark for mark in marks if mark not in (Mark.CHARGED, Mark.FLANKED, Mark.SHOT_AT)]
    marks += ["locked"] * rights.locked(state, troop)
    return marks + ["pursuing"] * rights.pursuing(state, troop)


def _due(state: Battle, troop: Troop) -> str:
    if troop.volley is not None:
        return "shoots"
    if state.phase is Phase.MELEE and rights.seeks_melee(state, troop):
        return "fights"
    return "" if bar_to_deed(state, troop, Deed.RETURN) else "returns"
