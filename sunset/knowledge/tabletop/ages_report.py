"""The report of a Three Ages game. It holds nothing secret."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.tabletop.ages.omens import DECK
from rulebook.tabletop.ages.state import Battle, Degree, Ending, Phase
from sunset.knowledge.tabletop.ages_board import ArmyView, armies
from sunset.knowledge.tabletop.log import Figure, basis_figure
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.words.tabletop import word


@dataclass(frozen=True)
class Report:
    verdict: str
    facts: list[str]
    margins: list[Figure]
    """What the degree of victory rests on."""
    armies: list[ArmyView]
    losses: list[list[int]]
    text: str


def verdict(state: Battle) -> str:
    if not state.over:
        return _("The game is not over. This is how it stands.")
    if state.winner is None:
        return _("Both armies retreat. The battle is a draw.")
    return _("%(side)s wins with “%(army)s”: %(degree)s.") % {
        "side": word("side", state.winner),
        "army": state.army(state.winner).name,
        "degree": word("ages-degree", state.degree),
    }


def report(sitter: Sitter) -> Report | None:
    """None until both armies are on the table."""
    state = sitter.seen(Battle)
    if state.phase is Phase.LISTS:
        return None
    sides, facts = sorted(armies(sitter), key=lambda army: army.side), _facts(state)
    degrees = (Degree.CLEAR, Degree.CRUSHING) if state.degree else ()
    margins = [basis_figure(sitter.book.basis(f"victory.{degree}")) for degree in degrees]
    lines = [f"{sitter.table.name} · {word('game', 'ages')}", verdict(state), *facts]
    lines += [f"{each.label}: {each.value} ({word('source', each.source)})" for each in margins]
    for army in sides:
        lines += ["", *_army_lines(army)]
    return Report(verdict(state), facts, margins, sides, state.losses, "\n".join(lines))


def _facts(state: Battle) -> list[str]:
    both_broke = state.ending is Ending.WILL and state.winner is None  # The verdict says it all.
    facts = [word("ages-ending", state.ending)] if state.ending and not both_broke else []
    facts.append(_("Turns: %(turns)s.") % {"turns": state.turn})
    for side, army in enumerate(state.fielded):
        if army.card_played and army.card is not None:
            about = {"side": word("side", side), "card": word("ages-card", DECK[army.card])}
            facts.append(_("%(side)s played an omen: %(card)s.") % about)
    return facts


def _army_lines(army: ArmyView) -> list[str]:
    points = {"lost": army.points_lost, "points": army.points}
    lines = [
        f"{word('side', army.side)}: {army.name} ({army.age})",
        _("Points lost: %(lost)s of %(points)s") % points,
        pgettext("ages", "General") + f": {army.general}",
    ]
    for corps in army.corps:
        lines.append(f"{corps.name}: {corps.confidence} ({corps.commander})")
        lines += [f"  {each.shape} {each.tag} {each.name}: {each.step}" for each in corps.tiles]
    return lines
