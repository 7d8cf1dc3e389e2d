"""A battle's log in words, round by round, with the dice that the viewer may see."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from django.utils.translation import gettext as _

from rulebook.battle import log
from rulebook.battle.grounds import DEFENDER
from rulebook.battle.setup import POINTS
from rulebook.casts import Cast
from sunset.knowledge.fighting import forays, sites
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.fields import SideField, field_view
from sunset.knowledge.fighting.lines import Line, Throws
from sunset.knowledge.viewer import Viewer
from sunset.words.terms import TERMS, number, signed, term


@dataclass(frozen=True)
class Chapter:
    title: str
    lines: tuple[Line, ...]
    field: tuple[SideField, ...]
    """As it stood afterwards."""


def story(viewer: Viewer, key: str) -> list[Chapter]:
    return chapters(Eyes(viewer, key))


def chapters(eyes: Eyes) -> list[Chapter]:
    found: list[Chapter] = []
    lines: list[Line] = []
    title = ""
    for entry in eyes.entries():
        if isinstance(entry, log.Ended):
            title = _("The end") if eyes.ground.enclosed else _("Pursuit and fates")
            if entry.winner is not None:
                withdrew = entry.cause is log.Cause.WITHDREW
                text = (
                    _("Withdraws.")
                    if withdrew
                    else _("Has nobody to hold its front, and is beaten.")
                )
                if eyes.ground.enclosed:
                    text = sites.defeat(1 - entry.winner, entry.cause)
                lines.append(Line(eyes.banner(1 - entry.winner), text, grave=True))
            continue
        if not isinstance(entry, log.Pursued | log.OfficerRoll):
            title = (
                _("Round %(round)s") % {"round": entry.round} if entry.round else _("Deployment")
            )
        if isinstance(entry, log.Picture):
            found.append(Chapter(title, tuple(lines), field_view(eyes, entry)))
            lines = []
        elif isinstance(entry, log.Forayed):
            lines += (_foray(eyes, entry), *forays.outcome(eyes, entry))
        elif line := _line(eyes, entry):
            lines.append(line)
    return [*found, Chapter(title, tuple(lines), ())] if lines else found


def foray_results(eyes: Eyes) -> list[Chapter]:
    """Each foray in short, with the units that its hits cost."""
    entries, found = eyes.entries(), []
    for place, entry in enumerate(entries, 1):
        if isinstance(entry, log.Forayed):
            blows = entries[place : place + sum(share.hits > 0 for share in entry.shares)]
            cost = (_struck(eyes, blow) for blow in blows if isinstance(blow, log.Struck))
            lines = (*forays.outcome(eyes, entry), *cost)
            found.append(Chapter(forays.title(eyes, entry), lines, ()))
    return found


def _foray(eyes: Eyes, entry: log.Forayed) -> Line:
    side = 0 if entry.shares[0].stakes else 1
    fight, casts = forays.retold(eyes, entry), tuple(forays.casts(eyes, entry))
    return Line(eyes.banner(side), forays.title(eyes, entry) + ".", fight=fight, casts=casts)


def _line(eyes: Eyes, entry: log.AnyEntry) -> Line | None:
    match entry:
        case log.Began(attacker=side, coin=coin):
            text = _("Is the attacker, by the toss of a coin.") if coin else _("Is the attacker.")
            return Line(eyes.banner(side), text, (_plain(coin),) if coin else ())
        case log.Revealed(zone=zone):
            text = _("Strikes from a hidden entrance, and so reveals it: “%(name)s”.")
            return Line(eyes.banner(DEFENDER), text % {"name": eyes.zones.name(DEFENDER, zone)})
        case log.Attack():
            return _attack(eyes, entry)
        case log.Struck():
            return _struck(eyes, entry)
        case log.MoraleRoll():
            return _morale(eyes, entry)
        case log.Redeployed():
            return _redeployed(eyes, entry)
        case log.Called():
            return _called(eyes, entry)
        case log.LastStand(side=side, unit=unit):
            text = _("Its front is empty. Into the centre goes: %(unit)s.")
            return Line(eyes.banner(side), text % {"unit": eyes.unit_name(side, unit)})
        case log.Pursued():
            return _pursued(eyes, entry)
        case log.OfficerRoll(side=side):
            fate = f"{number(entry.total)}, {term(entry.fate, 'fate')}"
            text = f"{eyes.officer_name(side, entry.officer)}: {fate}."
            defeat = entry.total - sum(entry.cast.dice)
            modifiers = _named({"defeat": defeat} if defeat else {}, "throw")
            return Line(eyes.banner(side), text, (_plain(entry.cast, modifiers),))
    return None


def _attack(eyes: Eyes, entry: log.Attack) -> Line:
    text = _("%(step)s, %(zone)s. Hits: %(hits)s.") % {
        "step": term(entry.step, "step").capitalize(),
        "zone": eyes.zones.name(entry.side, entry.zone),
        "hits": entry.hits,
    }
    for reason, points in _named(entry.ratings, "rating"):
        change = ("+" if points > 0 else "") + number(Fraction(points, POINTS))
        text += " " + _("(BR %(change)s: %(reason)s)") % {"change": change, "reason": reason}
    throws = tuple(
        Throws(
            v.cast,
            tuple((die, die >= v.needs) for die in v.cast.dice),
            v.needs,
            _named(v.modifiers, "throw"),
        )
        for v in entry.volleys
    )
    return Line(eyes.banner(entry.side), text, throws)


def _struck(eyes: Eyes, entry: log.Struck) -> Line:
    said = [eyes.zones.title(entry.side, entry.zone) + "."]
    if entry.destroyed:
        said.append(
            _("Destroyed: %(units)s.") % {"units": _units(eyes, entry.side, entry.destroyed)}
        )
    if entry.fell_back:
        said.append(
            _("Fell back: %(units)s.") % {"units": _units(eyes, entry.side, entry.fell_back)}
        )
    return Line(eyes.banner(entry.side), " ".join(said), grave=True)


def _morale(eyes: Eyes, entry: log.MoraleRoll) -> Line:
    """The enemy's dice are seen, and his modifiers are not: they would tell of his officers."""
    known, result = eyes.knows(entry.side), term(entry.result, "nerve")
    text = _("Morale of %(unit)s: %(result)s.") % {
        "unit": eyes.unit_name(entry.side, entry.unit),
        "result": f"{number(entry.total)}, {result}" if known else result,
    }
    throws = _plain(entry.cast, _named(entry.modifiers, "morale") if known else ())
    return Line(eyes.banner(entry.side), text, (throws,))


def _redeployed(eyes: Eyes, entry: log.Redeployed) -> Line:
    said = [
        f"{eyes.unit_name(entry.side, unit)} → {eyes.zones.name(entry.side, zone)}."
        for unit, zone in entry.moves
    ]
    if entry.regrouped:
        said.append(
            _("Regrouped: %(units)s.") % {"units": _units(eyes, entry.side, entry.regrouped)}
        )
    return Line(eyes.banner(entry.side), " ".join(said))


def _called(eyes: Eyes, entry: log.Called) -> Line | None:
    """The enemy's failed call is not seen: it would tell that he has more troops."""
    known = eyes.knows(entry.side)
    if not (known or entry.came):
        return None
    text = _("Calls for reinforcements, and none come.")
    if entry.came:
        text = _("Reinforced by: %(unit)s.") % {"unit": eyes.unit_name(entry.side, entry.unit)}
    throws = Throws(entry.cast, ((entry.cast.dice[0], entry.came),), entry.needs if known else None)
    return Line(eyes.banner(entry.side), text, (throws,))


def _pursued(eyes: Eyes, entry: log.Pursued) -> Line:
    text = _("Pursues, and catches nobody.")
    if entry.victims:
        caught = _units(eyes, 1 - entry.side, entry.victims)
        text = _("Pursues, and destroys: %(units)s.") % {"units": caught}
    if entry.modifiers:
        reasons = ", ".join(f"{signed(n)} {name}" for name, n in _named(entry.modifiers, "throw"))
        text += f" ({reasons})"
    cast = entry.cast
    throws = tuple(
        Throws(
            Cast(cast.run, cast.sides, cast.start + n, (die,)),
            ((die, die >= needs),),
            needs,
            who=eyes.unit_name(entry.side, entry.pursuers[n]),
        )
        for n, (die, needs) in enumerate(zip(cast.dice, entry.needs, strict=True))
    )
    return Line(eyes.banner(entry.side), text, throws, grave=bool(entry.victims))


def _units(eyes: Eyes, side: int, units: Iterable[int]) -> str:
    return "; ".join(eyes.unit_name(side, unit) for unit in sorted(units))


def _plain(cast: Cast, modifiers: tuple[tuple[str, int], ...] = ()) -> Throws:
    return Throws(cast, tuple((die, False) for die in cast.dice), None, modifiers)


def _named(modifiers: Mapping[str, int], kind: str) -> tuple[tuple[str, int], ...]:
    return tuple((term(name, kind), modifiers[name]) for name in TERMS[kind] if name in modifiers)
