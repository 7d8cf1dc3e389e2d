"""The GM stepping into a battle. Each step leaves a notice that the players will see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from battles import closing
from battles.fight import Fight
from battles.models import Battle
from battles.store import setup_for
from campaign.maps import land_of
from rulebook import codec
from rulebook.battle.aftermath import Aftermath
from rulebook.battle.setup import Edge, recast
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import BattleType
from rulebook.verdicts import Verdict


@dataclass(frozen=True)
class Terms:
    type: BattleType
    foremost: int
    """The side that is the aware or the offensive one."""
    edges: Sequence[Edge]


def hold(fight: Fight, held: bool) -> None:
    """A held battle stands still: no choices, no time limit, and the turn passes it by."""
    if fight.row.held != held:
        fight.row.held, fight.row.due_at = held, None
        fight.note("held" if held else "released")
        if fight.under_way and not held:
            fight.advance()


def finish(fight: Fight) -> None:
    """Let the plans fight what is left."""
    if fight.under_way:
        fight.note("finished")
        fight.advance(to_the_end=True)


def set_terms(fight: Fight, terms: Terms, note: str) -> None:
    """Change the type or the modifiers. Once a die of the battle is cast, it is fought again."""
    fight.require_here()
    campaign, meeting = fight.campaign, fight.meeting
    retyped = (terms.type, terms.foremost) != (meeting.type, meeting.foremost)
    if retyped and meeting.enclosed:
        raise Refusal("type-fixed")
    begun = fight.row.stage != Battle.Stage.DEPLOYING
    modified = tuple(terms.edges) != tuple(host.edge for host in fight.setup.hosts)
    steps = {"retyped": retyped, "modified": modified, "refought": begun}
    if not any(steps.values()):
        raise Refusal("terms-unchanged")
    for code in filter(steps.get, steps):
        fight.note(code, note)
        note = ""
    if retyped:
        fight.meeting = recast(meeting, terms.type, terms.foremost, fight.armies, fight.rules)
    if begun or retyped:
        state = replace(closing.positions(campaign), land=land_of(fight.row.turn))
        fight.setup = setup_for(fight.meeting, state, fight.rules, terms.edges)
        fight.start_over()
    else:
        fight.setup = fight.setup.with_edges(terms.edges)
        fight.forget_replay()
    fight.advance()


def amend(
    fight: Fight, aftermath: Aftermath, retreats: Mapping[int, Hex | None], note: str
) -> None:
    _require_review(fight)
    fight.row.aftermath, fight.row.retreats = codec.dump(aftermath), codec.dump([*retreats.items()])
    closing.foresee(fight)  # Refuses now what could not be published later.
    fight.note("amended", note)


def publish(fight: Fight) -> None:
    _require_review(fight)
    closing.publish(fight.campaign, [fight], closing.positions(fight.campaign))


def enter_result(fight: Fight, verdict: Verdict, note: str) -> None:
    fight.note("table", note)
    closing.enter_result(fight, verdict)


def void(fight: Fight, note: str) -> None:
    fight.note("voided", note)
    closing.void(fight)


def _require_review(fight: Fight) -> None:
    if fight.row.stage != Battle.Stage.REVIEW:
        raise Refusal("battle-moved-on")
