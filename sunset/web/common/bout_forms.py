"""What is typed on a fight's page."""

import re
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from rulebook.forays.ground import Place
from rulebook.forays.setup import MOST_MEN
from rulebook.forays.steps import Correction
from sunset.knowledge.bouts.view import Corrections
from sunset.web.forms import PickField


class DeedForm(forms.Form):
    men = forms.IntegerField(
        label=_("How many act"), required=False, min_value=1, max_value=MOST_MEN
    )
    dice = forms.CharField(
        label=_("Dice from the table"),
        required=False,
        max_length=2000,
        help_text=_(
            "Type them, then choose the action: “17 5” is a d20 and its damage. A splash takes its "
            "damage, then each save. A morale test follows the loss. The site rolls the rest."
        ),
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def clean_dice(self) -> tuple[int, ...]:
        words = re.findall(r"[^\s,;]+", self.cleaned_data["dice"])
        if not all(re.fullmatch(r"[0-9]{1,3}", word) for word in words):
            raise forms.ValidationError(_("Type the dice as numbers with spaces between: 17 5."))
        return tuple(map(int, words))


class CorrectionForm(forms.Form):
    def __init__(self, among: Corrections, data: Any) -> None:
        super().__init__(data)
        places: list[tuple[str, str, Place | None]] = [("", str(_("As it is")), None)]
        places += [(":".join(map(str, place)), name, place) for place, name in among.places]
        self.fields["man"] = PickField(
            ((str(n), name, n) for n, name in among.men), label=_("Fighter")
        )
        self.fields["hp"] = forms.IntegerField(label=_("His hp"), required=False, min_value=0)
        self.fields["place"] = PickField(places, label=_("His position"), required=False)
        self.fields["initiative"] = forms.IntegerField(
            label=_("Initiative in this round"),
            required=False,
            min_value=1,
            max_value=among.initiative_die,
            help_text=_("A group shares one. What you leave empty stays as it is."),
        )

    def clean(self) -> None:
        if not self.errors and self.correction() == Correction(self.cleaned_data["man"]):
            raise forms.ValidationError(_("Give his hp, his position or his initiative."))

    def correction(self) -> Correction:
        return Correction(**self.cleaned_data)
