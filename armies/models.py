from django.db import models

from campaign.models import AtHex, Campaign, Dated, Domain, Filed
from rulebook.names import MAX_NAME


class Army(AtHex):
    """One `rulebook.armies.Army`.

    Its parts are documents in its row, because the rules always read and write an army whole.
    So one query gives a page a consistent army even while a turn or a split is being saved.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    domain = models.ForeignKey(Domain, models.CASCADE)
    serial = models.PositiveIntegerField()
    name = models.CharField(max_length=MAX_NAME)
    stance = models.CharField(max_length=10)
    limit_waived = models.BooleanField(default=False)
    leader = models.JSONField()
    divisions = models.JSONField()
    staff = models.JSONField()
    order = models.JSONField()
    condition = models.JSONField()
    plan = models.JSONField()
    quarters = models.CharField(max_length=10, default="field")
    engines = models.JSONField(default=list)
    rations = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["campaign", "serial"], name="one_army_a_serial")
        ]

    def __str__(self) -> str:
        return self.name


class Report(Dated):
    """One `rulebook.reports.Report`, stored as it was seen and never updated."""

    # The number of the turn that it is filed under; one less than the first, if it came before.
    turn = models.PositiveIntegerField()
    reader = models.ForeignKey(Domain, models.CASCADE, db_index=False)
    day = models.PositiveIntegerField()
    # Its place among its reader's reports of that turn, by what they say and nothing else.
    position = models.PositiveIntegerField()
    sighting = models.JSONField()
    # For the rules and the GM only.
    true = models.BooleanField()
    covered = models.JSONField()
    questioning = models.JSONField(null=True, blank=True)
    # The key of the battle whose publication brought it, some time after its turn.
    battle = models.CharField(max_length=16, blank=True)

    class Meta:
        indexes = [models.Index(fields=["reader", "day"]), models.Index(fields=["reader", "turn"])]

    def __str__(self) -> str:
        return f"report of day {self.day}"


class Wounded(models.Model):
    """One `rulebook.wounded.Convalescent`."""

    domain = models.ForeignKey(Domain, models.CASCADE)
    unit = models.PositiveIntegerField()
    record = models.JSONField()

    def __str__(self) -> str:
        return f"wounded of unit {self.unit}"


class Levy(Filed):
    """One `rulebook.realm.levies.Levy`."""


class Leaver(Filed):
    """One `rulebook.realm.leavers.Leaver`."""
