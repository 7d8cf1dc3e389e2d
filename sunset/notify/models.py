from django.conf import settings
from django.db import models

from campaign.models import Campaign, Dated, Domain


class Message(Dated):
    """Addressed to a seat and not to a person, so it passes to whoever holds the seat."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    # With no domain it is for the GM.
    domain = models.ForeignKey(Domain, models.CASCADE, null=True)
    code = models.CharField(max_length=40)
    particulars = models.JSONField()
    sent_at = models.DateTimeField(auto_now_add=True)
    read_by = models.ManyToManyField(settings.AUTH_USER_MODEL)

    class Meta:
        indexes = [
            models.Index(fields=["campaign", "domain"]),
            models.Index(fields=["campaign", "code"]),
        ]

    def __str__(self) -> str:
        return self.code
