from django.db import models

from campaign.models.campaigns import Campaign, Domain


class Filed(models.Model):
    """One of the rulebook's dataclasses, whole. A `campaign.shelves.Shelf` reads and writes it."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    record = models.JSONField()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self._meta.model_name} in {self.campaign}"


class Estate(Filed):
    """One `rulebook.realm.estates.Estate`."""


class LedgerLine(models.Model):
    """One `rulebook.realm.money.Entry`. It is never changed, and no balance is stored."""

    domain = models.ForeignKey(Domain, models.CASCADE, related_name="+")
    era = models.PositiveIntegerField()
    day = models.PositiveIntegerField()
    amount = models.BigIntegerField()
    code = models.CharField(max_length=40)
    particulars = models.JSONField()

    def __str__(self) -> str:
        return f"{self.code} {self.amount}"
