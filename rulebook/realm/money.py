"""Gold. Every change is an entry, and a domain's balance is the sum of its entries."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

MAX_GOLD = 10**9
"""In one line that a person enters."""


@dataclass(frozen=True)
class Entry:
    domain: int
    day: int
    amount: int
    code: str
    particulars: dict[str, Any]
    """Its domain reads them, so they hold nothing that it may not know."""


class Purses:
    """The balances during a turn. With the treasury off, all is affordable and nothing entered."""

    def __init__(self, balances: Mapping[int, int], kept: bool) -> None:
        self.balances = Counter(balances)
        self.kept = kept
        self.entries: list[Entry] = []

    def add(self, domain: int, day: int, amount: int, code: str, /, **particulars: Any) -> None:
        if self.kept and amount:
            self.balances[domain] += amount
            self.entries.append(Entry(domain, day, amount, code, particulars))

    def affords(self, domain: int, cost: int) -> bool:
        return not self.kept or cost <= max(0, self.balances[domain])

    def spend(self, domain: int, day: int, cost: int, code: str, /, **particulars: Any) -> bool:
        """All of it or nothing."""
        if paid := self.affords(domain, cost):
            self.add(domain, day, -cost, code, **particulars)
        return paid
