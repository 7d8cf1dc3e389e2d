"""Saturday's check of supply, and the end of hunger where nothing checks it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from rulebook.armies import Army, Rations
from rulebook.board import Board
from rulebook.hexes import Hex
from rulebook.realm import calamities
from rulebook.realm.costs import weekly_supplies
from rulebook.realm.forage import Haul, allowed, forage
from rulebook.realm.lines import Ground, Line, Presence, Reach, bases_of, folk_of
from rulebook.realm.sieges import Siege
from rulebook.terms import Foraging, MarchPace, Quarters, Want


def check_supply(board: Board) -> None:
    if not board.realm.switches.supply:
        return
    check, by_domain = _Check(board), defaultdict(list)
    for army in board.above_ground():
        if is_shut_in(army, board.realm.sieges):
            board.put(unchecked(army, board.realm.sieges))
        else:
            by_domain[army.domain].append(army)
    for domain, armies in sorted(by_domain.items()):
        check.victual(domain, sorted(armies, key=lambda army: army.serial))
    check.tell_lords()


def end_hunger(board: Board) -> None:
    """With supply off, only a blockade keeps anybody hungry."""
    if not board.realm.switches.supply:
        for army in [army for army in board.armies.values() if army.hungry or army.rations.foraged]:
            board.put(unchecked(army, board.realm.sieges))


def is_shut_in(army: Army, sieges: Mapping[Hex, Siege]) -> bool:
    """It lives on its stronghold's stores, and needs no line."""
    return army.quarters is Quarters.GARRISON and army.hex in sieges and sieges[army.hex].blockaded


def unchecked(army: Army, sieges: Mapping[Hex, Siege]) -> Army:
    """The army with no trace of any check of its line. A blockade's hunger stays."""
    weeks = army.rations.hungry_weeks if is_shut_in(army, sieges) else 0
    return replace(army, rations=Rations(weeks, foraging=army.rations.foraging))


class _Check:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.presence = Presence(board.armies.values(), board.treaties)
        self.blockaded = set(filter(board.realm.is_blockaded, board.realm.sieges))
        self.ground = cache(lambda folk: Ground(board.land, board.rules.supply, folk))
        self.looted: Counter[tuple[int, Hex, int]] = Counter()
        """Families, by their lord, the hex and the looter. `requisitioned` is allies' gold."""
        self.requisitioned: Counter[tuple[int, Hex, int]] = Counter()

    def victual(self, domain: int, armies: list[Army]) -> None:
        """The treasury pays for them in this order, each in full or not at all."""
        board, purses = self.board, self.board.purses
        bases = bases_of(domain, board.realm.keeps.values(), self.blockaded, board.treaties)
        barred = self.presence.barred_to(domain)
        reach = cache(lambda folk: Reach(self.ground(folk), bases, barred))
        unopposed = cache(lambda folk: Reach(self.ground(folk), bases))
        spent = paid = 0
        for army in armies:
            folk = folk_of(army, board.rules)
            if line := reach(folk).line_from(army.hex):
                cost = weekly_supplies(army.units, board.rules) if purses.kept else 0
                if purses.affords(domain, spent + cost):
                    spent, paid = spent + cost, paid + 1
                    self._feed(army, line)
                else:
                    missing = spent + cost - max(0, purses.balances[domain])
                    self._go_without(army, Want.UNPAID, cost_gp=cost, missing_gp=missing)
            elif line := unopposed(folk).line_from(army.hex):
                self._tell_gm_of_cut(army, line)
                self._go_without(army, Want.CUT)
            else:
                self._go_without(army, Want.TOO_FAR)
        purses.add(domain, board.day, -spent, "weekly-supplies", armies=paid)

    def tell_lords(self) -> None:
        for (lord, place, domain), families in sorted(self.looted.items()):
            self.board.tell(lord, "land-looted", domain=domain, hex=place, families=families)
        for (lord, place, domain), gp in sorted(self.requisitioned.items()):
            self.board.tell(lord, "land-requisitioned", domain=domain, hex=place, gp=gp)

    def _feed(self, army: Army, line: Line) -> None:
        rations = Rations(base=line.base, line=line.hexes, foraging=army.rations.foraging)
        if rations != army.rations:
            self.board.put(replace(army, rations=rations))
        if army.rations.want or army.hungry:
            self.board.tell(army.domain, "supplied-again", army=army.name)

    def _go_without(self, army: Army, want: Want, **sums: int) -> None:
        board, was = self.board, army.rations
        told: dict[str, Any] = {"army": army.name, "hex": army.hex, "want": want, **sums}
        if haul := self._forage(army):
            board.put(
                replace(army, rations=Rations(want=want, foraged=True, foraging=was.foraging))
            )
            taken = {"requisition_gp": haul.requisition_gp, "loot_gp": haul.loot_gp}
            board.tell(army.domain, "foraged", **told, **taken, families=haul.families)
            return
        rations = Rations(was.hungry_weeks, want=want, foraging=was.foraging)
        board.put(calamities.starved(replace(army, rations=rations)))
        board.tell(
            army.domain,
            "went-hungry",
            **told,
            weeks=was.hungry_weeks + 1,
            unfed=self._why_not_foraged(army),
            slowed=bool(army.order.route) and army.pace is MarchPace.FORCED,
        )

    def _forage(self, army: Army) -> Haul | None:
        board, estate = self.board, self.board.realm.estate_at(army.hex)
        if estate is None or army.rations.foraging is Foraging.NONE:
            return None
        way = allowed(army.rations.foraging, army.domain, estate.lord, board.treaties)
        need = weekly_supplies(army.units, board.rules)
        if haul := forage(estate, need, way, board.day, board.rules.supply):
            board.realm.estates[estate.domain] = haul.left
            where = estate.lord, army.hex, army.domain
            if haul.families and estate.lord != army.domain:
                self.looted[where] += haul.families
            elif estate.lord in board.treaties.allies_of(army.domain):
                self.requisitioned[where] += haul.requisition_gp
        return haul

    def _why_not_foraged(self, army: Army) -> str:
        """Only by what its player knows: whose land it is, and his treaty."""
        chosen, lord = army.rations.foraging, self.board.owners.get(army.hex)
        if chosen is Foraging.NONE:
            return ""
        if lord is None:
            return "unowned"
        way = allowed(chosen, army.domain, lord, self.board.treaties)
        return "peace" if way is Foraging.NONE else way.value

    def _tell_gm_of_cut(self, army: Army, line: Line) -> None:
        board = self.board
        by = [(foe.name, foe.domain, foe.hex) for foe in self.presence.astride(line, army.domain)]
        base = board.realm.keeps[line.base].name
        board.tell_gm("line-cut", army=army.name, domain=army.domain, base=base, by=by)
