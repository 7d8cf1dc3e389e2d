from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign, Seat
from sunset.notify.models import Message


class Channel(models.Model):
    """Where one person's messages go or, for a campaign's group, its public news."""

    class Kind(models.TextChoices):
        TELEGRAM = "telegram"
        DISCORD = "discord"
        EMAIL = "email"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True)
    kind = models.CharField(max_length=10, choices=Kind)
    # A chat's number, a webhook's `ID/TOKEN` or a mail address, and never a URL.
    address = models.CharField(max_length=254)
    # A group's. A person's channels use his account's.
    language = models.CharField(max_length=10, blank=True)
    # Nothing is queued for a channel that is not.
    active = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(user__isnull=True) ^ Q(campaign__isnull=True), name="one_owner"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} channel"


class Outgoing(models.Model):
    """One message for one channel. It is put into words only as it is sent."""

    channel = models.ForeignKey(Channel, models.CASCADE)
    # Names the occasion, so that nothing is queued twice.
    key = models.CharField(max_length=120)
    # By which the person may know it. It goes when the seat goes, or the message is rewound.
    seat = models.ForeignKey(Seat, models.CASCADE, null=True)
    message = models.ForeignKey(Message, models.CASCADE, null=True)
    # For one that stands in no inbox.
    code = models.CharField(max_length=40, blank=True)
    particulars = models.JSONField(default=dict)

    queued_at = models.DateTimeField(default=timezone.now)
    # Empty once it is sent, dropped or given up.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    sent_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint("channel", "key", name="queued_once")]

    def __str__(self) -> str:
        return self.key
