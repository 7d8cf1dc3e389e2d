"""A battle under way, as the side that commands in it sees it, with the choice that is due."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fractions import Fraction
from hashlib import blake2b

from django.utils.translation import gettext as _

from battles.fight import Grip
from battles.staking import Word
from rulebook.battle.choices import Answer, Ask, Deployment, Orders, Pick, Question
from rulebook.battle.combat import toughness
from rulebook.battle.grounds import DEFENDER
from rulebook.battle.log import Bearing, Called, Stand
from rulebook.battle.proof import fingerprint
from rulebook.battle.setup import POINTS, Edge
from sunset.knowledge.battles import stage_of
from sunset.knowledge.fighting.eyes import Eyes
from sunset.knowledge.fighting.fields import (
    SideField,
    field_view,
    officer_key,
    side_field,
    unit_key,
)
from sunset.knowledge.fighting.forays import ForayCall, foray_call
from sunset.knowledge.fighting.miniatures import table_pulse
from sunset.knowledge.fighting.stakes import Staking, staking
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms


@dataclass(frozen=True)
class Option:
    number: int
    """For building the answer. Pages name an option by its place in the list."""
    label: str
    chosen: bool


@dataclass(frozen=True)
class Prompt:
    ask: Ask
    moment: str
    round: int
    count: int
    zone: str
    """The title of the one where hits are taken."""
    zones: dict[str, int]
    """Those that units may be sent to, by what the form calls them."""
    defends: bool
    """It holds walls or a dungeon, and so can only surrender."""
    own_victims: bool
    options: tuple[Option, ...]
    """What may be picked or, with orders, called onto the field."""
    draft: Answer
    unit_keys: tuple[str, ...]
    officer_keys: tuple[str, ...]
    divisions: tuple[tuple[str, str], ...]
    """The key and the name of each that starts on the field."""
    stand: Stand
    """The side as it stands, for telling what the player has moved."""
    regrouping: frozenset[str]
    least_room: int
    """What a zone holds with no commander of its own."""
    call_needs: int


@dataclass(frozen=True)
class CommandView:
    fingerprint: str
    pulse: str
    grip: Grip
    due_at: datetime | None
    plan_army: str
    edges: tuple[tuple[Banner, Edge], ...]
    field: tuple[SideField, ...]
    prompt: Prompt | None
    staking: Staking | None
    """It is part of a prompt to deploy or give orders, and otherwise has a form of its own."""
    foray: ForayCall | None


def pulse(viewer: Viewer, key: str) -> str:
    return pulse_of(Eyes(viewer, key))


def pulse_of(eyes: Eyes) -> str:
    """Changes when a waiting page would, and tells nothing that the page does not."""
    fight = eyes.fight
    waiting = [side for side in fight.progress.waiting if eyes.commands(side)]
    stage = str(stage_of(eyes.viewer, fight))
    state = (stage, fight.row.held, fight.row.attempt, waiting and fight.moment, waiting)
    called = fight.progress.called, table_pulse(eyes)
    # A call for reinforcements that fails is in the log, and is not seen.
    told = sum(not isinstance(entry, Called) for entry in eyes.entries())
    edges = [host.edge for host in fight.setup.hosts]
    return blake2b(
        repr((state, edges, told, called)).encode(),
        key=fight.campaign.key_salt.encode(),
        digest_size=8,
    ).hexdigest()


def command_view(
    viewer: Viewer, key: str, draft: Answer | None = None, words: Sequence[Word] = ()
) -> CommandView:
    """`draft` and `words` were refused, and are to be shown as they were sent."""
    eyes = Eyes(viewer, key)
    fight, side = eyes.fight, eyes.order[0]
    asked = eyes.side is not None and eyes.commands(side) and not fight.row.held
    question = fight.question_for(side) if asked else None
    own = (army for army in fight.meeting.sides[side].owners if eyes.owns(side, army))
    prompt = _prompt(eyes, question, draft) if question else None
    return CommandView(
        fingerprint=fingerprint(fight.dice_key),
        pulse=pulse_of(eyes),
        grip=fight.progress.grips[side] if eyes.commands(side) else Grip.PLAN,
        due_at=fight.row.due_at if prompt or eyes.side is None else None,
        plan_army=viewer.key("army", next(own)),
        edges=eyes.edges(),
        field=_field(eyes, prompt),
        prompt=prompt,
        staking=staking(eyes, words),
        foray=foray_call(eyes),
    )


def _field(eyes: Eyes, prompt: Prompt | None) -> tuple[SideField, ...]:
    """Each side as it stands or, if the viewer may know it, as its unplayed answer has it."""
    fight = eyes.fight
    if not fight.under_way:
        return ()
    field = fight.machine.field
    if field.cause is not None and not (prompt or eyes.side is None):
        return ()
    picture = field.picture()
    sides = list(field_view(eyes, picture))
    for place, side in enumerate(eyes.order):
        answer = prompt.draft if prompt and side == eyes.side else fight.progress.pending[side]
        if eyes.commands(side) and isinstance(answer, Deployment | Orders):
            stand = picture.stands[side]
            sides[place] = side_field(eyes, side, _drafted(stand, answer), field.round, stand)
    return tuple(sides)


def _drafted(stand: Stand, answer: Deployment | Orders) -> Stand:
    if isinstance(answer, Deployment):
        return Stand(answer.zones, stand.bearings, (*answer.mounts, None))
    moves, mounts = dict(answer.moves), dict(answer.mounts)
    return Stand(
        tuple(moves.get(unit, zone) for unit, zone in enumerate(stand.zones)),
        stand.bearings,
        tuple(mounts.get(officer, unit) for officer, unit in enumerate(stand.mounts)),
    )


def _prompt(eyes: Eyes, question: Question, draft: Answer | None) -> Prompt:
    fight, side = eyes.fight, question.side
    field, wing = fight.machine.field, fight.machine.field.wings[side]
    suggested = fight.plans_answer(question)
    if isinstance(suggested, Orders):
        suggested = Orders(regroup=suggested.regroup, call=suggested.call)
    draft = draft if isinstance(draft, type(suggested)) else suggested
    numbers, chosen = question.options, draft.chosen if isinstance(draft, Pick) else ()
    regrouping: tuple[int, ...] = ()
    if isinstance(draft, Orders):
        numbers, regrouping = tuple(fighter.index for fighter in wing.waiting), draft.regroup
        chosen = () if draft.call is None else (draft.call,)
    fielded = dict.fromkeys(troop.division for troop in wing.host.troops if troop.on_field)
    keys = eyes.zones.keys(side, field.round)
    return Prompt(
        ask=question.ask,
        moment=fight.moment,
        round=field.round,
        count=question.count,
        zone=eyes.zones.title(side, question.zone) if question.ask is Ask.LOSSES else "",
        zones={key: zone for zone, key in keys.items() if zone in field.open_zones(side)},
        defends=field.ground.enclosed and side == DEFENDER,
        own_victims=question.whose == side,
        options=tuple(Option(n, _label(eyes, question, n), n in chosen) for n in numbers),
        draft=draft,
        unit_keys=tuple(unit_key(eyes, side, unit) for unit in range(len(wing.fighters))),
        officer_keys=tuple(officer_key(eyes, side, n) for n in range(len(wing.officers))),
        divisions=tuple((eyes.viewer.key("division", serial), name) for serial, name in fielded),
        stand=wing.stand(),
        regrouping=frozenset(unit_key(eyes, side, unit) for unit in regrouping),
        least_room=wing.room((), field.rules),
        call_needs=fight.setup.reinforcements - wing.officers[wing.leader()].strategy,
    )


def _label(eyes: Eyes, question: Question, number: int) -> str:
    if question.ask is Ask.AIM:
        return eyes.zones.title(1 - question.side, number)
    field = eyes.fight.machine.field
    side = question.whose if question.ask is Ask.VICTIMS else question.side
    fighter = field.wings[side].fighters[number]
    br = terms.number(Fraction(fighter.points, POINTS))
    parts = [eyes.unit_name(side, number), f"{_('BR')} {br}"]
    if question.ask is Ask.LOSSES and fighter.zone != question.zone:
        parts.append(_("at a breach"))
    if question.ask is Ask.LOSSES and (counts := toughness(field, fighter)) < fighter.points:
        falls_back = _("counts for %(br)s and only falls back")
        parts.append(falls_back % {"br": terms.number(Fraction(counts, POINTS))})
    if fighter.bearing is not Bearing.STEADY:
        parts.append(terms.term(fighter.bearing, "bearing"))
    parts += (f"★ {eyes.officer_name(side, officer)}" for officer in fighter.officers)
    return ", ".join(parts)
