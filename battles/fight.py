"""A stored battle being fought: who is asked what, and what is left to the plans."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property

from django.utils import timezone

from armies.store import load_armies
from battles.models import Battle
from battles.staking import Word, heroes_of, in_hand, overruled
from campaign.models import Campaign
from rulebook import codec
from rulebook.armies import Army
from rulebook.battle.aftermath import reckon
from rulebook.battle.checks import check, check_stake
from rulebook.battle.choices import Answer, Ask, Exploits, Question, Stakes
from rulebook.battle.field import Field
from rulebook.battle.foraying import highest_stake
from rulebook.battle.heroes import Foray
from rulebook.battle.machine import Machine
from rulebook.battle.proof import battle_dice_key
from rulebook.battle.setup import Setup
from rulebook.battle.tactics import Tactician
from rulebook.forays.bout import Bout, Play
from rulebook.meetings import Meeting
from rulebook.plans import Plan, joint_plan
from rulebook.refusal import Refusal
from rulebook.tables import Rules
from rulebook.tabletop.bridge.homecoming import TableGame

UNDER_WAY = (Battle.Stage.DEPLOYING, Battle.Stage.FIGHTING)
_MOMENTS = 100_000
"""In each attempt's forays, so that a page of one attempt cannot act in the next."""


class Grip(StrEnum):
    """How closely a side commands."""

    PLAN = "plan"
    ROUNDS = "rounds"
    EVERY = "every"

    def asks(self, question: Question) -> bool:
        by_rounds = self is Grip.ROUNDS and question.ask in (Ask.DEPLOY, Ask.ORDERS)
        return by_rounds or (self is Grip.EVERY and question.ask not in (Ask.STAKE, Ask.FORAY))


@dataclass
class Progress:
    grips: list[Grip] = field(default_factory=lambda: [Grip.ROUNDS, Grip.ROUNDS])
    answers: list[list[Answer]] = field(default_factory=list)
    """The plans' too, so that changing a plan never changes what has been fought."""
    pending: list[Answer | None] = field(default_factory=lambda: [None, None])
    """By side: in, but kept from the enemy until his is."""
    waiting: list[int] = field(default_factory=lambda: [0, 1])
    """The sides that are being waited for."""
    shown: int = 0
    """How much of the log both sides may read before the battle is published."""
    over: bool = False
    """The fighting has ended, though the pursuit may still call for choices."""
    words: list[Word] = field(default_factory=list)
    """For this round and the next."""
    foray: Play | None = None
    """The one that is being fought by hand."""
    called: int | None = None
    """The domain whose turn it is in that foray. It may be an ally."""
    table: TableGame | None = None
    """It is being fought with miniatures or, if it is no longer under way, it was."""


@dataclass(frozen=True)
class Notice:
    """The GM stepped in, or a side's time ran out."""

    code: str
    at: datetime
    note: str = ""
    side: int | None = None
    """The only side that is told; None for both."""


class Fight:
    """Whoever changes one holds the campaign's lock, and saves it afterwards."""

    def __init__(
        self, campaign: Campaign, row: Battle, armies: Mapping[int, Army] | None = None
    ) -> None:
        self.campaign = campaign
        self.row = row
        self.meeting = codec.load(Meeting, row.meeting)
        self.setup = codec.load(Setup, row.setup)
        self.progress = codec.load(Progress, row.progress)
        self.notices = codec.load(list[Notice], row.notices)
        self._armies = armies
        if row.stage == Battle.Stage.DEPLOYING:
            self._skip_shown_attempts()

    @property
    def under_way(self) -> bool:
        return self.row.stage in UNDER_WAY

    @property
    def at_table(self) -> bool:
        return self.under_way and self.progress.table is not None

    def require_here(self) -> None:
        if self.at_table:
            raise Refusal("bridge-at-table")

    @cached_property
    def rules(self) -> Rules:
        """Those that the armies met under. A later house rule does not reach the battle."""
        return self.row.turn.rules_with(self.campaign)

    @property
    def dice_key(self) -> str:
        return battle_dice_key(self.campaign.dice_seed, self.meeting, self.row.attempt)

    @property
    def moment(self) -> str:
        """Names the questions now asked, so that an answer cannot land on later ones. Stakes
        are not counted, since the enemy's may have been asked of a hero who is not known."""
        asked = sum(not isinstance(given[0], Stakes) for given in self.progress.answers)
        position = (self.row.attempt, asked)
        return self.campaign.key("moment", *self.meeting.identity, *position)

    @property
    def edition(self) -> str:
        """Changes whenever what the GM would be acting on does."""
        steps = sum(notice.side is None for notice in self.notices)
        position = (self.row.attempt, steps, Battle.Stage.values.index(self.row.stage))
        return self.campaign.key("edition", *self.meeting.identity, *position)

    @property
    def armies(self) -> Mapping[int, Army]:
        if self._armies is None:
            fighting = load_armies(self.campaign, serials=self.meeting.armies)
            self._armies = {army.serial: army for army in fighting}
        return self._armies

    @cached_property
    def machine(self) -> Machine:
        first, second = self.meeting.sides
        owners = first.owners | second.owners
        machine = Machine(Field(self.setup, self.rules, self.dice_key, owners=owners))
        for answers in self.progress.answers:
            machine.answer(answers)
        return machine

    @cached_property
    def bout(self) -> Bout | None:
        """The foray that the battle waits for. Whoever changes it calls `advance` afterwards."""
        if not (self.under_way and self.progress.foray and (foray := self.machine.field.foray)):
            return None
        return Bout(foray.setup, foray.key, self.progress.foray)

    def side_of(self, domain: int | None) -> int:
        for side, host in enumerate(self.setup.hosts):
            if host.domain == domain:
                return side
        raise Refusal("not-your-battle")

    def awaited(self, side: int) -> int:
        """The domain that answers for a side that is being waited for."""
        return self.progress.called or self.setup.hosts[side].domain

    def plan_of(self, side: int) -> Plan:
        parts = self.meeting.sides[side].contingents
        return joint_plan([self.armies[part.army.serial].plan for part in parts])

    def question_for(self, side: int) -> Question | None:
        """What this side is being waited on for, outside a foray."""
        if not self.under_way or self.progress.foray or side not in self.progress.waiting:
            return None
        return next((asked for asked in self.machine.questions if asked.side == side), None)

    def plans_answer(self, question: Question) -> Answer:
        field = self.machine.field
        answer = Tactician(self.plan_of(question.side)).answer(field, question)
        if isinstance(answer, Stakes):
            return overruled(field, question, answer, self.progress.words)
        return answer

    def stake(self, domain: int | None, words: Sequence[Word]) -> None:
        """Take a domain's word for its heroes in the coming round."""
        self.require_open()
        field, progress = self.machine.field, self.progress
        for word in words:
            if word.round != field.round + 1 or progress.over:
                raise Refusal("choice-passed")
            if word.venture.officer not in heroes_of(field, domain):
                raise Refusal("not-a-choice")
            check_stake(word.venture.stake, highest_stake(self.rules))
        kept = (word for word in progress.words if word.round >= field.round)
        progress.words = [*{(w.round, w.venture.officer): w for w in (*kept, *words)}.values()]

    def choose(self, side: int, moment: str, answer: Answer | None) -> None:
        """Take a side's answer or, given None, its plan's for this once."""
        self.require_open()
        question = self.question_for(side)
        if question is None or moment != self.moment:
            raise Refusal("choice-passed")
        answer = self.plans_answer(question) if answer is None else answer
        check(self.machine.field, question, answer)
        self.progress.pending[side] = answer
        self.advance()

    def set_grip(self, side: int, grip: Grip) -> None:
        self.require_open()
        if self.progress.over and side not in self.progress.waiting:
            raise Refusal("choice-passed")
        self.progress.grips[side] = grip
        if grip is Grip.PLAN:
            self._let_go(self.setup.hosts[side].domain)
        self.advance()

    def _let_go(self, domain: int) -> None:
        own, progress = heroes_of(self.machine.field, domain), self.progress
        progress.words = [word for word in progress.words if word.venture.officer not in own]
        if bout := self.bout:
            bands = (n for n, band in enumerate(bout.setup.bands) if band.domain == domain)
            bout.hand_over(bands, by_hand=False)

    def require_open(self) -> None:
        if self.row.held:
            raise Refusal("battle-held")
        if not self.under_way:
            raise Refusal("choice-passed")

    def advance(self, overdue: bool = False, to_the_end: bool = False) -> None:
        """Fight on until somebody must choose by hand.

        With `overdue` the plans make the choices now waited for; with `to_the_end`, all.
        """
        self.require_here()
        machine, progress, row = self.machine, self.progress, self.row
        if overdue and progress.foray:
            self.note("foray-timed-out")
        elif overdue:
            self.notices += [Notice("timed-out", timezone.now(), side=s) for s in progress.waiting]
        while questions := machine.questions:
            progress.waiting = [
                asked.side
                for asked in questions
                if progress.pending[asked.side] is None and self._by_hand(asked)
            ]
            if machine.field.foray:
                self._foray_on(machine.field.foray, questions[0], overdue or to_the_end)
            if progress.waiting and not (overdue or to_the_end):
                break
            answers = [progress.pending[q.side] or self.plans_answer(q) for q in questions]
            machine.answer(answers)
            progress.answers.append(answers)
            progress.pending, row.due_at, overdue = [None, None], None, False
        progress.over = machine.field.cause is not None
        if not questions:
            progress.waiting, row.stage = [], Battle.Stage.REVIEW
            row.log, row.aftermath = (
                codec.dump(machine.field.log),
                codec.dump(reckon(machine.field)),
            )
            return
        row.stage = Battle.Stage.FIGHTING if machine.field.round else Battle.Stage.DEPLOYING
        row.due_at = row.due_at or self.next_due()
        if not progress.over:
            progress.shown = len(machine.field.log)

    def _foray_on(self, foray: Foray, question: Question, finish: bool) -> None:
        """Begin it if anybody plays it by hand. Then wait for him, or make its steps the answer."""
        progress, field = self.progress, self.machine.field
        if not (progress.foray or finish) and (hand := in_hand(foray, progress.words, field.round)):
            progress.foray = Play(hand, moment=self.row.attempt * _MOMENTS)
            self.bout = Bout(foray.setup, foray.key, progress.foray)
            self.bout.begin()
        if not (bout := self.bout):
            return
        if finish:
            bout.finish()
        if bout.waits_for is not None:
            band = bout.setup.bands[bout.waits_for]
            progress.waiting, progress.called = [band.side], band.domain
            return
        progress.pending[question.side] = Exploits(tuple(bout.play.steps))
        progress.foray = progress.called = self.bout = None
        # Those who fought it know how it ended, even if the battle now ends too.
        progress.shown = len(field.log) + 1

    def _by_hand(self, question: Question) -> bool:
        """Nobody is kept waiting for orders against an enemy who has no unit left."""
        enemy = self.machine.field.wings[1 - question.side]
        won = question.ask is Ask.ORDERS and not (enemy.waiting or enemy.on_field())
        return self.progress.grips[question.side].asks(question) and not won

    def next_due(self) -> datetime:
        return timezone.now() + timedelta(hours=self.campaign.choice_hours)

    def start_over(self) -> None:
        """From the deployment, with new dice. Each side keeps its way of commanding."""
        row = self.row
        row.attempt += 1
        self._skip_shown_attempts()
        row.log, row.aftermath, row.retreats, row.due_at = [], None, [], None
        self.progress = Progress(self.progress.grips)
        self.forget_replay()

    def _skip_shown_attempts(self) -> None:
        """A key that was shown before a rewind would tell its holder every die."""
        while self.row.attempt in self.campaign.shown_attempts.get(self.row.key, ()):
            self.row.attempt += 1

    def forget_replay(self) -> None:
        vars(self).pop("machine", None)
        vars(self).pop("bout", None)

    def note(self, code: str, note: str = "") -> None:
        self.notices.append(Notice(code, timezone.now(), note))

    def packed(self) -> Battle:
        row = self.row
        row.meeting, row.setup = codec.dump(self.meeting), codec.dump(self.setup)
        row.progress, row.notices = codec.dump(self.progress), codec.dump(self.notices)
        return row

    def save(self) -> None:
        self.packed().save()
