from datetime import time
from hashlib import blake2b
from zoneinfo import ZoneInfo

from django.db import models

from campaign.models.bases import Ruled, random_token
from campaign.schedule import SATURDAY, Schedule
from rulebook import codec
from rulebook.names import MAX_NAME
from rulebook.realm.switches import Switches
from rulebook.terms import TurnPace
from rulebook.weather import Spell


class Campaign(Ruled):
    """Its row is also the lock that every change to the game takes: see `campaign.locking`."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=MAX_NAME)
    created_at = models.DateTimeField(auto_now_add=True)

    options = models.JSONField(default=dict)
    dice_seed = models.TextField()
    # Not the dice seed: a player who sees identifiers could try a hand-written seed against them.
    key_salt = models.CharField(max_length=64, default=random_token)
    # The attempts whose dice keys were shown before a rewind, by the battle's key.
    shown_attempts = models.JSONField(default=dict)

    weather = models.JSONField(default=list)  # rulebook.weather.Spell
    modifiers = models.JSONField(default=list)  # rulebook.scouting.Favour
    # Reports that the GM has written, to arrive among those of the coming turn.
    planted = models.JSONField(default=list)  # rulebook.reports.Report

    # The coming turn, the first game day that it will play, and the week that day 1 is in.
    turn = models.PositiveIntegerField(default=1)
    day = models.PositiveIntegerField(default=1)
    first_week = models.PositiveIntegerField(default=1)

    pace = models.CharField(max_length=10)
    timezone = models.CharField(max_length=64)
    deadline_weekday = models.PositiveSmallIntegerField(default=SATURDAY)
    deadline_time = models.TimeField(default=time(20))
    # The regular slot of the coming turn, and when it is due; an extension parts the two.
    # `spent_slot` is the one before, which is still ahead if its turn was played early.
    slot = models.DateTimeField()
    deadline = models.DateTimeField(db_index=True)
    spent_slot = models.DateTimeField(null=True)
    paused = models.BooleanField(default=False)
    # How long a battle waits for a choice, and whether only the GM ever publishes one.
    choice_hours = models.PositiveSmallIntegerField(default=48)
    review_every_battle = models.BooleanField(default=False)
    # The clock's tries at the coming turn: those begun and never ended, and those that failed.
    tries = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)
    # Whether a due turn waits for the GM's approval, and since when the coming one has.
    approve_turns = models.BooleanField(default=False)
    awaiting_since = models.DateTimeField(null=True)

    # The clock runs only after the guided start and before the end.
    setting_up = models.BooleanField(default=False)
    ended = models.BooleanField(default=False)
    # After the end, the GM may let every member read everything.
    opened = models.BooleanField(default=False)

    playing = False
    """Set on the instance while its coming turn is being played."""

    def __str__(self) -> str:
        return self.slug

    @classmethod
    def on_the_clock(cls) -> models.QuerySet["Campaign"]:
        """Those whose turn is played when its deadline comes."""
        running = Campaign.objects.filter(paused=False, setting_up=False, ended=False)
        return running.filter(awaiting_since=None)

    @property
    def era(self) -> int:
        """The last turn that has begun. A rewind to before turn N undoes eras N and later."""
        return self.turn if self.playing else self.turn - 1

    @property
    def live_domains(self) -> models.QuerySet["Domain"]:
        return self.domains.filter(removed=False)

    @property
    def switches(self) -> Switches:
        return codec.load(Switches, self.options)

    @property
    def spells(self) -> tuple[Spell, ...]:
        return codec.load(tuple[Spell, ...], self.weather)

    @property
    def schedule(self) -> Schedule:
        zone = ZoneInfo(self.timezone)
        return Schedule(TurnPace(self.pace), self.deadline_weekday, self.deadline_time, zone)

    def key(self, kind: str, *numbers: int) -> str:
        """An identifier for pages, from which nothing can be counted or guessed."""
        message = f"{kind}{numbers}".encode()
        return blake2b(message, key=self.key_salt.encode(), digest_size=8).hexdigest()


class Domain(models.Model):
    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="domains")
    serial = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_NAME)
    colour = models.CharField(max_length=7)
    hexes = models.JSONField(default=list)
    # The last serial given to one of its armies, divisions, units or officers.
    last_serial = models.PositiveIntegerField()
    # The latest turn for which it said "ready", and for which it gave any order.
    ready_turn = models.PositiveIntegerField(default=0)
    acted_turn = models.PositiveIntegerField(default=0)
    # Its row stays, since past turns, reports and battles name it.
    removed = models.BooleanField(default=False)
    # Founded for a dungeon, and not announced. See `is_veiled`.
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["serial"]
        constraints = [models.UniqueConstraint("campaign", "serial", name="one_domain_a_serial")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_veiled(self) -> bool:
        """Whether players' lists leave it out. Land gives it away, since borders are public."""
        return self.secret and not self.hexes
