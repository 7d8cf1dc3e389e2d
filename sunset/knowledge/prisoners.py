"""The questioning behind a prisoner's words."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from rulebook.realm.prisoner_table import Answer
from rulebook.reports import Sighting
from rulebook.testimony import Questioning, Topic
from sunset.knowledge.viewer import Viewer
from sunset.words.prisoners import statements


@dataclass(frozen=True)
class QuestioningView:
    knows: str
    dice: tuple[int, ...]
    modifier: int
    total: int
    answer: Answer
    lie: str
    """Empty unless he lied."""


def questioning(truth: Viewer, seen: Sighting, asked: Questioning | None) -> QuestioningView | None:
    """Only for the true view: the GM's, or anybody's in an opened campaign."""
    if asked is None:
        return None
    if truth.domain:
        raise PermissionError("a questioning is no domain's to see")
    supply, lie = truth.campaign.switches.supply, ""
    if asked.answer is Answer.LIE:
        lie = _("The prisoner lied.")
        if asked.truth and (told := statements(asked.truth, seen, truth.land, truth.rules, supply)):
            lie = _("The prisoner lied. The truth: %(truth)s") % {"truth": " ".join(told)}
    names = {
        Topic.OFFICERS: _("its officers"),
        Topic.SUPPLY: _("its supply") if supply else "—",
        Topic.MORALE: _("their morale"),
        Topic.STANCE: _("its stance"),
        Topic.TROOPS: _("its troops"),
    }
    knows = ", ".join(names[topic] for topic in asked.knows)
    total = sum(asked.dice) + asked.modifier
    return QuestioningView(knows, asked.dice, asked.modifier, total, asked.answer, lie)
