"""A battle's forays, as a side knows them. Both sides see one, but not the enemy's names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction

from django.http import Http404
from django.utils.translation import gettext as _

from rulebook.battle.log import Forayed, Share
from rulebook.battle.setup import POINTS
from rulebook.casts import Cast
from rulebook.forays import log
from rulebook.forays.bout import Bout
from sunset.knowledge.bouts.view import Told, told
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.lines import Line
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words.terms import number


@dataclass(frozen=True)
class ForayCall:
    """The foray that the battle is waiting for."""

    number: int
    title: str
    stakes: tuple[Line, ...]
    yours: bool
    """It is the viewer's turn in it."""
    awaited: Banner | None
    """Whose turn it is, for the GM alone: it may be an ally whom the enemy does not know of."""
    due_at: datetime | None


@dataclass(frozen=True)
class ForayView:
    """It has either `call` and `bout`, or `lines` and `fight`."""

    title: str
    side: int | None
    held: bool
    call: ForayCall | None = None
    bout: Bout | None = None
    lines: tuple[Line, ...] = ()
    fight: Told | None = None


def foray_call(eyes: Eyes) -> ForayCall | None:
    fight, domain = eyes.fight, eyes.viewer.domain
    if not (fight.bout and (foray := fight.machine.field.foray)):
        return None
    field = fight.machine.field
    return ForayCall(
        number=field.forays + 1,
        title=_title(eyes, field.round, foray.step, foray.zones),
        stakes=tuple(_stakes(eyes, [tuple(staked.items()) for staked in foray.stakes])),
        yours=bool(domain and domain.serial == fight.progress.called and not fight.row.held),
        awaited=None if domain else eyes.viewer.banners.get(fight.progress.called or 0),
        due_at=fight.row.due_at,
    )


def foray(viewer: Viewer, key: str, number: int) -> ForayView:
    """A battle's forays are numbered from 1."""
    eyes = Eyes(viewer, key)
    held = eyes.fight.row.held
    if (call := foray_call(eyes)) and call.number == number:
        return ForayView(call.title, eyes.side, held, call, eyes.fight.bout)
    fought = [entry for entry in eyes.entries() if isinstance(entry, Forayed)]
    if not 1 <= number <= len(fought):
        raise Http404
    entry = fought[number - 1]
    lines = tuple(outcome(eyes, entry))
    return ForayView(title(eyes, entry), eyes.side, held, lines=lines, fight=retold(eyes, entry))


def retold(eyes: Eyes, entry: Forayed) -> Told:
    return told(eyes.viewer, entry.setup, entry.log, True, eyes.side)


def title(eyes: Eyes, entry: Forayed) -> str:
    return _title(eyes, entry.round, entry.step, [share.zone for share in entry.shares])


def _title(eyes: Eyes, round: int, step: str, zones: Sequence[int]) -> str:
    text = (
        _("A foray in round %(round)s, before the shooting: %(zone)s")
        if step == "shooting"
        else _("A foray in round %(round)s, before the melee: %(zone)s")
    )
    near = eyes.order[0]
    return text % {"round": round, "zone": eyes.zones.name(near, zones[near])}


def outcome(eyes: Eyes, entry: Forayed) -> Iterator[Line]:
    yield from _stakes(eyes, [share.stakes for share in entry.shares])
    for side, share in enumerate(entry.shares):
        for officer in share.fallen:
            text = _("%(hero)s is out, and will roll as a lost officer.")
            yield Line(eyes.banner(side), text % {"hero": _hero(eyes, side, officer)}, grave=True)
        if share.sent:
            yield Line(eyes.banner(side), _losses(share), grave=bool(share.hits))


def _stakes(eyes: Eyes, stakes: Sequence[Sequence[tuple[int, int]]]) -> Iterator[Line]:
    for side, staked in enumerate(stakes):
        for officer, halves in staked:
            particulars = {"hero": _hero(eyes, side, officer), "br": number(Fraction(halves, 2))}
            yield Line(eyes.banner(side), _("%(hero)s stakes %(br)s BR.") % particulars)


def _hero(eyes: Eyes, side: int, officer: int) -> str:
    return eyes.officer_name(side, officer) if eyes.knows(side) else _("An unknown hero")


def _losses(share: Share) -> str:
    sent, lost, carried = (
        number(Fraction(points, POINTS)) for points in (share.sent, share.lost, share.carried)
    )
    text = _("Lost in the foray: %(lost)s BR of %(sent)s. Hits taken: %(hits)s.")
    text %= {"lost": lost, "sent": sent, "hits": share.hits}
    if share.carried:
        text += " " + _("Carried over to the next foray: %(br)s BR.") % {"br": carried}
    return text


def casts(eyes: Eyes, entry: Forayed) -> Iterator[tuple[str, Banner, Cast]]:
    """Every roll of it, each with what it was for and whose it was."""
    bands = entry.setup.bands
    band_of = [n for n, band in enumerate(bands) for _man in range(band.men)]
    for each in entry.log:
        for purpose, band, cast in _rolled(each, band_of):
            what = _("Foray, its round %(round)s: %(purpose)s.")
            what %= {"round": each.round, "purpose": purpose}
            yield what, eyes.banner(bands[band].side), cast


def _rolled(entry: log.AnyEntry, band_of: Sequence[int]) -> Iterator[tuple[str, int, Cast]]:
    match entry:
        case log.Initiative():
            yield from ((_("initiative"), band, cast) for band, cast in entry.rolls)
            if entry.toss:
                yield _("a tie in initiative"), 0, entry.toss
        case log.Struck():
            yield _("attack throw"), band_of[entry.man], entry.cast
            if entry.damage:
                yield _("damage"), band_of[entry.man], entry.damage
        case log.Splashed():
            yield _("damage"), band_of[entry.man], entry.cast
            yield from ((_("saving throw"), band_of[one.man], one.cast) for one in entry.caught)
        case log.Healed():
            yield _("healing"), band_of[entry.man], entry.cast
        case log.Tested():
            yield _("morale"), entry.band, entry.cast
