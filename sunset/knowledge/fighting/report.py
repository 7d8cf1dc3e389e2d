"""A finished battle's report: who won and why, each side's strength, and what it cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from django.http import Http404
from django.utils.translation import gettext as _

from battles.closing import foresee
from rulebook import codec
from rulebook.battle import log
from rulebook.battle.aftermath import Aftermath, Toll, experience, share_spoils, spoils
from rulebook.battle.field import GONE
from rulebook.battle.proof import fingerprint, recast_dice
from rulebook.battle.setup import OFF_FIELD, POINTS, Edge
from rulebook.casts import Cast
from rulebook.terms import OfficerFate
from rulebook.verdicts import BattleResult, SideResult
from sunset.knowledge.battles import own_divisions
from sunset.knowledge.fighting import miniatures, sites
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.story import Chapter, chapters, foray_results
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


@dataclass(frozen=True)
class TollView:
    name: str
    bearing: log.Bearing | None
    men: int
    dead: int
    wounded: int
    prisoners: int
    deserters: int

    @property
    def fit(self) -> int:
        return self.men - self.dead - self.wounded - self.prisoners - self.deserters


@dataclass(frozen=True)
class FateView:
    name: str
    fate: OfficerFate
    xp: int


@dataclass(frozen=True)
class Account:
    """One side. Of the enemy, only what stood on the field or fell in the pursuit is counted."""

    domain: Banner
    own: bool
    strength: tuple[Fraction, ...]
    """BR on the field after the deployment and after each round."""
    total: TollView
    tolls: tuple[TollView, ...]
    officers: tuple[FateView, ...]
    spoils: int | None
    shares: tuple[tuple[Banner, int], ...]
    """Of the spoils, if allies divide them."""
    retreat: str | None
    surrendered: bool
    destroyed: tuple[str, ...]
    mended: tuple[str, ...]


@dataclass(frozen=True)
class BattleReport:
    winner: Banner | None
    why: tuple[str, ...]
    edges: tuple[tuple[Banner, Edge], ...]
    accounts: tuple[Account, ...]
    chapters: tuple[Chapter, ...]
    healed_by: str
    forays: tuple[Chapter, ...]


@dataclass(frozen=True)
class CheckedCast:
    what: str
    domain: Banner
    cast: Cast
    expected: tuple[int, ...]

    @property
    def typed(self) -> bool:
        """The GM rolled it at a table, so the key says nothing of it."""
        return not self.cast.run

    @property
    def holds(self) -> bool:
        return self.typed or self.cast.dice == self.expected


@dataclass(frozen=True)
class Proof:
    key: str
    fingerprint: str
    casts: tuple[CheckedCast, ...]

    @property
    def dice(self) -> int:
        return sum(len(checked.cast.dice) for checked in self.casts if not checked.typed)

    @property
    def typed(self) -> int:
        return sum(len(checked.cast.dice) for checked in self.casts if checked.typed)

    @property
    def holds(self) -> bool:
        return all(checked.holds for checked in self.casts)


def report(viewer: Viewer, key: str) -> BattleReport | None:
    """None until it is published, except for the GM, who sees what publishing would do."""
    eyes = Eyes(viewer, key)
    row = eyes.fight.row
    if row.aftermath is None or not (row.result or eyes.side is None):
        return None
    if row.result:
        aftermath, result = (
            codec.load(Aftermath, row.aftermath),
            codec.load(BattleResult, row.result),
        )
    else:
        foreseen = foresee(eyes.fight)
        aftermath, result = foreseen.aftermath, foreseen.result
    entries = eyes.entries()
    accounts = tuple(_account(eyes, s, entries, aftermath, result.sides[s]) for s in eyes.order)
    return BattleReport(
        winner=None if aftermath.winner is None else eyes.banner(aftermath.winner),
        why=tuple(_why(eyes, entries, aftermath, accounts)),
        edges=eyes.edges(),
        accounts=accounts,
        chapters=tuple(chapters(eyes)),
        healed_by=viewer.day_name(
            eyes.fight.meeting.day + eyes.fight.rules.battle.aftermath.healing_days
        ),
        forays=tuple(foray_results(eyes)),
    )


def proof(viewer: Viewer, key: str) -> Proof:
    """Every die of the viewer's report, beside the die that the battle's key gives."""
    eyes = Eyes(viewer, key)
    if not (eyes.fight.row.result and eyes.fight.row.log):
        raise Http404
    dice_key = eyes.fight.dice_key
    thrown = [
        (f"{chapter.title}. {what}", domain, cast)
        for chapter in chapters(eyes)
        for line in chapter.lines
        for what, domain, cast in line.casts
        or [(line.text, line.domain, throws.cast) for throws in line.throws]
    ]
    expected = recast_dice(dice_key, (cast for _what, _domain, cast in thrown))
    casts = tuple(CheckedCast(*row, dice) for row, dice in zip(thrown, expected, strict=True))
    return Proof(dice_key, fingerprint(dice_key), casts)


def _account(
    eyes: Eyes, side: int, entries: Sequence[log.AnyEntry], aftermath: Aftermath, result: SideResult
) -> Account:
    host, bill, known = eyes.host(side), aftermath.bills[side], eyes.knows(side)
    table, setup = eyes.viewer.rules.battle.aftermath, eyes.fight.setup
    seen = [
        (unit, paid) for unit, paid in enumerate(bill.tolls) if known or paid.fielded or paid.absent
    ]
    won = known and aftermath.winner == side
    earned = experience(setup, aftermath, table) if won else [0] * len(bill.fates)
    earned = [
        xp * eyes.owns(side, host.army_of(c)) for xp, c in zip(earned, host.captains, strict=True)
    ]
    met, gold = eyes.fight.meeting.sides[side], spoils(setup, aftermath, table) if won else None
    shares = share_spoils(gold, met) if gold and met.domains[1:] else {}
    officers = tuple(
        # A captor learns his captive's name.
        FateView(
            host.captains[n].officer.name
            if fate is OfficerFate.CAPTURED and host.captains[n].officer.name
            else eyes.officer_name(side, n),
            fate,
            earned[n],
        )
        for n, fate in enumerate(bill.fates)
        if earned[n] or fate is not OfficerFate.UNHURT
    )
    return Account(
        domain=eyes.banner(side),
        own=known,
        strength=tuple(
            _strength(eyes, side, entry) for entry in entries if isinstance(entry, log.Picture)
        ),
        total=_summed("", None, [(host.troops[unit].men, paid) for unit, paid in seen]),
        tolls=tuple(
            _summed(eyes.unit_name(side, unit), paid.bearing, [(host.troops[unit].men, paid)])
            for unit, paid in seen
            if paid.absent
        ),
        officers=officers,
        spoils=gold,
        shares=tuple((eyes.viewer.banners[domain], share) for domain, share in shares.items()),
        retreat=eyes.viewer.land.name(result.retreat) if result.retreat else None,
        surrendered=bill.surrendered,
        destroyed=tuple(army.name for army in result.destroyed if known),
        mended=own_divisions(eyes.viewer, met, result.mended),
    )


def _summed(name: str, bearing: log.Bearing | None, units: Sequence[tuple[int, Toll]]) -> TollView:
    rows = ((men, t.dead, t.wounded, t.prisoners, t.deserters) for men, t in units)
    return TollView(name, bearing, *map(sum, zip(*rows, strict=True)))


def _strength(eyes: Eyes, side: int, picture: log.Picture) -> Fraction:
    stand = picture.stands[side]
    units = zip(eyes.host(side).troops, stand.zones, stand.bearings, strict=True)
    standing = (
        troop.br for troop, zone, bearing in units if zone != OFF_FIELD and bearing not in GONE
    )
    return sum(standing, Fraction(0))


def _why(
    eyes: Eyes, entries: Sequence[log.AnyEntry], aftermath: Aftermath, accounts: Sequence[Account]
) -> list[str]:
    if game := eyes.fight.progress.table:
        return miniatures.how_it_went(eyes, game)
    ended = next(entry for entry in entries if isinstance(entry, log.Ended))
    last = next(entry for entry in reversed(entries) if isinstance(entry, log.Picture))
    causes = {
        log.Cause.BROKEN: _("“%(side)s” had nobody left to hold its front after round %(round)s."),
        log.Cause.WITHDREW: _("“%(side)s” withdrew after round %(round)s."),
        log.Cause.BOTH: _("Both sides gave way after round %(round)s."),
        log.Cause.NIGHT: _("Night fell after round %(round)s."),
    }
    if site := sites.site_view(eyes):
        causes |= sites.causes(aftermath.yielding)
    said = [
        causes[ended.cause] % {"side": eyes.banner(aftermath.yielding).name, "round": ended.round}
    ]
    if site:
        said.append(sites.fate(site, aftermath.winner))
    for side in eyes.order:
        if eyes.host(side).surprised:
            text = _("“%(side)s” was surprised, and struck no blow in round 1.")
            said.append(text % {"side": eyes.banner(side).name})
    for side, account in zip(eyes.order, accounts, strict=True):
        attacks = [e for e in entries if isinstance(e, log.Attack) and e.side == side]
        text = _("“%(side)s” began with BR %(br)s. Throws: %(throws)s, of which hits: %(hits)s.")
        particulars = {
            "side": account.domain.name,
            "br": terms.number(account.strength[0]),
            "throws": sum(len(v.cast.dice) for attack in attacks for v in attack.volleys),
            "hits": sum(attack.hits for attack in attacks),
        }
        said.append(text % particulars)
        shares = [entry.shares[side] for entry in entries if isinstance(entry, log.Forayed)]
        if lost := sum(share.lost for share in shares):
            text = _("In forays “%(side)s” lost BR %(br)s. Hits taken for that: %(hits)s.")
            br, hits = terms.number(Fraction(lost, POINTS)), sum(share.hits for share in shares)
            said.append(text % {"side": account.domain.name, "br": br, "hits": hits})
        broke = last.stands[side].bearings.count(log.Bearing.ROUTED)
        if broke and side != aftermath.winner:
            text = _("The morale of “%(side)s” gave way. Units routed: %(count)s.")
            said.append(text % {"side": account.domain.name, "count": broke})
    return said
