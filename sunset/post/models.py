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

    class Halt(models.TextChoices):
        PAUSED = "paused"
        DEAD = "dead"
        # Deleted only later, since a turn under way may be queueing for it.
        REMOVED = "removed"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True)
    kind = models.CharField(max_length=10, choices=Kind)
    # A chat's number, a webhook's `ID/TOKEN` or a mail address, and never a URL.
    address = models.CharField(max_length=254)
    # A group's. A person's channels use his account's.
    language = models.CharField(max_length=10, blank=True)
    # Nothing is queued for a channel that is not.
    active = models.BooleanField(default=True)
    # Why it is not active, and since when.
    halt = models.CharField(max_length=10, choices=Halt, blank=True)
    halted_at = models.DateTimeField(null=True)
    # What its owner knows it by. Unlike an address, it is no secret.
    label = models.CharField(max_length=254, blank=True)

    delivered_at = models.DateTimeField(null=True)
    # The service's rate limit, which binds a test too.
    rest_until = models.DateTimeField(null=True)
    # These four describe the failures since the last success. `fault` is an `outcomes.Fault`.
    fault = models.CharField(max_length=20, blank=True)
    failures = models.PositiveIntegerField(default=0)
    failing_since = models.DateTimeField(null=True)
    retry_at = models.DateTimeField(null=True)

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

    queued_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Empty once it is sent, dropped or given up.
    due_at = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    sent_at = models.DateTimeField(null=True)
    # A fingerprint of each part that the service has taken.
    parts_sent = models.JSONField(default=list)
    # How often putting it into words has failed.
    mishaps = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint("channel", "key", name="queued_once")]

    def __str__(self) -> str:
        return self.key


class Pending(models.Model):
    """A channel that waits for its code to come back, from a Telegram chat or a mailbox."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    # Given, the channel will be this campaign's, and `user` is the GM who asked.
    campaign = models.ForeignKey(Campaign, models.CASCADE, null=True)
    kind = models.CharField(max_length=10, choices=Channel.Kind)
    code = models.CharField(max_length=64, unique=True)
    # The bot's name, or the mail address.
    address = models.CharField(max_length=254)
    language = models.CharField(max_length=10, blank=True)
    expires_at = models.DateTimeField()
    fault = models.CharField(max_length=20, blank=True)
    retry_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"pending {self.kind} channel"


class Errand(models.Model):
    """One time that a person's button made the site call a service, kept to limit the rate."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    # The address, if it was a mail asking to confirm one.
    mailbox = models.CharField(max_length=254, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"errand at {self.at}"


class Decided(models.Model):
    """A person who has added a channel or declined to, and so is not invited to again."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True)

    def __str__(self) -> str:
        return f"decision of user {self.pk}"
