from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models.bases import random_token
from campaign.models.campaigns import Campaign, Domain


class Held(models.Manager["Seat"]):
    def get_queryset(self) -> models.QuerySet["Seat"]:
        current = Q(until=None) | Q(until__gt=timezone.now())
        return super().get_queryset().filter(current, Q(domain=None) | Q(domain__removed=False))


class Seat(models.Model):
    """A person's place in a campaign: a domain's player, a GM or, being neither, a spectator."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="seats")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    domain = models.ForeignKey(Domain, models.CASCADE, null=True)
    # Said outright, so that no slip that leaves the domain empty makes somebody a GM.
    is_gm = models.BooleanField(default=False)
    # When a stand-in's seat ends.
    until = models.DateTimeField(null=True)

    # The default, so that no reader can forget: a seat that has ended, or is in a removed domain,
    # is not in `campaign.seats` or `user.seat_set`.
    objects: ClassVar[Held] = Held()
    ever: ClassVar[models.Manager["Seat"]] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint("user", "domain", name="one_seat_a_domain"),
            models.UniqueConstraint(
                "user", "campaign", condition=Q(is_gm=True), name="one_gm_seat"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user} in {self.campaign}"

    @property
    def is_spectator(self) -> bool:
        return self.domain_id is None and not self.is_gm


class Invitation(models.Model):
    """The offer of a seat, to whoever opens it first."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="invitations")
    domain = models.ForeignKey(Domain, models.CASCADE, null=True)
    is_gm = models.BooleanField(default=False)
    until = models.DateTimeField(null=True)
    # Whether somebody who already plays another domain may accept it.
    open_to_players = models.BooleanField(default=False)
    # Kept readable, so that the GM can copy the link again.
    token = models.CharField(max_length=64, unique=True, default=random_token)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"invitation to {self.domain or self.campaign}"


class Pass(models.Model):
    """A GM's sign-in link, and then the session that it began, which lasts only while this does."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="passes")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE)
    # A GM may have kept his own link, so it goes when he does.
    maker = models.ForeignKey(Seat, models.CASCADE)
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"pass of {self.user} to {self.campaign}"
