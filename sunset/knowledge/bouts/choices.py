"""What the fighter whose turn it is may do, and why not the rest."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from rulebook.forays import deeds, moving, striking
from rulebook.forays.arena import Arena, Man
from rulebook.forays.fray import Fray
from rulebook.forays.ground import AWAY, Kind, Place
from rulebook.forays.options import options
from rulebook.forays.steps import Deed, Squad, Verb
from sunset.knowledge.bouts import rolls
from sunset.knowledge.bouts.witness import Witness
from sunset.words.kit import dice_text
from sunset.words.refusals import explain

_KEY = re.compile(
    rf"({'|'.join(Verb)}):(\d{{1,3}})(?::(\d{{0,3}}):({'|'.join(Kind)}):([01]):(\d{{1,3}}))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Choice:
    key: str
    label: str
    figure: str
    """The face needed, or the actions that it takes."""
    detail: str
    warning: str = ""


@dataclass(frozen=True)
class Barred:
    reason: str
    labels: tuple[str, ...]


@dataclass(frozen=True)
class Prompt:
    who: str
    place: str
    men: int
    deeds: tuple[Choice, ...]
    moves: tuple[Choice, ...]
    wait: str
    held: str
    """Why none of them can leave, or how few can."""
    barred: tuple[Barred, ...]


def key_of(deed: Deed) -> str:
    head, place = f"{deed.verb}:{deed.item}", deed.target.place if deed.target else deed.place
    band = deed.target.band if deed.target else ""
    return f"{head}:{band}:{place.kind}:{place.side}:{place.number}" if place else head


def deed_of(key: str) -> Deed | None:
    """It may be one that the rules forbid: they say why."""
    if not (match := _KEY.fullmatch(key)):
        return None
    verb, item, band, kind, side, number = match.groups()
    place = Place(Kind(kind), int(side), int(number)) if kind else None
    if band and place:
        return Deed(Verb(verb), int(item), target=Squad(int(band), place))
    return Deed(Verb(verb), int(item), place=place)


def prompt(eyes: Witness, fray: Fray) -> Prompt:
    arena, men = fray.arena, fray.acting
    work, moves, held = [], [], ""
    barred: dict[str, list[str]] = {}
    for deed, bar in options(fray):
        if bar:
            barred.setdefault(explain(bar), []).append(_label(eyes, arena, men[0], deed))
            held = explain(bar) if bar.code == "held" else held
        elif deed.verb in deeds.MOVES:
            moves.append(_move(eyes, arena, men[0], deed))
        elif deed.verb is not Verb.WAIT:
            work.append(_work(eyes, arena, deeds.able(men, deed)[0], deed))
    if moves and (free := moving.free_to_leave(arena, men)) < len(men):
        ours, theirs = moving.balance(arena, men[0].place, men[0].side)
        counts = {"ours": ours, "theirs": theirs, "free": free}
        held = _("It is %(ours)s against %(theirs)s, so no more than %(free)s may leave.") % counts
    return Prompt(
        eyes.several(men[0].band, len(men)),
        eyes.place(men[0].place),
        len(men),
        tuple(work),
        tuple(moves),
        key_of(Deed(Verb.WAIT)),
        held,
        tuple(Barred(reason, tuple(labels)) for reason, labels in barred.items()),
    )


def _label(eyes: Witness, arena: Arena, man: Man, deed: Deed) -> str:
    verb, sheet, place = deed.verb, man.sheet, deed.place
    if deed.target:
        tool = eyes.weapon(man.band, deed.item) if verb is Verb.STRIKE else None
        whom = eyes.several(deed.target.band, len(arena.members(deed.target)))
        elsewhere = "" if deed.target.place == man.place else f", {eyes.place(deed.target.place)}"
        return f"{tool or sheet.cures[deed.item].name} → {whom}{elsewhere}"
    if place is None:
        return _("Reload: %(weapon)s") % {"weapon": eyes.weapon(man.band, deed.item)}
    if verb is Verb.SPLASH:
        return f"{sheet.splashes[deed.item].name} → {eyes.place(place)}"
    if place == AWAY:
        return _("Flee")
    words = _("Return: %(place)s") if man.place == AWAY else _("Move: %(place)s")
    if verb is Verb.GO_ROUND:
        words = _("Flanking move: %(place)s")
    return words % {"place": eyes.place(place)}


def _move(eyes: Witness, arena: Arena, man: Man, deed: Deed) -> Choice:
    assert deed.place
    round_about = deed.verb is Verb.GO_ROUND
    count = moving.actions(arena, man.place, deed.place, round_about)
    cost = ngettext("%(count)s action", "%(count)s actions", count) % {"count": count}
    notes = [cost if count else _("takes no action"), *eyes.features(deed.place)]
    if deed.place.kind is Kind.REAR and deed.place not in arena.places():
        notes.append(_("an empty rear"))
    if round_about:
        notes.append(_("the front may strike once"))
    return Choice(key_of(deed), _label(eyes, arena, man, deed), "", " · ".join(notes))


def _work(eyes: Witness, arena: Arena, man: Man, deed: Deed) -> Choice:
    sheet, item, figure, warning = man.sheet, deed.item, "", ""
    uses = _("uses left: %(count)s")
    if deed.verb is Verb.STRIKE and deed.target:
        weapon, ac = sheet.weapons[item], eyes.bands[deed.target.band].sheet.ac
        found = striking.modifiers(arena, weapon.reach, man.place, deed.target.place)
        figure = f"{rolls.face_needed(sheet.attack, ac, found)}+"
        notes = [rolls.reckoning(sheet.attack, ac, found), _damage(dice_text(weapon.damage))]
        notes += [_("shots left: %(count)s") % {"count": man.shots[item]}] * bool(weapon.shots)
    elif deed.verb is Verb.SPLASH and deed.place:
        caught = [each.side == man.side for each in arena.at(deed.place)]
        counts = {"foes": caught.count(False), "friends": caught.count(True)}
        notes = [
            _("enemies there: %(foes)s, friends: %(friends)s") % counts,
            _damage(dice_text(sheet.splashes[item].amount)),
            uses % {"count": man.splashes[item]},
        ]
        warning = _("It will hit your own side too. Go on?") if any(caught) else ""
    elif deed.verb is Verb.HEAL:
        heals = _("heals %(dice)s") % {"dice": dice_text(sheet.cures[item].amount)}
        notes = [heals, uses % {"count": man.cures[item]}, _("holds nobody this round")]
    else:
        notes = [_("holds nobody this round")]
    return Choice(key_of(deed), _label(eyes, arena, man, deed), figure, " · ".join(notes), warning)


def _damage(dice: str) -> str:
    return _("damage %(dice)s") % {"dice": dice}
