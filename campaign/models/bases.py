"""What several models have in common."""

import secrets
from typing import Any, ClassVar, Self, TypeVar

from django.db import models

from rulebook.hexes import Hex
from rulebook.tables import DEFAULT_PRESET, DEFAULT_SCALE, Rules, rules_for

M = TypeVar("M", bound=models.Model)


def random_token() -> str:
    return secrets.token_urlsafe(24)


class AtHex(models.Model):
    column = models.PositiveSmallIntegerField()
    row = models.PositiveSmallIntegerField()

    class Meta:
        abstract = True

    @property
    def hex(self) -> Hex:
        return Hex(self.column, self.row)


class Ruled(models.Model):
    """The rules and the map: the campaign's as they now stand, or a turn's as it was played."""

    preset = models.CharField(max_length=20, default=DEFAULT_PRESET)
    scale = models.CharField(max_length=20, default=DEFAULT_SCALE)
    # House rules and the GM's troop types, in the shape of `rules.toml`.
    rule_changes = models.JSONField(default=dict)
    map_version = models.CharField(max_length=64, default="")

    class Meta:
        abstract = True

    @property
    def rules(self) -> Rules:
        return rules_for(self.preset, self.scale, self.rule_changes)

    @property
    def ruling(self) -> dict[str, Any]:
        names = ("preset", "scale", "rule_changes", "map_version")
        return {name: getattr(self, name) for name in names}


class Standing(models.Manager[M]):
    def get_queryset(self) -> models.QuerySet[M]:
        return super().get_queryset().filter(withdrawn_in=None)


class Dated(models.Model):
    """A row that is never changed, only added or withdrawn, so that a rewind can undo either.

    Both are dated by `Campaign.era`. A row with no era is not rewound.
    """

    era = models.PositiveIntegerField(null=True)
    withdrawn_in = models.PositiveIntegerField(null=True)

    objects: ClassVar[Standing[Self]] = Standing()
    ever: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
