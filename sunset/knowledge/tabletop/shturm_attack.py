"""An attack as it is being put together: its choices, and what it would need."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from msgspec import structs

from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import distances, reach
from rulebook.tabletop.shturm.aiming import Aim, Shot, Volley, bursting, plan
from rulebook.tabletop.shturm.arms import (
    AT_ARMS_LENGTH,
    LOBBED,
    USED_ONCE,
    Arm,
    carried,
    radius_key,
    usable,
)
from rulebook.tabletop.shturm.listing import listed, paired
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.structures import structure
from rulebook.tabletop.shturm.throws import Trial
from rulebook.tabletop.shturm.units import Attacker, Battery, Hull, Model, Target, Trooper, Troops
from sunset.knowledge.tabletop.log import Figure, basis_figure
from sunset.knowledge.tabletop.shturm_odds import Effect, ThrowView, effect, throw_view
from sunset.knowledge.tabletop.shturm_sheet import Chip, man_chip
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import said, worded


@dataclass(frozen=True)
class Way:
    """What the attack may be made with. An empty code is each attacker's own weapon."""

    code: str
    label: str
    allowed: bool


@dataclass(frozen=True)
class Row:
    who: str
    arms: str
    test: ThrowView | None
    effect: Effect | None = None


@dataclass(frozen=True)
class Bystanders:
    title: str
    near: bool
    """They are the target's own squad or crew."""
    men: tuple[Chip, ...]


@dataclass(frozen=True)
class Preview:
    rows: tuple[Row, ...]
    idle: tuple[str, ...]
    checks: tuple[str, ...]
    """What the players vouch for, and the rulings that the attack rests on."""
    radii: tuple[Figure, ...]
    bystanders: tuple[Bystanders, ...]
    scattered: bool
    """It throws fragments at several targets, so that they catch nobody else."""


@dataclass(frozen=True)
class AttackView:
    attackers: str
    targets: str
    ways: tuple[Way, ...]
    by_radio: tuple[tuple[int, str], ...]
    by_speech: tuple[tuple[int, str], ...]
    direct: bool
    """It may be made with no spotter."""
    preview: Preview | None
    barred: str


def attack_view(sitter: Sitter, aim: Aim) -> AttackView:
    """It raises a `Refusal` only if the aim names what is not there."""
    fight, book = sitter.seen(Fight), sitter.book
    own, enemy = Troops(fight, aim.side), Troops(fight, 1 - aim.side)
    attackers = [own.attacker(serial) for serial in aim.attackers]
    targets: list[Target] = [enemy.model(serial) for serial in aim.targets]
    targets += [structure(fight, serial) for serial in aim.structures]
    if not attackers or not targets:
        raise Refusal("shturm-choose-both")
    try:
        preview, barred = _preview(plan(fight, aim, book), enemy, book), ""
    except Refusal as refusal:
        preview, barred = None, explain(refusal)
    spotters = _spotters(own, attackers)
    direct = not all(isinstance(each, Battery) for each in attackers)
    return AttackView(
        attackers=said(listed(attackers)),
        targets=said(listed(targets)),
        ways=_ways(fight, aim, attackers, book),
        by_radio=_options([each for each in spotters if reach.has_radio(each)]),
        by_speech=_options([each for each in spotters if direct and not reach.has_radio(each)]),
        direct=direct,
        preview=preview,
        barred=barred,
    )


def _ways(fight: Fight, aim: Aim, attackers: list[Attacker], book: Book) -> tuple[Way, ...]:
    arms = {arm for each in attackers for arm in usable(each)}
    if len(arms) == 1 and isinstance(attackers[0], Battery):
        return ()
    own = {arm for each in attackers for arm in carried(each) if arm not in USED_ONCE}
    only = next(iter(own)) if len(own) == 1 and aim.arm not in own else None
    ways = []
    for arm in (None, *(arm for arm in Arm if arm in arms and arm is not only)):
        try:
            allowed = bool(plan(fight, structs.replace(aim, arm=arm), book))
        except Refusal:
            allowed = False
        named = arm or only
        if allowed or arm is not Arm.SPOT or arm is aim.arm:
            ways.append(Way(arm or "", said(named.term) if named else "", allowed))
    return tuple(ways)


def _spotters(own: Troops, attackers: list[Attacker]) -> list[Model]:
    if not any(arm in LOBBED for each in attackers for arm in carried(each)):
        return []
    men: list[Model] = [man for man in own.men.values() if man.able]
    hulls = [hull for hull in own.hulls.values() if not hull.gone and hull.manned]
    return [each for each in (*men, *hulls) if [each] != attackers]


def _options(units: list[Model]) -> tuple[tuple[int, str], ...]:
    return tuple((each.serial, said(each.name)) for each in units)


def _preview(volley: Volley, enemy: Troops, book: Book) -> Preview:
    rows = [
        Row(said(paired([(look.looker, look.target)])), "", throw_view(look.test))
        for look in volley.looks
    ]
    alike: dict[tuple[ThrowView | None, Effect], list[Shot]] = {}
    for shot in (shot for shot in volley.shots if shot.arm is not Arm.SPOT):
        test = throw_view(shot.test) if shot.test else None
        alike.setdefault((test, effect(shot, book)), []).append(shot)
    for (test, outcome), shots in alike.items():
        who = paired((shot.attacker, shot.target) for shot in shots)
        arms = dict.fromkeys(said(shot.arm.term) for shot in shots)
        rows.append(Row(said(who), ", ".join(arms), test, _unsaid(outcome, rows)))
    bursts = bursting(volley.shots, book)
    scattered = any(shot.target is not bursts[0].target for shot in bursts)
    radii = dict.fromkeys(radius_key(shot.arm, book) for shot in bursts)
    return Preview(
        rows=tuple(rows),
        idle=tuple(dict.fromkeys(_excuse(unit, refusal) for unit, refusal in volley.idle)),
        checks=_checks(volley),
        radii=tuple(basis_figure(book.basis(key)) for key in radii if key),
        bystanders=_bystanders(bursts[0], enemy) if bursts and not scattered else (),
        scattered=scattered,
    )


def _unsaid(outcome: Effect, rows: list[Row]) -> Effect:
    """Without the words and the values that an earlier row has shown."""
    shown = [row.effect for row in rows if row.effect]
    repeated = not outcome.futile and any(each.note == outcome.note for each in shown)
    basis = tuple(one for one in outcome.basis if all(one not in each.basis for each in shown))
    return replace(outcome, note="" if repeated else outcome.note, basis=basis)


def _checks(volley: Volley) -> tuple[str, ...]:
    found = [_check(shot, volley.spotter) for shot in volley.shots]
    for shot in volley.shots:
        eyes = volley.spotter or shot.attacker
        if isinstance(eyes, Trooper | Hull) and eyes.state.height:
            found.append(_("From a height, range and sight are 4″ longer."))
        if shot.arm is Arm.GRENADE:
            found.append(_("By our ruling, every man has grenades."))
        if shot.arm is Arm.HANDS:
            found.append(_("By our ruling, only the attacker throws in hand to hand."))
        if shot.test and shot.test.trial is Trial.TANK:
            found.append(_("By our ruling, the tank test is for fire at any vehicle or gun."))
        if shot.arm in USED_ONCE:
            found.append(_("By our ruling, a mine or a charge is used once."))
    return tuple(dict.fromkeys(found))


def _check(shot: Shot, spotter: Model | None) -> str:
    if shot.arm in AT_ARMS_LENGTH:
        return _("The men must be within 1″ of each other.")
    if shot.arm in USED_ONCE:
        return _("Check on the table that the mine or the charge is at the target.")
    eyes = spotter or shot.attacker
    check = _("Check the range and the line of sight on the table.")
    if spotter:
        check = _("The spotter must see the target.")
    if isinstance(eyes, Trooper):
        sight = _("Infantry see %(inches)s″.") % {"inches": distances.SIGHT}
        return f"{check} {sight}"
    return check


def _excuse(unit: Attacker, refusal: Refusal) -> str:
    named = refusal.particulars.get("who") == unit.title
    return explain(refusal) if named else f"{worded(unit.name)} · {explain(refusal)}"


def _bystanders(shot: Shot, enemy: Troops) -> tuple[Bystanders, ...]:
    home = shot.target.group.serial if isinstance(shot.target, Trooper) else shot.target.serial
    found = []
    for group in enemy.groups.values():
        others = (man for man in group.fighting if man.serial != shot.target.serial)
        men = [man for man in others if _exposed(shot, man)]
        if men:
            title = said(group.name)
            found.append(Bystanders(title, group.serial == home, tuple(map(man_chip, men))))
    return tuple(sorted(found, key=lambda each: not each.near))


def _exposed(shot: Shot, man: Trooper) -> bool:
    try:
        reach.require_catchable(shot.attacker, man)
    except Refusal:
        return False
    return True
