"""Tables that are read by a number: the first band whose `up_to` is not exceeded applies."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Band(Generic[T]):
    value: T
    up_to: int | None = None


def look_up(bands: Sequence[Band[T]], number: int) -> T:
    for band in bands:
        if band.up_to is None or number <= band.up_to:
            return band.value
    return bands[-1].value


def spans(bands: Sequence[Band[T]], start: int) -> list[tuple[int, int | None, T]]:
    """Each band as (least, most, value); the last has no most."""
    starts = [start, *(band.up_to + 1 for band in bands if band.up_to is not None)]
    return [(least, band.up_to, band.value) for least, band in zip(starts, bands, strict=False)]
