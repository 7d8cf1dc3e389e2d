"""The forms that start a fight, and a raid on scouts."""

from fractions import Fraction
from functools import partial
from uuid import uuid4

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from battles.affrays import Opening
from rulebook.forays.raids import Raid, plan_raid, scouts
from rulebook.forays.setup import MOST_BANDS, Band, Setup
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.fields import name_field, owner_field
from sunset.web.gm.fights.band_form import BandForm, Option, fighter_options, hero_options
from sunset.web.gm.fights.ground_form import GroundForm
from sunset.web.gm.fights.rows import Rows
from sunset.words import terms


class StartForm(forms.Form):
    def __init__(
        self, viewer: Viewer, sent: QueryDict | None, name: str, rounds: int, *sides: list[Option]
    ) -> None:
        super().__init__(sent)
        self.rules, table = viewer.rules, viewer.rules.forays
        self.fields = {
            "name": name_field(name, help_text=_("Everybody in the fight reads it.")),
            "rounds": forms.IntegerField(
                label=_("Rounds at most"),
                min_value=1,
                max_value=max(table.longest, table.rounds),
                initial=rounds,
            ),
            "stamp": forms.CharField(
                max_length=64, initial=uuid4().hex, required=False, widget=forms.HiddenInput
            ),
        }
        self.where = GroundForm(sent)
        self.sides = [
            Rows(f"side{side + 1}", sent, MOST_BANDS - 1, partial(BandForm, viewer, side, options))
            for side, options in enumerate(sides)
        ]

    def is_valid(self) -> bool:
        parts = [super().is_valid(), self.where.is_valid(), *(s.is_valid() for s in self.sides)]
        return all(parts)

    def opening(self, at_once: bool) -> Opening:
        """Of a valid form. It may be refused."""
        data, (chosen, raid) = self.cleaned_data, self._chosen()
        bands = tuple(band for band, _hand in chosen)
        by_hand = tuple(n for n, (_band, hand) in enumerate(chosen) if hand and not at_once)
        setup = Setup(bands, self.rules.forays, data["rounds"], self.where.ground)
        return Opening(data["name"], setup, by_hand, raid)

    def _chosen(self) -> tuple[list[tuple[Band, bool]], Raid | None]:
        """Each band, with whether it is played by hand."""
        rows = (row for side in self.sides for row in side.used)
        return [(row.band(self.where.ground), row.cleaned_data["hand"]) for row in rows], None


class FightForm(StartForm):
    def __init__(self, viewer: Viewer, sent: QueryDict | None) -> None:
        options = fighter_options(viewer)
        super().__init__(viewer, sent, "", viewer.rules.forays.longest, options, options)


class RaidForm(StartForm):
    def __init__(self, viewer: Viewer, sent: QueryDict | None) -> None:
        self.heroes, table = hero_options(viewer), viewer.rules.forays
        super().__init__(viewer, sent, _("Raid on scouts"), table.rounds, self.heroes)
        troops = [troop for troop in viewer.rules.troops.values() if not troop.retired]
        most = _("In halves, up to %(most)s for each hero.")
        self.fields |= {
            "target": owner_field(viewer, label=_("Whose they are")),
            "troop": PickField(
                ((troop.key, terms.troop_name(troop), troop.key) for troop in troops),
                label=_("Troop type"),
                initial="human-light-cavalry",
                help_text=_("The raiders will see it. It need not be in any real army."),
            ),
            "stake": forms.DecimalField(
                label=_("Stake, BR"),
                help_text=most % {"most": terms.number(table.stakes.most)},
                max_digits=6,
                decimal_places=2,
                initial=1,
                localize=True,
                widget=forms.TextInput({"inputmode": "decimal", "autocomplete": "off"}),
            ),
            "groups": forms.IntegerField(
                label=_("Groups"), min_value=1, max_value=table.stakes.groups, initial=1
            ),
            "hand": forms.BooleanField(label=_("By hand"), required=False),
        }

    def _chosen(self) -> tuple[list[tuple[Band, bool]], Raid | None]:
        data, (chosen, _none) = self.cleaned_data, super()._chosen()
        heroes = [band for band, _hand in chosen]
        raid = plan_raid(heroes, data["target"], Fraction(data["stake"]), self.rules)
        foes = scouts(raid, data["troop"], data["groups"], self.where.ground, self.rules)
        return [*chosen, *((band, data["hand"]) for band in foes)], raid
