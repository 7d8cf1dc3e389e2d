"""Dice that come from a secret seed.

Every purpose has a stream of its own, so a retry cannot reroll, one roll does not shift another,
and a seed plays the same on any machine. Changing how bytes become dice changes every game.
"""

from collections.abc import Sequence
from functools import cache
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
            self._buffer = _block(self._key, self._label, self._blocks)
            self._blocks += 1
            self._position = 0
        self._position += 1
        return self._buffer[self._position - 1]


class Run:
    """A `Stream` of dice of one size, dealt many at a time. It gives the very same dice."""

    __slots__ = ("_blocks", "_dealt", "_faces", "_key", "_unfair", "label", "sides", "used")

    def __init__(self, key: bytes, label: bytes, sides: int) -> None:
        self._key = key
        self.label = label
        self.sides = sides
        self._faces, self._unfair = _faces(sides)
        self._blocks = 0
        self._dealt = b""
        self.used = 0

    def take(self, count: int) -> bytes:
        start = self.used
        end = self.used = start + count
        while len(self._dealt) < end:
            block = _block(self._key, self.label, self._blocks)
            self._dealt += block.translate(self._faces, self._unfair)
            self._blocks += 1
        return self._dealt[start:end]


def _block(key: bytes, label: bytes, number: int) -> bytes:
    return blake2b(number.to_bytes(8, "big") + label, key=key).digest()


@cache
def _faces(sides: int) -> tuple[bytes, bytes]:
    """The face that each byte shows, and the bytes that are thrown away to keep the die fair."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))


class Dice:
    def __init__(self, seed: str) -> None:
        self._key = blake2b(seed.encode(), digest_size=32).digest()

    def stream(self, day: int, purpose: str, *who: int) -> Stream:
        """The dice for one purpose on one game day (the day also fixes the turn)."""
        return Stream(self._key, ":".join(map(str, (day, purpose, *who))).encode())

    def run(self, label: str, sides: int) -> Run:
        return Run(self._key, label.encode(), sides)

    def derive(self, purpose: str, *who: int) -> str:
        """A seed for other dice, from which nothing about these can be worked out."""
        return blake2b(
            f"{purpose}{who}".encode(), key=self._key, digest_size=32, person=b"seed"
        ).hexdigest()
