"""The GM's list of battles, and closing one with its result."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.hexes import Hex
from rulebook.verdicts import Verdict
from sunset.knowledge import battles
from sunset.knowledge.gm.battles import Combatant, combatants, true_meeting
from sunset.knowledge.viewer import Viewer
from sunset.turns.controls import close_battle
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.refusals import REFUSALS
from sunset.words.terms import term

MAX_NOTE = 2000


class ResultForm(forms.Form):
    def __init__(self, sides: Sequence[Combatant], data: QueryDict | None) -> None:
        super().__init__(data)
        self.sides = sides
        self.units = [u for side in sides for _army, d in side.divisions for u in d.units]
        winners = [(side.domain.key, side.domain.name, side.serial) for side in sides]
        self.fields["winner"] = PickField(
            [*winners, ("draw", _("Nobody: a draw"), None)],
            label=_("Winner"),
            widget=forms.RadioSelect,
        )
        self.fields["note"] = forms.CharField(
            label=_("A word for both players"),
            required=False,
            max_length=MAX_NOTE,
            widget=forms.Textarea({"rows": 3}),
        )
        for side in sides:
            self.fields[side.domain.key] = PickField(
                _retreats(side),
                label=_("Retreat"),
                required=False,
                help_text=_(
                    "Sides that both stay in the hex meet again on Saturday, unless they march."
                ),
            )
        for unit in self.units:
            self.fields[unit.key] = forms.IntegerField(
                label=unit.type,
                min_value=0,
                max_value=unit.men,
                required=False,
                widget=forms.NumberInput({"placeholder": "0", "inputmode": "numeric"}),
            )

    def groups(self) -> list[dict[str, Any]]:
        return [
            {
                "domain": side.domain,
                "retreat": self[side.domain.key],
                "divisions": [
                    (army, division, [(unit, self[unit.key]) for unit in division.units])
                    for army, division in side.divisions
                ],
            }
            for side in self.sides
        ]

    def verdict(self) -> Verdict:
        data = self.cleaned_data
        chosen = [side for side in self.sides if self.data.get(side.domain.key)]
        return Verdict(
            winner=data["winner"],
            losses={unit.serial: data[unit.key] or 0 for unit in self.units},
            retreats={side.serial: data[side.domain.key] for side in chosen},
        )


def _retreats(side: Combatant) -> list[tuple[str, str, Hex | None]]:
    by_rule = _("If it lost: it has no way out")
    if side.line_of_retreat:
        by_rule = _("If it lost: to %(hex)s, by the rules") % {"hex": side.line_of_retreat}
    options: list[tuple[str, str, Hex | None]] = [("", by_rule, None), ("stay", _("Stays"), None)]
    for way in side.ways_out:
        label = f"{way.hex}, {term(way.terrain, 'terrain')}"
        if way.blocked:
            label = _("%(hex)s (an enemy is there)") % {"hex": label}
        options.append((way.hex, label, way.at))
    return options


@campaign_page
def battle_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    fought = sorted(battles.battles(viewer), key=lambda battle: battle.closed)
    return show(request, viewer, "gm/battles.html", battles=fought)


@campaign_page
def battle_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    meeting, sides = true_meeting(viewer, key), combatants(viewer, key)
    form = ResultForm(sides, posted(request))

    def close(act: Act) -> None:
        close_battle(act, key, form.verdict(), form.cleaned_data["note"])

    if form.is_bound and not sides:
        messages.info(request, str(REFUSALS["battle-closed"]))
        return go(viewer, "battle", key)
    if submit(request, viewer, form, close):
        messages.success(request, _("The battle is closed, and both sides are free to march."))
        return go(viewer, "battle", key)
    battle = battles.battle(viewer, key)
    return show(request, viewer, "gm/battle.html", battle=battle, meeting=meeting, form=form)
