"""A fight's log in words, by rounds. Like deeds in a row are summed up in one line."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from django.utils.translation import gettext as _

from rulebook.forays import log
from rulebook.forays.ground import AWAY
from rulebook.forays.steps import Correction, Meddling, Verb
from sunset.knowledge.bouts import rolls
from sunset.knowledge.bouts.rolls import Throws
from sunset.knowledge.bouts.witness import Witness

FEW_ROLLS = 3
"""So many are shown without being asked for."""


@dataclass(frozen=True)
class Line:
    text: str
    throws: tuple[Throws, ...] = ()
    band: int | None = None
    """Whose deed it was."""
    near: bool | None = None
    """Which side it is about, if one."""
    tone: str = ""
    """`grave`, `gm` or `quiet`."""

    @property
    def is_short(self) -> bool:
        return self.tone != "quiet" and sum(len(each.rolls) for each in self.throws) <= FEW_ROLLS

    @property
    def typed(self) -> bool:
        return any(each.typed for each in self.throws)


@dataclass(frozen=True)
class Round:
    number: int
    lines: tuple[Line, ...]

    @property
    def meddled(self) -> bool:
        return any(line.tone == "gm" or line.typed for line in self.lines)


def story(eyes: Witness, entries: Sequence[log.AnyEntry]) -> tuple[Round, ...]:
    return tuple(
        Round(number, tuple(_line(eyes, run) for run in _runs(eyes, list(those))))
        for number, those in groupby(entries, lambda entry: entry.round)
    )


def ending(eyes: Witness, end: log.Ended) -> str:
    causes = {
        log.Cause.OUT: _("The losers are all out."),
        log.Cause.FLED: _("The losers are out or have fled."),
        log.Cause.TIME: _("The last round is over."),
        log.Cause.HALTED: _("The GM ended the fight."),
    }
    if end.winner is not None:
        winner = _("Winner: %(name)s") % {"name": eyes.side(end.winner)}
        return f"{winner}. {causes[end.cause]}"
    emptied = end.cause in (log.Cause.OUT, log.Cause.FLED)
    cause = _("Nobody is left on the field.") if emptied else causes[end.cause]
    return " ".join((_("Nobody won."), cause))


def _runs(eyes: Witness, entries: list[log.AnyEntry]) -> Iterator[list[log.AnyEntry]]:
    """Morale tests come among the blows that cause them, and are told after those."""
    runs: dict[Hashable, list[log.AnyEntry]] = {}
    striker = None
    for index, entry in enumerate(entries):
        key: Hashable
        if isinstance(entry, log.Tested):
            key = entry.band
        else:
            band = eyes.band_of[entry.man] if isinstance(entry, log.Struck) else None
            if band is None or band != striker:
                yield from runs.values()
                runs = {}
            striker, key = band, ("entry", index)
            if isinstance(entry, log.Struck):
                key = entry.weapon, eyes.band_of[entry.target]
        runs.setdefault(key, []).append(entry)
    yield from runs.values()


def _line(eyes: Witness, run: list[log.AnyEntry]) -> Line:
    entry = run[0]
    match entry:
        case log.Struck():
            return _blows(eyes, [each for each in run if isinstance(each, log.Struck)])
        case log.Tested():
            return _morale(eyes, [each for each in run if isinstance(each, log.Tested)])
        case log.Splashed():
            return _splash(eyes, entry)
        case log.Healed():
            return _healing(eyes, entry)
        case log.Paused() | log.SetOut() | log.Arrived():
            return _motion(eyes, entry)
        case log.Initiative():
            return Line(_("Initiative"), (rolls.initiative(eyes, entry),), tone="quiet")
        case log.Corrected():
            return Line(_corrected(eyes, entry.correction), tone="gm")
        case log.Remarked():
            return Line(_remarked(eyes, entry), tone="gm")
        case log.Ended():
            return Line(ending(eyes, entry), tone="gm" * (entry.cause is log.Cause.HALTED))


def _deed(eyes: Witness, band: int, text: str, *throws: Throws, grave: bool = False) -> Line:
    return Line(text, throws, band, eyes.bands[band].side == eyes.near, "grave" * grave)


def _toll(eyes: Witness, band: int, out: int) -> str:
    if not out:
        return ""
    alone = eyes.bands[band].men == 1
    return " " + (_("The target is out.") if alone else _("Out: %(count)s.") % {"count": out})


def _blows(eyes: Witness, blows: list[log.Struck]) -> Line:
    first = blows[0]
    band, foe = eyes.band_of[first.man], eyes.band_of[first.target]
    hits, out = sum(b.damage is not None for b in blows), sum(not b.hp for b in blows)
    sums = {"hits": hits, "blows": len(blows), "damage": sum(blow.lost for blow in blows)}
    if len(blows) > 1:
        result = _("Hits: %(hits)s of %(blows)s, damage %(damage)s.") % sums
    else:
        result = _("A hit, damage %(damage)s.") % sums if hits else _("A miss.")
    who = eyes.several(band, len({blow.man for blow in blows}))
    text = f"{who} → {eyes.names[foe]} · {eyes.weapon(band, first.weapon)}. {result}"
    return _deed(eyes, band, text + _toll(eyes, foe, out), *rolls.blows(eyes, blows), grave=out > 0)


def _splash(eyes: Witness, splash: log.Splashed) -> Line:
    band, out = eyes.band_of[splash.man], sum(not each.hp for each in splash.caught)
    name = eyes.bands[band].sheet.splashes[splash.splash].name
    sums = {"damage": splash.damage, "caught": len(splash.caught), "out": out}
    result = _("Damage %(damage)s. Caught: %(caught)s, out: %(out)s.") % sums
    text = f"{eyes.man(splash.man)} → {eyes.place(splash.place)} · {name}. {result}"
    return _deed(eyes, band, text, *rolls.splash(eyes, splash), grave=out > 0)


def _healing(eyes: Witness, healed: log.Healed) -> Line:
    """What an enemy gained would tell how much he lacked, so only the roll is told."""
    band = eyes.band_of[healed.man]
    cure = eyes.bands[band].sheet.cures[healed.cure]
    known = eyes.knows_hp(eyes.band_of[healed.target])
    result = _("Hp healed: %(count)s.") % {"count": healed.gained} if known else _("Healing.")
    text = f"{eyes.man(healed.man)} → {eyes.man(healed.target)} · {cure.name}. {result}"
    return _deed(eyes, band, text, rolls.amount(cure.amount, healed.cast))


def _morale(eyes: Witness, tests: list[log.Tested]) -> Line:
    band, broke = tests[0].band, any(test.broke for test in tests)
    words = _("%(who)s: morale breaks.") if broke else _("%(who)s: morale holds.")
    near, throws = eyes.bands[band].side == eyes.near, (rolls.morale(eyes, tests),)
    return Line(words % {"who": eyes.names[band]}, throws, None, near, "grave" * broke)


def _motion(eyes: Witness, entry: log.Paused | log.SetOut | log.Arrived) -> Line:
    band = eyes.band_of[entry.men[0]]
    said: dict[str, object] = {"who": eyes.several(band, len(entry.men))}
    if isinstance(entry, log.Arrived):
        words = _("%(who)s: fled.") if entry.place == AWAY else _("%(who)s: arrived, %(place)s.")
        text = words % (said | {"place": eyes.place(entry.place)})
        return Line(text, near=eyes.bands[band].side == eyes.near)
    if isinstance(entry, log.SetOut):
        words = _("%(who)s: moving, %(way)s.")
        if entry.round_about:
            words = _("%(who)s: a flanking move, %(way)s.")
        elif entry.goal == AWAY:
            words = _("%(who)s: starting to flee.")
        said["way"] = f"{eyes.place(entry.origin)} → {eyes.place(entry.goal)}"
    elif entry.verb is Verb.RELOAD:
        words, said["weapon"] = (
            _("%(who)s: reloading, %(weapon)s."),
            eyes.weapon(band, entry.weapon),
        )
    else:
        words = _("%(who)s: waiting.")
    return _deed(eyes, band, words % said)


def _corrected(eyes: Witness, change: Correction) -> str:
    parts = []
    if change.hp is not None:
        known = eyes.knows_hp(eyes.band_of[change.man])
        parts.append(_("hp %(hp)s") % {"hp": change.hp} if known else _("his hp"))
    if change.place:
        parts.append(eyes.place(change.place))
    if change.initiative is not None:
        parts.append(_("initiative %(face)s") % {"face": change.initiative})
    said = {"who": eyes.man(change.man), "what": ", ".join(parts)}
    return _("The GM's correction. %(who)s: %(what)s.") % said


def _remarked(eyes: Witness, entry: log.Remarked) -> str:
    band = entry.remark.band
    return {
        Meddling.CHOSE: _("The GM chose in the player's place: %(who)s."),
        Meddling.TOOK: _("The GM took this from the tactic: %(who)s."),
        Meddling.LEFT: _("The GM left this to the tactic: %(who)s."),
        Meddling.UNDID: _("The GM undid some play here, and it has left the log."),
        Meddling.FINISHED: _("The GM left the rest of the fight to the tactic."),
    }[entry.remark.what] % {"who": "" if band is None else eyes.names[band]}
