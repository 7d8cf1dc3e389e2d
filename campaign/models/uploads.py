from django.db import models

from campaign.models.bases import random_token
from campaign.models.campaigns import Campaign


class Upload(models.Model):
    """A file kept between its preview and its import. It is no part of the game."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    kind = models.CharField(max_length=10)
    token = models.CharField(max_length=64, default=random_token)
    name = models.CharField(max_length=255)
    content = models.BinaryField()
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
