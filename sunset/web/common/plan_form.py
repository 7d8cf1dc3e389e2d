"""A battle plan in plain terms."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from rulebook.battle.setup import ZONES
from rulebook.plans import Commit, Mark, Plan, Sacrifice, Share, Weight
from sunset.knowledge.sheets import OfficerView, Sheet
from sunset.web.common.venture_fields import VentureFields
from sunset.web.forms import PickField
from sunset.words.terms import term


def _pick(label: str, words: Mapping[Any, str]) -> PickField[StrEnum]:
    return PickField(((value.value, word, value) for value, word in words.items()), label=label)


def _plan_fields() -> dict[str, forms.Field]:
    return {
        "weight": _pick(
            _("The front"),
            {
                Weight.EVEN: _("Even, in every zone that can be held"),
                Weight.CENTRE: _("Strongest in the centre"),
                Weight.LEFT: _("Strongest on the left"),
                Weight.RIGHT: _("Strongest on the right"),
            },
        ),
        "held_back": _pick(
            _("Keep in reserve"),
            {
                Share.NONE: _("Only those who do not fit in front"),
                Share.QUARTER: _("A quarter of the units"),
                Share.THIRD: _("A third of the units"),
                Share.HALF: _("Half of the units"),
            },
        ),
        "commit": _pick(
            _("Send the reserve forward"),
            {
                Commit.AT_ONCE: _("Whenever there is room"),
                Commit.BROKEN_ZONES: _("Only to fill an empty zone"),
                Commit.LAST: _("Only when the whole front is gone"),
            },
        ),
        "sacrifice": _pick(
            _("When hit (officers always go last)"),
            {
                Sacrifice.LEAST_BR: _("Lose as little BR as possible"),
                Sacrifice.WEAKEST: _("Lose the weakest units first"),
                Sacrifice.FEWEST: _("Lose as few units as possible"),
            },
        ),
        "mark": _pick(
            _("If the enemy's centre is empty, strike"),
            {
                Mark.WEAKER_FLANK: _("His weaker flank"),
                Mark.STRONGER_FLANK: _("His stronger flank"),
                Mark.RESERVE: _("His reserve"),
            },
        ),
        "withdraw_at": _pick(
            _("Withdraw, if the enemy has more left, after losing"),
            {
                Share.QUARTER: _("A quarter of our BR"),
                Share.THIRD: _("A third of our BR"),
                Share.HALF: _("Half of our BR"),
                Share.TWO_THIRDS: _("Two thirds of our BR"),
                Share.NONE: _("Never withdraw"),
            },
        ),
        "slip_away": forms.BooleanField(
            label=_("When evading, withdraw after the first morale test"), required=False
        ),
        "pursue": forms.BooleanField(label=_("Pursue a beaten enemy"), required=False),
    }


class PlanForm(forms.Form):
    def __init__(self, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(data)
        plan, divisions = sheet.plan, sheet.divisions
        self.divisions = divisions
        self.fields = _plan_fields()
        self.terms = list(self.fields)
        self.initial = {name: getattr(plan, name) for name in self.terms}
        zones = [(name, term(name, "zone").capitalize(), zone) for zone, name in enumerate(ZONES)]
        posts = {serial: ZONES[zone] for serial, zone in plan.posts}
        for division in divisions:
            self.fields[division.key] = PickField(
                [("", _("Wherever it is needed"), None), *zones],
                label=division.name,
                required=False,
                initial=posts.get(division.serial),
            )
        ventures = {each.officer: each for each in plan.ventures}
        self.heroes = [
            VentureFields(officer, ventures.get(officer.serial), sheet.highest_stake)
            for officer in sheet.heroes
        ]
        for hero in self.heroes:
            self.fields |= hero.fields

    def hero_fields(self) -> list[tuple[OfficerView, forms.BoundField, forms.BoundField]]:
        return [(hero.officer, self[hero.names[0]], self[hero.names[1]]) for hero in self.heroes]

    def term_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.terms]

    def post_fields(self) -> list[forms.BoundField]:
        return [self[division.key] for division in self.divisions]

    def plan(self) -> Plan:
        data = self.cleaned_data
        posts = tuple((d.serial, data[d.key]) for d in self.divisions if data[d.key] is not None)
        ventures = tuple(filter(None, (hero.venture(data) for hero in self.heroes)))
        return Plan(posts=posts, ventures=ventures, **{name: data[name] for name in self.terms})
