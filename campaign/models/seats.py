from django.conf import settings
from django.db import models

from campaign.models.bases import random_token
from campaign.models.campaigns import Campaign, Domain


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
