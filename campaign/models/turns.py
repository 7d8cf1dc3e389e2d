from dataclasses import replace

from django.db import models

from campaign.models.bases import Ruled
from campaign.models.campaigns import Campaign
from rulebook.names import MAX_NAME
from rulebook.tables import Rules


class Turn(Ruled):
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

    def rules_with(self, campaign: Campaign) -> Rules:
        """The turn's rules, and the troop types that the campaign has gained since."""
        then = self.rules
        return replace(then, troops=campaign.rules.troops | then.troops)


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
    """Something that a person changed between turns, for the GM's eyes unless it is public."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    turn = models.PositiveIntegerField()
    made_at = models.DateTimeField(auto_now_add=True)
    actor = models.CharField(max_length=MAX_NAME)
    code = models.CharField(max_length=40)
    particulars = models.JSONField()
    # What was changed, as it was and as it became. Null where it did not exist.
    before = models.JSONField(null=True)
    after = models.JSONField(null=True)
    # Every member may read its code and particulars.
    public = models.BooleanField(default=False)

    class Meta:
        indexes = [models.Index(fields=["campaign", "turn"])]

    def __str__(self) -> str:
        return self.code


class Rewind(models.Model):
    """A return to just before the turn `to`, with all that it abandoned."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="rewinds")
    number = models.PositiveIntegerField()
    to = models.PositiveIntegerField()
    last_turn = models.PositiveIntegerField()
    made_at = models.DateTimeField()
    actor = models.CharField(max_length=MAX_NAME)
    reason = models.TextField(blank=True)
    abandoned = models.JSONField()  # See sunset.turns.rewind.

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("campaign", "number", name="one_rewind_a_number")]

    def __str__(self) -> str:
        return f"rewind to turn {self.to}"
