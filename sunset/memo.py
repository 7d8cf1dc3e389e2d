"""Keeping what is slow to work out, in this process's memory.

A key holds everything that its value is made from, and not the id of a row that might change. So
nothing is ever invalidated, and no edit, rewind or restored backup can leave a stale value.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from django.utils.translation import get_language

T = TypeVar("T")


class Memo(Generic[T]):
    """Values in each language, up to a total weight. The longest unused are dropped first."""

    def __init__(self, most: int, weigh: Callable[[T], int]) -> None:
        self._room, self._weigh = most, weigh
        self._kept: OrderedDict[Hashable, T] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable, make: Callable[[], T]) -> T:
        key = get_language(), key
        with self._lock:
            if (found := self._kept.get(key)) is not None:
                self._kept.move_to_end(key)
                return found
        made = make()
        with self._lock:
            if key not in self._kept:
                self._kept[key] = made
                self._room -= self._weigh(made)
            while self._room < 0:
                self._room += self._weigh(self._kept.popitem(last=False)[1])
        return made
