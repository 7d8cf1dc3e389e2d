from django.db import models

from battles.models import Battle
from campaign.models import Campaign


class Posting(models.Model):
    """A campaign battle's armies, converted, and the table that they were sent to.

    It is live while the battle is under way and names this table. A rewind may bring that about
    again, so the posting stays for as long as its table does.
    """

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="+")
    # Null once a rewind has taken the battle away.
    battle = models.ForeignKey(Battle, models.SET_NULL, null=True, related_name="+")
    # Null while the GM is adjusting the armies.
    table = models.OneToOneField("tabletop.Table", models.CASCADE, null=True, related_name="+")
    muster = models.JSONField()  # rulebook.tabletop.bridge.muster.Muster
    # A hash of the battle's setup as it was converted.
    basis = models.CharField(max_length=16)

    def __str__(self) -> str:
        return f"posting {self.pk}"
