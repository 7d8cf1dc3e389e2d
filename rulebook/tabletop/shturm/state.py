"""A game as it stands."""

from collections.abc import Collection
from typing import Self

from msgspec import Struct


class Fight(Struct, omit_defaults=True):
    over: bool = False

    @property
    def moment(self) -> str:
        return "over" if self.over else "playing"

    def seen_by(self, sides: Collection[int]) -> Self:
        return self
