from django.conf import settings
from django.db import models

from campaign.models.bases import AtHex
from campaign.models.campaigns import Campaign, Domain
from rulebook.names import MAX_NAME


class Map(models.Model):
    """Never changed: an edit makes another, and a turn keeps the one that it was played on."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="maps")
    version = models.CharField(max_length=64, default="")
    land = models.JSONField()  # rulebook.hexmap.HexMap
    labels = models.JSONField(default=list)  # campaign.maps.Label

    class Meta:
        constraints = [models.UniqueConstraint("campaign", "version", name="one_map_a_version")]

    def __str__(self) -> str:
        return f"map of {self.campaign}"


class Stronghold(AtHex):
    domain = models.ForeignKey(Domain, models.CASCADE)
    name = models.CharField(max_length=MAX_NAME)
    value = models.PositiveBigIntegerField()
    hidden = models.BooleanField(default=False)
    works = models.JSONField(default=dict)  # rulebook.realm.strongholds.Works

    def __str__(self) -> str:
        return self.name


class Underlay(models.Model):
    """The GM's own picture of the map, which his editor shows under the grid. No player gets it."""

    campaign = models.OneToOneField(Campaign, models.CASCADE)
    content = models.BinaryField()
    media_type = models.CharField(max_length=20)
    # Where it lies, in the units of the map's drawing: columns are 30 apart, and rows 34.
    left = models.FloatField()
    top = models.FloatField()
    width = models.FloatField()
    height = models.FloatField()
    # How much of it shows through the terrain, in hundredths.
    opacity = models.PositiveSmallIntegerField(default=60)

    def __str__(self) -> str:
        return f"picture under the map of {self.campaign}"


class Note(AtHex):
    """Pinned to a hex, for its author's eyes only or, with no author, for the GMs'."""

    campaign = models.ForeignKey(Campaign, models.CASCADE)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True)
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint("campaign", "author", "column", "row", name="one_note_a_hex"),
            models.UniqueConstraint(
                *("campaign", "column", "row"),
                condition=models.Q(author=None),
                name="one_gm_note_a_hex",
            ),
        ]

    def __str__(self) -> str:
        return f"note at {self.hex}"
