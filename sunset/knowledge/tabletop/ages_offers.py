"""What can be done with the units that one person has tapped, and why the rest cannot."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import permutations

from django.utils.translation import pgettext

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.calling import command_name, find_leader
from rulebook.tabletop.ages.combat import save_cast
from rulebook.tabletop.ages.corrections import CORRECTABLE
from rulebook.tabletop.ages.deeds import (
    IN_ANY_PHASE,
    Deed,
    bar_to_deed,
    concerns,
    move_parts,
    shooter_row,
)
from rulebook.tabletop.ages.kinds import Trait, can_shoot, traits
from rulebook.tabletop.ages.melee import bar_to_melee, blow_cast, melee_ticks
from rulebook.tabletop.ages.movement import zone_cast
from rulebook.tabletop.ages.omens import bar_to_omen
from rulebook.tabletop.ages.pursuit import bar_to_catching
from rulebook.tabletop.ages.shooting import bar_to_shot, shooting_ticks, shot_cast
from rulebook.tabletop.ages.state import TURN, Battle, Phase, Troop
from sunset.knowledge.tabletop.ages_board import Tile, key_of, tile
from sunset.knowledge.tabletop.ages_now import OmenView, omen_view
from sunset.knowledge.tabletop.ages_shares import Share, figures, share
from sunset.knowledge.tabletop.log import Figure, basis_figure
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import said, word


@dataclass(frozen=True)
class Profile:
    tile: Tile
    traits: str
    figures: list[Figure]


@dataclass(frozen=True)
class Combat:
    units: list[str]
    """The shooters, or all who fight."""
    target: str
    shares: list[Share]


@dataclass(frozen=True)
class DeedView:
    code: str
    figures: list[Figure]
    shut: str


@dataclass(frozen=True)
class Offers:
    units: list[Profile]
    combats: list[Combat]
    no_combat: str
    """Why these units cannot shoot or fight, in a phase for that."""
    catch: tuple[str, str] | None
    deeds: list[DeedView]
    shut: list[DeedView]
    omens: list[tuple[int, OmenView]]
    commanders: list[tuple[int | None, str]]
    """The corps, or None for the army, whose commander he may give up as lost."""
    correctable: bool


def chosen(state: Battle, keys: Collection[str]) -> list[Troop]:
    return [troop for troop in state.troops if key_of(troop.ref) in keys]


def offers(sitter: Sitter, keys: Collection[str]) -> Offers:
    state = sitter.seen(Battle)
    troops = chosen(state, keys)
    sides = sitter.sides if troops and state.phase in TURN and not sitter.table.closed else []
    combats, bar = _combats(sitter, troops, sides)
    own = bool(sides) and all(troop.side in sides for troop in troops)
    one_side = len({troop.side for troop in troops}) == 1
    deeds = _deeds(sitter, troops) if own and (one_side or state.phase is Phase.MOVEMENT) else []
    only = troops[0] if len(troops) == 1 else None
    catches = [
        (key_of(pursuer.ref), key_of(router.ref))
        for pursuer, router in permutations(troops if len(troops) == 2 else [], 2)
        if pursuer.side in sides and not bar_to_catching(state, pursuer, router)
    ]
    referee = sitter.actor.referee and not sitter.table.closed
    return Offers(
        units=[_profile(sitter, troop) for troop in troops],
        combats=combats,
        no_combat=explain(bar) if bar and not combats and not catches else "",
        catch=catches[0] if catches else None,
        deeds=[deed for deed in deeds if not deed.shut],
        shut=[deed for deed in deeds if deed.shut],
        omens=[
            (side, view)
            for side in sides
            if only and not bar_to_omen(state, side, only, sitter.book)
            if (view := omen_view(sitter, state.army(side))) and view.on_a_unit
        ],
        commanders=_commanders(state, only) if only and own else [],
        correctable=bool(only) and referee and state.phase in CORRECTABLE,
    )


def _profile(sitter: Sitter, troop: Troop) -> Profile:
    labels = (pgettext("ages", "Move, cm"), pgettext("ages", "more in column"))
    parts = list(zip(labels, move_parts(troop, sitter.book), strict=False))
    if can_shoot(troop.unit):
        parts.append(
            (pgettext("ages", "Range, cm"), sitter.book.basis(f"range.{shooter_row(troop)}"))
        )
    gear = [trait for trait in traits(troop.unit) if trait not in (Trait.RAW, Trait.VETERAN)]
    return Profile(
        tile(sitter, troop),
        ", ".join(word("ages-trait", trait) for trait in gear),
        [Figure(label, basis.value, basis.source) for label, basis in parts],
    )


def _combats(
    sitter: Sitter, troops: list[Troop], sides: list[int]
) -> tuple[list[Combat], Refusal | None]:
    state = sitter.seen(Battle)
    if sides and state.phase is Phase.MELEE:
        bar = bar_to_melee(state, troops)
        return [] if bar else [_melee(sitter, troops)], bar
    found, bars = [], []
    for side in sides if state.phase is Phase.SHOOTING else []:
        shooters = [troop for troop in troops if troop.side == side]
        targets = [troop for troop in troops if troop.side != side]
        if bar := bar_to_shot(state, shooters, targets):
            bars.append(bar)
        else:
            found.append(_shot(sitter, shooters, targets[0]))
    vague = ("ages-one-target", "ages-cannot-shoot")
    return found, min(bars, key=lambda bar: [bar.code == code for code in vague], default=None)


def _shot(sitter: Sitter, shooters: list[Troop], target: Troop) -> Combat:
    book, ticks = sitter.book, shooting_ticks(shooters, target)
    shares = [share(sitter, t, "shooting", ticks[t.ref], shot_cast(t, (), book)) for t in shooters]
    save = save_cast(target, 1, (), True, book)
    shares.append(share(sitter, target, "shooting", ticks[target.ref], None, save))
    return Combat([key_of(troop.ref) for troop in shooters], key_of(target.ref), shares)


def _melee(sitter: Sitter, troops: list[Troop]) -> Combat:
    state, book = sitter.seen(Battle), sitter.book
    ticks, shares = melee_ticks(state, troops), []
    for troop in troops:
        blow = None if troop.routing else blow_cast(state, troop, (), book)
        save = save_cast(troop, 1, (), False, book)
        shares.append(share(sitter, troop, "melee", ticks[troop.ref], blow, save))
    return Combat([key_of(troop.ref) for troop in troops], "", shares)


def _deeds(sitter: Sitter, troops: list[Troop]) -> list[DeedView]:
    state, found = sitter.seen(Battle), []
    for deed in Deed if state.phase is Phase.MOVEMENT else IN_ANY_PHASE:
        if any(concerns(state, troop, deed) for troop in troops):
            bar = next(filter(None, (bar_to_deed(state, troop, deed) for troop in troops)), None)
            shown = _costs(sitter, troops, deed)
            found.append(DeedView(deed.value, shown, explain(bar) if bar else ""))
    return found


def _costs(sitter: Sitter, troops: list[Troop], deed: Deed) -> list[Figure]:
    if deed in (Deed.CHARGE, Deed.PASS):
        casts = (zone_cast(troop, sitter.book) for troop in troops)
        return list(dict.fromkeys(figure for cast in casts for figure in figures(cast)))
    if deed in (Deed.MANOEUVRE, Deed.BREAK_OFF):
        return [basis_figure(sitter.book.basis(f"disorder.{deed}"))]
    return []


def _commanders(state: Battle, troop: Troop) -> list[tuple[int | None, str]]:
    return [
        (corps, said(command_name(state, troop.side, corps)))
        for corps in (troop.corps, None)
        if find_leader(state, troop.side, corps).present
    ]
