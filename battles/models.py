from django.db import models

from campaign.models import Campaign, Domain, Turn


class Battle(models.Model):
    """A meeting that is a battle. Until it is closed it holds its armies in place."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, db_index=False)
    key = models.CharField(max_length=16)
    turn = models.ForeignKey(Turn, models.CASCADE)
    domains = models.ManyToManyField(Domain)
    meeting = models.JSONField()  # rulebook.meetings.Meeting
    result = models.JSONField(null=True)  # rulebook.verdicts.BattleResult
    note = models.TextField(blank=True)
    # The turn that was coming when it was closed.
    closed_turn = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "key", name="one_battle_a_key")]

    def __str__(self) -> str:
        return f"battle {self.key}"
