"""Medics and smoke. The source sells both and describes neither, so these are our rulings."""

from msgspec import Struct

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import Hand
from rulebook.tabletop.log import side_name
from rulebook.tabletop.shturm.lists import Speciality
from rulebook.tabletop.shturm.state import Fight, Health
from rulebook.tabletop.shturm.throws import D20, experience
from rulebook.tabletop.shturm.units import Troops, require_able

AID_NEEDS = "aid.needs"


class Treat(Struct, frozen=True, tag="treat"):
    side: int
    medic: int
    patient: int

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        state.require_playing()
        troops = Troops(state, self.side)
        medic, patient = troops.man(self.medic), troops.man(self.patient)
        require_able(medic)
        if medic.man.speciality is not Speciality.MEDIC:
            raise Refusal("shturm-no-medic", who=medic.title)
        if patient.state.health is not Health.WOUNDED:
            raise Refusal("shturm-not-wounded", who=patient.title)
        needs, bonuses = hand.book.whole(AID_NEEDS), experience(medic)
        roll = hand.roll("shturm-aid", D20, 1, bonuses, needs, medic=medic.name, who=patient.title)
        if roll.successes:
            patient.state.health = Health.FIT
        hand.tell("shturm-healed" if roll.successes else "shturm-not-healed")


class LaySmoke(Struct, frozen=True, tag="smoke"):
    side: int

    def apply(self, state: Fight, hand: Hand) -> None:
        hand.require(self.side)
        state.require_playing()
        force = state.forces[self.side]
        if force.smoke_spent >= force.company.smoke:
            raise Refusal("shturm-no-smoke")
        force.smoke_spent += 1
        force.smoke_until = state.turn + hand.book.whole("lasting.smoke") - 1
        hand.tell("shturm-smoke", side=side_name(self.side), turn=force.smoke_until)
