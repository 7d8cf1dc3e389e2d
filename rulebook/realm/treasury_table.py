"""The treasury's part of the rules table, and its limits."""

from dataclasses import dataclass

from rulebook.dials import Dial, Whole


@dataclass(frozen=True)
class TreasuryRules:
    pay_weeks: int
    services_gp: int
    taxes_gp: int
    upkeep_gp: int


TREASURY_DIALS: dict[str, Dial] = {
    "treasury.pay_weeks": Whole(1, 13),
    "treasury.services_gp": Whole(0, 1000),
    "treasury.taxes_gp": Whole(0, 1000),
    "treasury.upkeep_gp": Whole(0, 1000),
}
