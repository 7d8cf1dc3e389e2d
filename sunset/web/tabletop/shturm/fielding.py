"""The form that puts a company on the field, for `tabletop/shturm/fielding.html`."""

from typing import Self

from django import forms
from django.utils.translation import gettext_lazy as _

from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.fielding import MAX_POINTS, FieldCompany
from rulebook.tabletop.shturm.state import Fight
from rulebook.tabletop.shturm.veterans import FieldEnlisted, enlist
from sunset.knowledge.tabletop import fielding
from sunset.web.forms import PickField
from sunset.web.tabletop.forms import ActionForm
from tabletop import honours

LISTS_AT_FIRST = 6


class FieldingForm(ActionForm):
    code = "company"

    side = forms.TypedChoiceField(choices=[(side, side) for side in SIDES], coerce=int, label="")

    def build(self) -> None:
        self.choices = fielding.choices(self.sitter)
        self.veterans = fielding.veterans_here(self.sitter)
        options = ((each.key, each.name, each) for each in self.choices)
        self.fields["list"] = PickField(options, label="")
        for key, veteran in self.veterans.items():
            label = _("Prize points to spend (%(name)s)") % {"name": veteran.name}
            self.fields[f"points-{key}"] = forms.IntegerField(
                label=label, required=False, min_value=0, max_value=MAX_POINTS
            )

    def action(self) -> FieldEnlisted:
        sent = self.cleaned_data
        side = self.own_side(sent["side"])
        spending = {key: sent[f"points-{key}"] or 0 for key in self.veterans}
        enlisted = enlist(sent["list"].company, self.veterans, spending)
        if enlisted.faults:
            raise enlisted.faults[0].refusal
        company = enlisted.company
        self.spending = {
            man.character: spending[man.character] for man in company.men() if man.character
        }
        action = FieldCompany(side, sent["list"].name, company, enlisted.extra_points)
        return FieldEnlisted(action, enlisted.characters)

    def taken(self, number: int) -> None:
        side = self.cleaned_data["side"]
        honours.keep_fielding(self.sitter.table.pk, number, side, self.spending)

    def for_page(self) -> Self:
        sitter, forces = self.sitter, self.sitter.seen(Fight).forces
        own = [each for each in self.choices if not each.sample]
        shown = own if self.is_bound or "all-lists" in self.initial else own[:LISTS_AT_FIRST]
        self.waiting = all(forces[side].fielded for side in sitter.sides)
        self.lists = [fielding.offer(sitter, each, self.veterans) for each in shown]
        self.samples = [fielding.offer(sitter, each, {}) for each in self.choices if each.sample]
        self.more = len(shown) < len(own)
        return super().for_page()

    @property
    def typed(self) -> list[tuple[str, str]]:
        """The prize points that a refused form held, by character."""
        return [(key, self.data.get(f"points-{key}", "")) for key in self.veterans]
