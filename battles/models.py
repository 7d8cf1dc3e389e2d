from django.db import models

from campaign.models import Campaign, Dated, Domain, Filed, Turn
from rulebook.names import MAX_NAME


class Battle(models.Model):
    """A meeting that is a battle. Until it is published it holds its armies in place.

    While it is fought, its state is its setup, its key and the choices made so far, replayed.
    Once it is over, its log is stored, so that no later change to the rules can alter it.
    """

    class Stage(models.TextChoices):
        DEPLOYING = "deploying"
        FIGHTING = "fighting"
        REVIEW = "review"
        PUBLISHED = "published"

    class Ending(models.TextChoices):
        FOUGHT = "fought"
        TABLE = "table"
        VOID = "void"

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    key = models.CharField(max_length=16)
    turn = models.ForeignKey(Turn, models.CASCADE)
    domains = models.ManyToManyField(Domain)
    meeting = models.JSONField()  # rulebook.meetings.Meeting

    stage = models.CharField(max_length=10, choices=Stage, default=Stage.DEPLOYING)
    held = models.BooleanField(default=False)
    # Each attempt has its own dice.
    attempt = models.PositiveIntegerField(default=1)
    setup = models.JSONField()  # rulebook.battle.setup.Setup
    progress = models.JSONField()  # battles.fight.Progress
    # When the plans make the choices that are being waited for.
    due_at = models.DateTimeField(null=True, db_index=True)
    # The clock's tries at those choices, counted as a campaign's are.
    tries = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    retry_at = models.DateTimeField(null=True)
    notices = models.JSONField(default=list)  # battles.fight.Notice

    log = models.JSONField(default=list)  # rulebook.battle.log
    aftermath = models.JSONField(null=True)  # rulebook.battle.aftermath.Aftermath
    # The GM's word on the retreat: pairs of a domain and a hex, or null to stay.
    retreats = models.JSONField(default=list)

    ending = models.CharField(max_length=10, choices=Ending, blank=True)
    result = models.JSONField(null=True)  # rulebook.verdicts.BattleResult
    # The turn that was coming when it was published.
    closed_turn = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="one_battle_a_key")]
        indexes = [models.Index(fields=["campaign", "closed_turn"])]

    def __str__(self) -> str:
        return f"battle {self.key}"


class Captive(models.Model):
    """A captured officer, and the terms on which his captor would let him go."""

    owner = models.ForeignKey(Domain, models.CASCADE, related_name="+")
    # Null once he has been let go, for as long as his domain has no army for him to join.
    captor = models.ForeignKey(Domain, models.CASCADE, related_name="+", null=True)
    serial = models.PositiveIntegerField()
    officer = models.JSONField()  # rulebook.armies.Officer
    ransom = models.PositiveBigIntegerField(null=True)
    # The serial of the captor's own officer, held by the owner, who is asked for in exchange.
    exchange = models.PositiveIntegerField(null=True)

    def __str__(self) -> str:
        return f"captive {self.serial}"


class Siege(Filed):
    """One `rulebook.realm.sieges.Siege`."""


class Dungeon(Filed):
    """One `rulebook.realm.dungeons.Dungeon`."""


class Affray(Dated):
    """A fight man to man outside any battle. A change in a later era withdraws its row and adds
    another, so a rewind needs no snapshot of it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    number = models.PositiveIntegerField()
    key = models.CharField(max_length=16)
    dice_key = models.CharField(max_length=64)
    # From the form that started it, so that the same form sent again is known.
    stamp = models.CharField(max_length=64, blank=True)
    name = models.CharField(max_length=MAX_NAME)
    # The turn that was coming when it began.
    turn = models.PositiveIntegerField()
    domains = models.ManyToManyField(Domain, related_name="+")
    setup = models.JSONField()  # rulebook.forays.setup.Setup
    raid = models.JSONField(null=True)  # rulebook.forays.raids.Raid
    play = models.JSONField()  # rulebook.forays.bout.Play
    # The serial of the domain whose turn it is, 0 for the GM's own fighters, or null once over.
    awaited = models.PositiveIntegerField(null=True)
    log = models.JSONField(default=list)  # rulebook.forays.log, once it is over
    # What a finished raid earned.
    bonus = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"fight {self.key}"


class Beast(Filed):
    """One `rulebook.forays.lineup.Monster`."""
