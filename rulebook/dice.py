"""Dice that come from a secret seed.

Every purpose has a stream of its own, so a retry cannot reroll, one roll does not shift another,
and a seed plays the same on any machine. Changing how bytes become dice changes every game.
"""

from collections.abc import Sequence
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


class Stream:
    """An endless run of fair dice: keyed BLAKE2 blocks, read with rejection sampling."""

    __slots__ = ("_blocks", "_buffer", "_key", "_label", "_position")

    def __init__(self, key: bytes, label: bytes) -> None:
        self._key = key
        self._label = label
        self._blocks = 0
        self._buffer = b""
        self._position = 0

    def roll(self, sides: int) -> int:
        """One die, from 1 to `sides`."""
        if sides < 1:
            raise ValueError("a die needs at least one side")
        while True:
            value, span = self._byte(), 256
            while span < sides:
                value, span = value * 256 + self._byte(), span * 256
            if value < span - span % sides:
                return value % sides + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def _byte(self) -> int:
        if self._position == len(self._buffer):
            message = self._blocks.to_bytes(8, "big") + self._label
            self._buffer = blake2b(message, key=self._key).digest()
            self._blocks += 1
            self._position = 0
        self._position += 1
        return self._buffer[self._position - 1]


class Dice:
    def __init__(self, seed: str) -> None:
        self._key = blake2b(seed.encode(), digest_size=32).digest()

    def stream(self, day: int, purpose: str, *who: int) -> Stream:
        """The dice for one purpose on one game day (the day also fixes the turn)."""
        return Stream(self._key, ":".join(map(str, (day, purpose, *who))).encode())
