"""Where everybody stands, as counters in positions."""

from collections import Counter as Tally
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.forays import log
from rulebook.forays.arena import Arena, Man
from rulebook.forays.ground import AWAY, FRONT, Kind, Place, rear
from rulebook.forays.setup import Setup
from sunset.knowledge.bouts.witness import Witness
from sunset.knowledge.viewer import Banner
from sunset.words.topics.forays import feature_words, ground_words

COLOURS = ("#3f6f9f", "#7a3b34")
"""For the near side and the far one, where no domain's is known."""


@dataclass(frozen=True)
class Counter:
    name: str
    face: str
    """The number of men, or a star."""
    near: bool
    colour: str
    health: str
    share: int | None
    """Of its hp, in hundredths, if the viewer knows them."""
    going: str
    broken: bool
    acting: bool


@dataclass(frozen=True)
class Position:
    kind: str
    name: str
    features: tuple[str, ...]
    raised: bool
    covered: bool
    ranks: tuple[tuple[Counter, ...], ...]
    """One for each side that is there, the far one first."""


@dataclass(frozen=True)
class Camp:
    """One side's end of the field."""

    name: str
    near: bool
    banners: tuple[Banner, ...]
    rears: tuple[Position, ...]
    dead_end: bool
    fled: tuple[str, ...]
    out: tuple[str, ...]


@dataclass(frozen=True)
class Field:
    ground: tuple[str, ...]
    far: Camp
    middle: tuple[Position, ...]
    """The front, between any flanks."""
    near: Camp


def field(eyes: Witness, arena: Arena, acting: Sequence[Man] = ()) -> Field:
    places, seen = arena.places(), _hurts_seen(arena.log)

    def drawn(place: Place) -> Position:
        counters = list(_counters(eyes, arena, place, seen, {man.number for man in acting}))
        ranks = (tuple(each for each in counters if each.near is near) for near in (False, True))
        feature = arena.ground.at(place)
        return Position(
            place.kind.value,
            eyes.place(place),
            tuple(feature_words(feature)),
            feature.overlooks,
            feature.cover,
            tuple(rank for rank in ranks if rank),
        )

    def camp(side: int) -> Camp:
        men = [man for man in arena.men if man.side == side]
        first = [rear(side)] if arena.ground.rears(side) else []
        rears = [place for place in places if place.is_rear_of(side)] or first
        banners = (eyes.banner(band) for band in dict.fromkeys(man.band for man in men))
        return Camp(
            eyes.side(side),
            side == eyes.near,
            tuple(dict.fromkeys(banner for banner in banners if banner)),
            tuple(map(drawn, rears)),
            arena.ground.dead_end == side,
            tuple(_fled(eyes, men, over=arena.end is not None)),
            _counted(eyes, [man for man in men if man.hp <= 0]),
        )

    flanks = [place for place in places if place.kind is Kind.FLANK]
    middle = tuple(map(drawn, (*flanks[:1], FRONT, *flanks[1:])))
    return Field(tuple(ground_words(arena.ground)), camp(1 - eyes.near), middle, camp(eyes.near))


def as_left(setup: Setup, entries: Sequence[log.AnyEntry]) -> Arena:
    """Hp and positions at the end of a log, which is all that is kept of a finished fight."""
    arena = Arena(setup, "00")
    arena.log, men = list(entries), arena.men
    for entry in entries:
        match entry:
            case log.Struck() | log.Healed():
                men[entry.target].hp = entry.hp
            case log.Splashed():
                for caught in entry.caught:
                    men[caught.man].hp = caught.hp
            case log.SetOut(actions=0, goal=place) | log.Arrived(place=place):
                for number in entry.men:
                    men[number].put(place)
            case log.Tested(broke=True):
                arena.broken.add(entry.band)
            case log.Corrected(correction=change):
                man = men[change.man]
                man.hp = man.hp if change.hp is None else change.hp
                man.put(change.place or man.place)
    return arena


def _counters(
    eyes: Witness, arena: Arena, place: Place, seen: Tally[int], acting: set[int]
) -> Iterator[Counter]:
    alike: dict[tuple[int, str, bool], list[Man]] = {}
    for man in arena.at(place):
        going = "" if arena.end else _going(eyes, man)
        alike.setdefault((man.band, going, man.number in acting), []).append(man)
    for (band, going, active), men in alike.items():
        near, banner = men[0].side == eyes.near, eyes.banner(band)
        alone = eyes.bands[band].men == 1 and not eyes.bands[band].troop
        share = round(100 * sum(man.hp for man in men) / (men[0].sheet.hp * len(men)))
        yield Counter(
            eyes.names[band],
            "★" if alone else str(len(men)),
            near,
            banner.colour if banner else COLOURS[not near],
            _health(eyes, men, seen),
            share if eyes.knows_hp(band) and len(men) == 1 else None,
            going,
            band in arena.broken,
            active,
        )


def _going(eyes: Witness, man: Man) -> str:
    if man.goal is None:
        return ""
    words = _("fleeing") if man.goal == AWAY else eyes.place(man.goal)
    if man.going_round:
        words = _("%(place)s, by the flank") % {"place": words}
    if man.delay:
        words = _("%(place)s; actions to go: %(count)s") % {"place": words, "count": man.delay}
    return words


def _health(eyes: Witness, men: list[Man], seen: Tally[int]) -> str:
    first = men[0]
    if not eyes.knows_hp(first.band):
        lost = sum(seen[man.number] for man in men)
        return _("damage taken: %(count)s") % {"count": lost} if lost else ""
    if len(men) == 1:
        return _("hp %(hp)s/%(most)s") % {"hp": first.hp, "most": first.sheet.hp}
    hurt = sum(man.hp < man.sheet.hp for man in men)
    return _("wounded: %(count)s") % {"count": hurt} if hurt else ""


def _hurts_seen(entries: Sequence[log.AnyEntry]) -> Tally[int]:
    """The damage rolled against each man, which tells nothing of what he has left."""
    seen: Tally[int] = Tally()
    for entry in entries:
        if isinstance(entry, log.Struck):
            seen[entry.target] += entry.lost
        elif isinstance(entry, log.Splashed):
            seen.update({caught.man: caught.lost for caught in entry.caught})
    return seen


def _fled(eyes: Witness, men: list[Man], over: bool) -> Iterator[str]:
    away = [man for man in men if man.hp > 0 and man.place == AWAY]
    if over:
        yield from _counted(eyes, away)
        return
    for goal in dict.fromkeys(man.goal for man in away):
        for name in _counted(eyes, [man for man in away if man.goal == goal]):
            yield f"{name} → {eyes.place(goal)}" if goal else name


def _counted(eyes: Witness, men: list[Man]) -> tuple[str, ...]:
    return tuple(eyes.several(band, count) for band, count in Tally(m.band for m in men).items())
