import secrets
from datetime import time
from hashlib import blake2b
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import models

from campaign.schedule import SATURDAY, Schedule
from rulebook.hexes import Hex
from rulebook.names import MAX_NAME
from rulebook.tables import Rules, rules_for
from rulebook.terms import TurnPace


def random_token() -> str:
    return secrets.token_urlsafe(24)


class AtHex(models.Model):
    column = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True

    @property
    def hex(self) -> Hex:
        return Hex(self.column, self.row)


class Campaign(models.Model):
    """Its row is also the lock that every change to the game takes: see `campaign.locking`."""

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=MAX_NAME)
    created_at = models.DateTimeField(auto_now_add=True)

    preset = models.CharField(max_length=20)
    scale = models.CharField(max_length=20)
    options = models.JSONField(default=dict)
    dice_seed = models.TextField()
    # Not the dice seed: a player who sees identifiers could try a hand-written seed against them.
    key_salt = models.CharField(max_length=64, default=random_token)
    # Names the map's content, so that a process can keep it between requests.
    map_version = models.CharField(max_length=64, default=random_token)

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
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.slug

    @property
    def rules(self) -> Rules:
        return rules_for(self.preset, self.scale)

    @property
    def schedule(self) -> Schedule:
        zone = ZoneInfo(self.timezone)
        return Schedule(TurnPace(self.pace), self.deadline_weekday, self.deadline_time, zone)

    def key(self, kind: str, *numbers: int) -> str:
        """An identifier for pages, from which nothing can be counted or guessed."""
        message = f"{kind}{numbers}".encode()
        return blake2b(message, key=self.key_salt.encode(), digest_size=8).hexdigest()


class Map(models.Model):
    campaign = models.OneToOneField(Campaign, models.CASCADE)
    land = models.JSONField()  # rulebook.hexmap.HexMap
    labels = models.JSONField(default=list)  # campaign.maps.Label

    def __str__(self) -> str:
        return f"map of {self.campaign}"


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

    class Meta:
        ordering = ["serial"]
        constraints = [models.UniqueConstraint("campaign", "serial", name="one_domain_a_serial")]

    def __str__(self) -> str:
        return self.name


class Stronghold(AtHex):
    domain = models.ForeignKey(Domain, models.CASCADE)
    name = models.CharField(max_length=MAX_NAME)
    value = models.PositiveBigIntegerField()
    hidden = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Seat(models.Model):
    """A person's place in a campaign: a domain's player or, with no domain, the GM."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    domain = models.ForeignKey(Domain, models.CASCADE, null=True)
    # Said outright, so that no slip that leaves the domain empty makes somebody a GM.
    is_gm = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint("user", "domain", name="one_seat_a_domain"),
            models.UniqueConstraint(
                "user", "campaign", condition=models.Q(is_gm=True), name="one_gm_seat"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"


class Invitation(models.Model):
    domain = models.OneToOneField(Domain, models.CASCADE)
    # Kept readable, so that the GM can copy the link again.
    token = models.CharField(max_length=64, unique=True, default=random_token)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"invitation to {self.domain}"


class Note(AtHex):
    """Pinned to a hex, for its author's eyes only."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "author", "column", "row", name="one_note_a_hex")
        ]

    def __str__(self) -> str:
        return f"note at {self.hex}"


class Turn(models.Model):
    """A turn that has been played."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    first_day = models.PositiveIntegerField()
    last_day = models.PositiveIntegerField()
    played_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "number", name="one_turn_a_number")]

    def __str__(self) -> str:
        return f"turn {self.number} of {self.campaign}"


class Snapshot(models.Model):
    """The game as it stood just before a turn: see `sunset.turns.snapshots`."""

    turn = models.OneToOneField(Turn, models.CASCADE)
    version = models.PositiveSmallIntegerField()
    state = models.JSONField()

    def __str__(self) -> str:
        return f"before {self.turn}"


class Event(models.Model):
    """One of `rulebook.events`."""

    turn = models.ForeignKey(Turn, models.CASCADE, db_index=False)
    position = models.PositiveIntegerField()
    # The serial of the domain that may read it. The GM reads all.
    audience = models.PositiveIntegerField(null=True)
    code = models.CharField(max_length=40)
    particulars = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["turn", "audience"])]

    def __str__(self) -> str:
        return self.code


class Edit(models.Model):
    """Something that a person changed between turns, for the GM's eyes."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    turn = models.PositiveIntegerField()
    made_at = models.DateTimeField(auto_now_add=True)
    actor = models.CharField(max_length=MAX_NAME)
    code = models.CharField(max_length=40)
    particulars = models.JSONField()

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]

    def __str__(self) -> str:
        return self.code
