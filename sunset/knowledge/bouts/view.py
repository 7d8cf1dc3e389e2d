"""A fight as one viewer's page shows it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.forays.arena import Arena
from rulebook.forays.bout import Bout
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, Place
from rulebook.forays.log import AnyEntry, Ended
from rulebook.forays.setup import Setup
from sunset.knowledge.bouts.choices import Prompt, prompt
from sunset.knowledge.bouts.field import Field, as_left, field
from sunset.knowledge.bouts.story import Line, Round, ending, story
from sunset.knowledge.bouts.witness import Witness
from sunset.knowledge.viewer import Viewer
from sunset.words.kit import dice_text
from sunset.words.topics.forays import REACHES

MOST_RECENT = 8
"""Lines at the top of the page."""


@dataclass(frozen=True)
class Told:
    field: Field
    rounds: tuple[Round, ...]
    ending: str
    """Empty until it is over."""


@dataclass(frozen=True)
class Turn:
    """A band's place in this round's order."""

    name: str
    face: int
    near: bool
    state: str
    """`past`, `now` or `next`."""


@dataclass(frozen=True)
class OwnBand:
    number: int
    name: str
    near: bool
    kit: str
    by_hand: bool
    can_choose: bool
    """Its morale holds."""


@dataclass(frozen=True)
class Corrections:
    """What the GM chooses among. Of a group's men who are alike, only the first is listed."""

    men: tuple[tuple[int, str], ...]
    places: tuple[tuple[Place, str], ...]
    sides: tuple[str, ...]
    initiative_die: int


@dataclass(frozen=True)
class Live:
    told: Told
    round: int
    last_round: int
    order: tuple[Turn, ...]
    recent: tuple[Line, ...]
    """From the viewer's last action on."""
    has_acted: bool
    """If not, `recent` is from the start."""
    skipped: int
    """Lines since then that `recent` has no room for."""
    awaited: str
    prompt: Prompt | None
    for_player: str
    """The domain whose choice the GM is shown, if it is one's."""
    bands: tuple[OwnBand, ...]
    can_undo: bool
    corrections: Corrections | None

    @property
    def in_hand(self) -> int:
        return sum(band.by_hand and band.can_choose for band in self.bands)


def told(
    viewer: Viewer,
    setup: Setup,
    log: Sequence[AnyEntry],
    veiled: bool = False,
    side: int | None = None,
) -> Told:
    """For `{% include "bouts/finished.html" with fight=... %}`, on a page with `css/bout.css`.
    `veiled` and `side` are a `Witness`'s."""
    eyes = Witness(viewer, setup, veiled, side)
    end = next((entry for entry in log if isinstance(entry, Ended)), None)
    return Told(
        field(eyes, as_left(setup, log)), story(eyes, log), ending(eyes, end) if end else ""
    )


def live(viewer: Viewer, bout: Bout, veiled: bool = False, side: int | None = None) -> Live:
    eyes, fray, band = Witness(viewer, bout.setup, veiled, side), bout.fray, bout.waits_for
    arena, by_hand = fray.arena, bout.play.by_hand
    rounds = story(eyes, arena.log)
    own = [n for n in eyes.own if n in by_hand] or eyes.own
    recent = _since(rounds, own)
    shown = recent if len(recent) <= MOST_RECENT else [recent[0], *recent[1 - MOST_RECENT :]]
    banner = eyes.banner(band) if eyes.is_gm and band is not None else None
    return Live(
        Told(field(eyes, arena, fray.acting), rounds, ending(eyes, arena.end) if arena.end else ""),
        arena.round,
        bout.setup.rounds,
        tuple(_order(eyes, fray)),
        tuple(shown),
        bool(recent) and recent[0].band in own,
        len(recent) - len(shown),
        "" if band is None else eyes.names[band],
        prompt(eyes, fray) if band is not None and eyes.commands(band) else None,
        banner.name if banner else "",
        tuple(_own(eyes, arena, n, n in by_hand) for n in eyes.own if _stands(arena, n)),
        eyes.is_gm and bool(bout.play.marks),
        _corrections(eyes, arena) if eyes.is_gm else None,
    )


def _since(rounds: Sequence[Round], bands: Collection[int]) -> list[Line]:
    """From the start of the last turn in which one of these bands did anything."""
    lines = [(each.number, line) for each in rounds for line in each.lines if line.tone != "quiet"]
    turns = [(number, line.band) for number, line in lines]
    last = next((turn for turn in reversed(turns) if turn[1] in bands), None)
    return [line for _number, line in lines[turns.index(last) if last else 0 :]]


def _stands(arena: Arena, band: int) -> bool:
    return any(man.hp > 0 for man in arena.bands[band])


def _order(eyes: Witness, fray: Fray) -> Iterator[Turn]:
    past = sorted(fray.initiative.keys() - set(fray.queue), key=lambda n: (-fray.initiative[n], n))
    for band in (*past, *fray.queue):
        if _stands(fray.arena, band):
            state = "past" if band in past else "now" if band == fray.queue[0] else "next"
            near = eyes.bands[band].side == eyes.near
            yield Turn(eyes.names[band], fray.initiative[band], near, state)


def _own(eyes: Witness, arena: Arena, band: int, by_hand: bool) -> OwnBand:
    men, sheet = arena.bands[band], eyes.bands[band].sheet
    able = [man for man in men if man.hp > 0]
    numbers = _("Hp %(hp)s, AC %(ac)s, throw %(attack)s+, save %(save)s+, cleaves %(cleaves)s")
    kit = [
        numbers % {key: getattr(sheet, key) for key in ("hp", "ac", "attack", "save", "cleaves")}
    ]
    for index, weapon in enumerate(sheet.weapons):
        reach = f" ({REACHES[weapon.reach]})" if weapon.name else ""
        kit.append(f"{eyes.weapon(band, index)} {dice_text(weapon.damage)}{reach}")
    for index, charge in enumerate((*sheet.splashes, *sheet.cures)):
        left = sum((*man.splashes, *man.cures)[index] for man in able)
        kit.append(f"{charge.name} {dice_text(charge.amount)} ×{left}")
    kit += [_("can leave any position")] * sheet.nimble
    name, near = eyes.several(band, len(able)), men[0].side == eyes.near
    can_choose = band not in arena.broken
    return OwnBand(band, name, near, " · ".join(kit), by_hand, can_choose)


def _corrections(eyes: Witness, arena: Arena) -> Corrections:
    alike: dict[object, int] = {}
    for man in arena.men:
        alike.setdefault((man.band, man.place, man.goal, man.hp), man.number)
    men = []
    for man in (arena.men[number] for number in alike.values()):
        health = _("hp %(hp)s/%(most)s") % {"hp": man.hp, "most": man.sheet.hp}
        mark = "●" if man.side == eyes.near else "◆"
        men.append(
            (man.number, f"{mark} {eyes.man(man.number)} · {eyes.place(man.place)} · {health}")
        )
    fresh = filter(arena.ground.has, map(arena.new_rear, (0, 1)))
    places = tuple((place, eyes.place(place)) for place in (*arena.places(), *fresh, AWAY))
    return Corrections(tuple(men), places, (eyes.side(0), eyes.side(1)), arena.table.initiative_die)
