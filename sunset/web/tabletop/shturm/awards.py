"""A table's characters, and the awards that its referee gives them."""

from functools import cached_property

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.awards import MAX_PRIZE, GiveAward, NameCharacter, man_of
from rulebook.tabletop.shturm.honours import Ground
from rulebook.tabletop.shturm.state import Fight
from sunset.knowledge.tabletop.honours import candidates, fielded, own_sides, unnamed
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.forms import Select
from sunset.web.tabletop.forms import ActionForm
from sunset.web.tabletop.pages import serve, table_page
from tabletop import honours
from tabletop.characters import new_character

_PLAIN, _POINTS = "plain", "points"


class _ManForm(ActionForm):
    man = forms.RegexField(r"\A[01]-[0-9]{1,8}\Z", label=_("Who"), widget=Select)

    @cached_property
    def place(self) -> tuple[int, int]:
        """His side and his serial."""
        side, serial = self.cleaned_data["man"].split("-")
        return int(side), int(serial)


class AwardForm(_ManForm):
    code = "award"

    ground = forms.ChoiceField(
        label="",
        choices=[(each, each) for each in (*Ground, _PLAIN, _POINTS)],
        error_messages={"required": _("Choose what the award is for.")},
    )
    name = forms.CharField(label=_("Name of the award"), required=False)
    attested = forms.BooleanField(required=False)

    def build(self) -> None:
        if self.data.get("ground") == _POINTS:
            self.fields["points"] = forms.IntegerField(label=_("Prize points"))

    def action(self) -> GiveAward:
        sent = self.cleaned_data
        ground = None if sent["ground"] in (_PLAIN, _POINTS) else Ground(sent["ground"])
        return GiveAward(*self.place, sent["name"], ground, sent.get("points"), sent["attested"])

    def taken(self, number: int) -> None:
        honours.keep_award(self.sitter.table.pk, number, self.sitter.user, self.action())


class NamingForm(_ManForm):
    code = "naming"

    name = forms.CharField(label=_("His name"))

    def build(self) -> None:
        self.men = self.fields["man"].widget.choices = unnamed(self.sitter)

    def action(self) -> NameCharacter:
        (side, serial), user = self.place, self.sitter.user
        if side not in own_sides(self.sitter):
            raise Refusal("table-not-your-side")
        man = man_of(self.sitter.seen(Fight).forces[side], serial)
        self.character = new_character(user, self.cleaned_data["name"], man.rank)
        return NameCharacter(side, serial, self.character.name, self.character.key, user.username)

    def taken(self, number: int) -> None:
        side = self.place[0]
        honours.keep_appearances(self.sitter.table.pk, number, side, {self.character.key: 0})


@table_page
def awards_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Fight)
    return serve(request, sitter, "tabletop/shturm/awards.html", _content, (AwardForm, NamingForm))


def _content(sitter: Sitter) -> dict[str, object]:
    fight = sitter.seen(Fight)
    if not fight.over:
        return {"fight": fight, "fielded": fielded(sitter)}
    return {"fight": fight, "candidates": candidates(sitter), "most_points": MAX_PRIZE}
