from django.conf import settings
from django.db import models

from campaign.models.campaigns import Campaign, Domain
from rulebook.names import MAX_NAME


class Letter(models.Model):
    """From one seat to another, where no domain means the GM. A rewind leaves it alone."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="letters", db_index=False)
    number = models.PositiveIntegerField()
    # The turn that was coming when it was written. A rewind may have abandoned it since.
    turn = models.PositiveIntegerField()
    sent_at = models.DateTimeField()
    sender = models.ForeignKey(Domain, models.CASCADE, null=True, related_name="+")
    recipient = models.ForeignKey(Domain, models.CASCADE, null=True, related_name="+")
    # From the GM to every member.
    announcement = models.BooleanField(default=False)
    # Who typed it: for the GM and the sender's own side only.
    author = models.CharField(max_length=MAX_NAME)
    text = models.TextField()
    # From the form that sent it, so that the same form sent again is known.
    stamp = models.CharField(max_length=64, blank=True)
    read_by = models.ManyToManyField(settings.AUTH_USER_MODEL)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint("campaign", "number", name="one_letter_a_number")]

    def __str__(self) -> str:
        return f"letter {self.number} of {self.campaign}"
