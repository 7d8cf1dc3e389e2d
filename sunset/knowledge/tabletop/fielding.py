"""The companies that one person may field at a table of Shturm."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from msgspec.structs import replace

from rulebook.tabletop.log import Source
from rulebook.tabletop.shturm import prices
from rulebook.tabletop.shturm.checks import placed_faults
from rulebook.tabletop.shturm.lists import Company, Man
from rulebook.tabletop.shturm.samples import SAMPLES
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.veterans import Veteran, enlist
from sunset.knowledge.tabletop.characters import own_veterans
from sunset.knowledge.tabletop.rosters import own_rosters
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.refusals import explain
from sunset.words.tabletop import word
from tabletop import honours


@dataclass(frozen=True)
class Choice:
    """One of his lists, or a sample."""

    key: str
    name: str
    company: Company
    sample: bool


@dataclass(frozen=True)
class Member:
    man: Man
    points: int
    suggested: int
    """His share of the prize points that the company needs."""


@dataclass(frozen=True)
class Offer:
    choice: Choice
    cost: Fraction
    source: Source
    awarded_points: int
    budget: int
    """Before prize points."""
    short: int
    members: list[Member]
    faults: list[str]
    """Those that no prize points of his can mend."""


def choices(sitter: Sitter) -> list[Choice]:
    """His lists, the latest first, and then the samples."""
    rosters = own_rosters(sitter.user, Company)
    return [
        *(Choice(each.key, each.name, each.record, False) for each in rosters),
        *(Choice(key, word("shturm-sample", key), make(), True) for key, make in SAMPLES.items()),
    ]


def veterans_here(sitter: Sitter) -> dict[str, Veteran]:
    """Prize points spent at this table count as theirs, since another fielding gives them back."""
    here = honours.appearances().filter(step__table=sitter.table, character__owner=sitter.user)
    return own_veterans(sitter.user, dict(here.values_list("character__key", "spent")))


def offer(sitter: Sitter, choice: Choice, own: Mapping[str, Veteran]) -> Offer:
    """Under this table's points and prices."""
    enlisted = enlist(choice.company, own, {})
    budget = sitter.seen(Fight).points + enlisted.awarded_points
    price = prices.of_company(enlisted.company, sitter.book)
    wanted = short = max(ceil(price.total - budget), 0)
    serials, members = {each.serial for each in enlisted.characters}, []
    for man in enlisted.company.men():
        if man.serial in serials:
            points = own[man.character].points
            members.append(Member(man, points, min(points, wanted)))
            wanted -= members[-1].suggested
    company = replace(enlisted.company, points=budget + (0 if wanted else short))
    placed = (*enlisted.faults, *placed_faults(company, sitter.book))
    found = [explain(each.refusal) for each in placed]
    return Offer(
        choice, price.total, price.source, enlisted.awarded_points, budget, short, members, found
    )
