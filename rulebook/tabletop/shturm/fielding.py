"""Companies take the field. Each is a secret until both are there."""

from msgspec import Struct
from msgspec.structs import replace

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name
from rulebook.tabletop.shturm.checks import faults
from rulebook.tabletop.shturm.lists import Aircraft, Company, Vehicle
from rulebook.tabletop.shturm.state import Fight, Force, Machine, Soldier

MAX_POINTS = 1000


class FieldCompany(Struct, frozen=True, tag="field-company"):
    """It replaces the side's earlier company, if the enemy's has not come yet."""

    side: int
    name: str
    company: Company
    extra_points: int = 0
    """From awards and prize points, on top of the table's."""

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        if state.begun:
            raise Refusal("shturm-already-begun")
        company = replace(self.company, points=state.points)
        if found := faults(company, hand.book, self.extra_points):
            raise found[0]
        # Which prices were read would tell the enemy what is in the list.
        hand.book.take_read()
        state.forces[self.side] = muster(self.name, company, self.extra_points)
        hand.tell("shturm-fielded", side=side_name(self.side))
        if state.begun:
            hand.reveals = True
            hand.tell("shturm-begun", red=state.forces[0].name, blue=state.forces[1].name)


class SetPoints(Struct, frozen=True, tag="set-points"):
    """The source lets a scenario depart from the hundred points."""

    points: int

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require_referee()
        if any(force.fielded for force in state.forces):
            raise Refusal("shturm-points-fixed")
        if not 1 <= self.points <= MAX_POINTS:
            raise Refusal("shturm-points-range", most=MAX_POINTS)
        state.points = self.points
        hand.tell("shturm-points-set", points=self.points)


def muster(name: str, company: Company, extra_points: int = 0) -> Force:
    """Everyone is fit and in the open, and crews are aboard."""
    seats = {man.serial: each.serial for each in company.vehicles for man in each.crew}
    soldiers = [Soldier(man.serial, aboard=seats.get(man.serial)) for man in company.men()]
    models: list[Vehicle | Aircraft] = [*company.vehicles, *company.aircraft]
    machines = [Machine(each.serial) for each in models]
    return Force(True, name, company, extra_points, soldiers, machines)
