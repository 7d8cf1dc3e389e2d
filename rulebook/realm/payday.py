"""Payday: the estates' income, and then the troops' wages."""

from collections import Counter

from rulebook.armies import Army
from rulebook.board import Board
from rulebook.days import WEEK
from rulebook.realm.calamities import befall
from rulebook.realm.costs import monthly_wages
from rulebook.realm.estates import Estate
from rulebook.tables import Rules
from rulebook.terms import Calamity


def next_payday(day: int, rules: Rules) -> int:
    """That day itself, if it is one."""
    return day + -day % (rules.treasury.pay_weeks * WEEK)


def family_yield(estate: Estate, rules: Rules) -> int:
    table = rules.treasury
    return max(0, estate.land_value + table.services_gp + table.taxes_gp - table.upkeep_gp)


def income(estate: Estate, rules: Rules) -> int:
    return estate.families * family_yield(estate, rules)


def pay(board: Board) -> None:
    """The oldest army is paid first. A domain's line in the report gives its totals."""
    if not board.realm.switches.treasury or next_payday(board.day, board.rules) != board.day:
        return
    earned: Counter[int] = Counter()
    paid: Counter[int] = Counter()
    for _domain, estate in sorted(board.realm.estates.items()):
        if estate.lord not in board.realm.removed and (amount := _collect(board, estate)):
            earned[estate.payee] += amount
    for army in sorted(board.above_ground(), key=lambda army: army.serial):
        paid[army.domain] += _pay_army(board, army)
    for domain in sorted(earned.keys() | paid.keys()):
        totals = {"income_gp": earned[domain], "wages_gp": paid[domain]}
        board.tell(domain, "payday", **totals, gp=board.purses.balances[domain])


def _collect(board: Board, estate: Estate) -> int:
    """An occupier learns what he got, and not how many families gave it."""
    amount, day, domain = income(estate, board.rules), board.day, estate.domain
    if estate.occupier:
        board.purses.add(estate.payee, day, amount, "tribute", domain=domain)
    else:
        how = {"families": estate.families, "gp": family_yield(estate, board.rules)}
        board.purses.add(estate.payee, day, amount, "income", domain=domain, **how)
    return amount


def _pay_army(board: Board, army: Army) -> int:
    """Each unit in turn gets all its wages or none, and nothing is owed afterwards."""
    purse, spent = max(0, board.purses.balances[army.domain]), 0
    unpaid = []
    for unit in army.units:
        wages = monthly_wages((unit,), board.rules)
        if spent + wages <= purse:
            spent += wages
        else:
            unpaid.append(unit)
    board.purses.add(army.domain, board.day, -spent, "wages", army=army.name)
    if unpaid:
        board.put(befall(army, Calamity.UNPAID, {unit.serial for unit in unpaid}))
        men, owed = sum(unit.men for unit in unpaid), monthly_wages(unpaid, board.rules)
        board.tell(army.domain, "unpaid", army=army.name, men=men, gp=owed)
        board.tell_gm("unpaid-troops", domain=army.domain, army=army.name, men=men, gp=owed)
    return spent
