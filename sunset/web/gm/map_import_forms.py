"""The file of a map, and the GM's choices of what its words and tiles mean."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from rulebook.hexmap import WATER
from rulebook.tables import Rules
from sunset.exchange.maps import summary
from sunset.exchange.maps.building import Choices, shown_kinds, shown_ways
from sunset.exchange.maps.draft import Draft
from sunset.exchange.maps.geometry import Layout, layouts
from sunset.exchange.maps.vocabulary import (
    AROUND,
    NOTHING,
    RIVER,
    ROAD,
    Suggestion,
    suggest_terrain,
    suggest_way,
)
from sunset.web.forms import Select

_LAYOUTS = {
    Layout.PLAIN: gettext_lazy("The second column is lower than the first"),
    Layout.RESTAGGERED: gettext_lazy("The first column is lower than the second"),
    Layout.SWAPPED: gettext_lazy("Rows become columns: the same shape, mirrored"),
    Layout.TILTED: gettext_lazy("Turn by 30°: north stays near the top, the corners are filled"),
}


class MapFileForm(forms.Form):
    file = forms.FileField(label=gettext_lazy("Map file"))


@dataclass(frozen=True)
class Match:
    word: str
    name: str
    count: int
    doubt: str
    field: forms.BoundField


class MatchingForm(forms.Form):
    """A choice that is not sent is as suggested."""

    use_required_attribute = False

    def __init__(self, draft: Draft, rules: Rules, data: QueryDict | None) -> None:
        super().__init__(data)
        terrains = [*rules.terrain, WATER, AROUND]
        self.kinds = self._matches("kind", shown_kinds(draft), terrains, suggest_terrain)
        self.ways = self._matches("way", shown_ways(draft), [ROAD, RIVER, NOTHING], suggest_way)
        self.fields["gaps"] = _choice(terrains, WATER)
        self.layouts = layouts(draft.grid)
        self.fields["layout"] = forms.ChoiceField(
            label=_("How the hexes lie"),
            choices=[(layout.value, _LAYOUTS[layout]) for layout in self.layouts],
            initial=self.layouts[0].value,
            required=False,
            widget=forms.RadioSelect,
        )
        self.fields["private_labels"] = forms.BooleanField(
            label=_("Keep all labels from the players, as private notes"), required=False
        )

    def _matches(
        self,
        prefix: str,
        counts: Counter[str],
        options: Sequence[str],
        suggest: Callable[[str], Suggestion],
    ) -> list[Match]:
        """The doubtful ones come first. A field is named by its word's place in the file."""
        found = []
        for index, (word, count) in enumerate(counts.items()):
            choice, certainty = suggest(word)
            self.fields[name := f"{prefix}-{index}"] = _choice(options, choice)
            match = Match(
                word, summary.kind_name(word), count, summary.doubt(certainty), self[name]
            )
            found.append(((certainty, -count, index), match))
        return [match for _order, match in sorted(found)]

    def choices(self) -> Choices:
        self.is_valid()
        sent = getattr(self, "cleaned_data", {})
        return Choices(
            terrains={match.word: sent.get(match.field.name, "") for match in self.kinds},
            ways={match.word: sent.get(match.field.name, "") for match in self.ways},
            gaps=sent.get("gaps") or WATER,
            layout=Layout(sent["layout"]) if sent.get("layout") else None,
            private_labels=sent.get("private_labels", False),
        )


def _choice(options: Sequence[str], suggested: str) -> forms.ChoiceField:
    choices = [(option, summary.choice_name(option)) for option in options]
    return forms.ChoiceField(choices=choices, initial=suggested, required=False, widget=Select)
