"""The ground of a fight, as the GM chooses it."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from rulebook.forays.ground import (
    FLANKS,
    FRONT,
    MOST_REARS,
    Feature,
    GoingRound,
    Ground,
    Kind,
    Place,
    rear,
)
from rulebook.forays.lineup import MOST_STOREYS
from sunset.web.forms import PickField
from sunset.web.gm.fights.rows import RowForm, Rows
from sunset.words.topics.forays import position

OFFERED_REARS = 8
"""For a start or a feature. More can be made during the fight."""
_SHARED = (FRONT, *FLANKS)


def place_field(blank: str, sides: tuple[int, ...], **kwargs: Any) -> PickField[Place | None]:
    options: list[tuple[str, str, Place | None]] = [("", blank, None)]
    rears = (rear(side, number + 1) for side in sides for number in range(OFFERED_REARS))
    for place in (*_SHARED, *rears):
        label = capfirst(position(place))
        if place.kind is Kind.REAR and len(sides) > 1:
            label = f"{side_name(place.side)}: {position(place)}"
        options.append(("-".join(map(str, place)), label, place))
    return PickField(options, required=False, **kwargs)


def side_name(side: int) -> str:
    return _("Side %(number)s") % {"number": side + 1}


class FeatureForm(RowForm):
    def __init__(self, sent: QueryDict | None, prefix: str) -> None:
        super().__init__(sent, prefix=prefix)
        self.fields = {
            "pick": place_field("—", (0, 1), label=_("Position")),
            "storey": forms.IntegerField(
                label=_("Storey"), min_value=0, max_value=MOST_STOREYS, required=False
            ),
            "cover": forms.BooleanField(label=_("Cover"), required=False),
            "height": forms.BooleanField(label=_("A height"), required=False),
        }

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        given = any(data.get(name) for name in ("storey", "cover", "height"))
        if not self.errors and given != bool(data["pick"]):
            self.add_error("pick", _("Choose a position, and give it cover, height or a storey."))
        return data

    @property
    def feature(self) -> Feature:
        data = self.cleaned_data
        return Feature(data["pick"], data["cover"], data["height"], data["storey"] or 0)


class GroundForm(forms.Form):
    def __init__(self, sent: QueryDict | None) -> None:
        super().__init__(sent)
        kinds = {
            "open": _("In the open"),
            "indoors": _("Indoors: a limited number of rears"),
            "corridor": _("Narrow corridor: one rear a side"),
            "open-room": _("Small room, open: one can flee"),
            "closed-room": _("Small room, closed: no way out"),
        }
        ways = {
            GoingRound.SIMPLE: _("Simple: a flanking move"),
            GoingRound.FULL: _("Full: two flanks"),
        }
        cornered = [("", _("Neither side"), None), *((str(n), side_name(n), n) for n in (0, 1))]
        self.fields = {
            "ground": forms.ChoiceField(label=_("Where"), choices=list(kinds.items())),
            "rears": forms.IntegerField(
                label=_("Rears a side"),
                min_value=1,
                max_value=MOST_REARS,
                initial=2,
                required=False,
            ),
            "going_round": PickField(
                ((way.value, label, way) for way, label in ways.items()), label=_("Going round")
            ),
            "dead_end": PickField(cornered, label=_("In a dead end, with no rear"), required=False),
            "lift": forms.BooleanField(label=_("There is a lift"), required=False),
        }
        self.features = Rows("feature", sent, len(_SHARED) + 2 * OFFERED_REARS, FeatureForm)

    def is_valid(self) -> bool:
        return super().is_valid() and self.features.is_valid()

    @property
    def ground(self) -> Ground:
        data, kind = self.cleaned_data, self.cleaned_data["ground"]
        return Ground(
            going_round=data["going_round"],
            corridor=kind == "corridor",
            dead_end=data["dead_end"],
            indoors=data["rears"] or 0 if kind == "indoors" else None,
            room=kind in ("open-room", "closed-room"),
            room_open=kind == "open-room",
            features=tuple(row.feature for row in self.features.used),
            lift=data["lift"],
        )
