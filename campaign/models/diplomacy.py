from django.db import models

from campaign.models.campaigns import Campaign, Domain
from rulebook.treaties import Pact


class Treaty(models.Model):
    """One that is in force. `first` is the domain with the lower serial."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    first = models.ForeignKey(Domain, models.CASCADE, related_name="+", db_index=False)
    second = models.ForeignKey(Domain, models.CASCADE, related_name="+")
    pact = models.CharField(max_length=10, choices=[(pact.value, pact.value) for pact in Pact])
    # The first turn that it binds and, once a party has ended it, the last.
    first_turn = models.PositiveIntegerField()
    last_turn = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("first", "second", name="one_treaty_a_pair")]

    def __str__(self) -> str:
        return f"{self.pact} of {self.first} and {self.second}"


class Offer(models.Model):
    """Of a treaty or of units. It is kept once answered, so its number is never used again."""

    class Kind(models.TextChoices):
        PEACE = "peace"
        ALLIANCE = "alliance"
        UNITS = "units"

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACCEPTED = "accepted"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"
        VOID = "void"

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    sender = models.ForeignKey(Domain, models.CASCADE, related_name="+", db_index=False)
    recipient = models.ForeignKey(Domain, models.CASCADE, related_name="+")
    # Among those of this sender to this recipient.
    number = models.PositiveIntegerField()
    turn = models.PositiveIntegerField()
    kind = models.CharField(max_length=10, choices=Kind)
    gift = models.JSONField(null=True)  # rulebook.gifts.Gift
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)

    class Meta:
        constraints = [
            models.UniqueConstraint("sender", "recipient", "number", name="one_offer_a_number")
        ]

    def __str__(self) -> str:
        return f"offer of {self.kind} by {self.sender}"
