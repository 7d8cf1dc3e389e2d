"""The GM's pages for house rules and troop types."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook import house
from rulebook.limits import DIALS, TROOP_DIALS
from rulebook.names import fold
from rulebook.refusal import Refusal
from rulebook.tables import presets
from sunset.desk.house_rules import Amendment, amend, may_change_scale
from sunset.knowledge import house_rules, rules
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.rule_forms import RulesForm
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.rules.groups import Group
from sunset.words.rules.labels import SECTIONS, TROOP_GROUPS
from sunset.words.terms import term, troop_name

ALL = "all"
_NEW = "troops.new."
_SUPPLIES = "company_supply_gp"
_PLAIN_TROOPS = "human-heavy-infantry"


class PresetForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data, initial={"preset": viewer.rules.preset, "scale": viewer.rules.scale})
        self.fields["preset"] = forms.ChoiceField(
            label=_("Preset"),
            choices=[(key, term(key, "preset")) for key in presets()],
            help_text=_("It gives every default. Your house rules stay on top of it."),
        )
        self.fields["scale"] = forms.ChoiceField(
            label=_("A unit is a"),
            choices=[(key, capfirst(term(key, "scale"))) for key in viewer.rules.scales],
            help_text=_("The scale can be changed only while the campaign is being set up."),
            disabled=not may_change_scale(viewer.campaign),
        )


class Amending:
    """What every page here does with its form, which has a button to save, buttons that restore
    defaults and, once the GM has been warned of what that does to armies, one to go ahead."""

    def __init__(self, request: HttpRequest, viewer: Viewer) -> None:
        self.request, self.viewer = request, viewer
        self.restoring = request.POST.get("restore") or request.POST.get("reform", "")
        self.warned = False

    def restored(self, paths: list[str]) -> list[str]:
        return [path for path in paths if self.restoring in (ALL, path)]

    def submit(self, form: forms.BaseForm, amendment: Callable[[], Amendment]) -> bool:
        def action(act: Act) -> None:
            try:
                changed = amend(act, amendment(), reform="reform" in self.request.POST)
            except Refusal as refusal:
                self.warned = refusal.code == "rules-reform-armies"
                raise
            if changed:
                messages.success(self.request, _("The change is in force."))
            else:
                messages.info(self.request, _("Nothing was changed."))

        return submit(self.request, self.viewer, form, action)

    def show(self, page: str, **context: object) -> HttpResponse:
        state = {"warned": self.warned, "restoring": self.restoring}
        return show(self.request, self.viewer, f"house_rules/{page}.html", **state, **context)


@campaign_page
def overview(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page, form = Amending(request, viewer), PresetForm(viewer, posted(request))

    def amendment() -> Amendment:
        if page.restoring:
            return Amendment(restored=page.restored(list(DIALS)))
        return Amendment(**form.cleaned_data)

    if page.submit(form, amendment):
        return go(viewer, "house-rules")
    changed = house_rules.by_section(viewer)
    sections = [(section, changed[key]) for key, section in house_rules.sections(viewer).items()]
    return page.show("overview", form=form, sections=sections, changed=any(changed.values()))


@campaign_page
def section_page(request: HttpRequest, viewer: Viewer, section: str) -> HttpResponse:
    if section not in house_rules.sections(viewer):
        raise Http404
    page, shown = Amending(request, viewer), SECTIONS[section]
    restored = page.restored(shown.paths)
    values, usual = house.values_of(viewer.rules), house.usual_values(viewer.rules.preset)
    form = RulesForm(shown.groups, values, usual, posted(request), ignored=restored)
    if page.submit(form, lambda: Amendment(form.changes, restored)):
        return go(viewer, "house-rules-section", section)
    return page.show("section", form=form, section=shown, changed=_any_changed(form))


@campaign_page
def troop_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    words, every = request.GET.get("words", "")[:200], viewer.rules.troops

    def matches(row: rules.TroopRow) -> bool:
        names = fold(f"{row.key} {every[row.key].name} {every[row.key].name_ru} {row.race}")
        return all(word in names for word in fold(words).split())

    rows = [row for row in rules.troops(viewer) if matches(row)]
    touched = [row for row in rows if row.own or row.departures or row.retired]
    standard = [row for row in rows if row not in touched]
    context = {"touched": touched, "standard": standard, "words": words}
    return show(request, viewer, "house_rules/troops.html", **context)


@campaign_page
def troop_page(request: HttpRequest, viewer: Viewer, troop: str) -> HttpResponse:
    if troop not in viewer.rules.troops:
        raise Http404
    page, prefix = Amending(request, viewer), f"troops.{troop}."
    values, usual = house.values_of(viewer.rules), house.usual_values(viewer.rules.preset)
    restored = page.restored([path for path in usual if path.startswith(prefix)])
    form = RulesForm(_troop_groups(viewer), values, usual, posted(request), prefix, restored)
    if page.submit(form, lambda: Amendment(form.changes, restored)):
        return go(viewer, "troop-type", troop)
    return page.show(
        "troop",
        form=form,
        key=troop,
        name=troop_name(viewer.rules.troops[troop]),
        serving=sum(unit.type == troop for army in viewer.armies for unit in army.units),
        changed=_any_changed(form),
    )


@campaign_page
def new_troop_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    model = viewer.rules.troops.get(request.GET.get("copy") or _PLAIN_TROOPS)
    if model is None:
        raise Http404
    values = house.values_of(viewer.rules)
    draft: dict[str, Any] = {_NEW + n: values[f"troops.{model.key}.{n}"] for n in TROOP_DIALS}
    draft |= {_NEW + "name": "", _NEW + "name_ru": ""}
    page = Amending(request, viewer)
    form = RulesForm(_troop_groups(viewer)[:-1], draft, {}, _named(request), _NEW)

    def amendment() -> Amendment:
        figures = {_NEW + _SUPPLIES: model.company_supply_gp, **form.values}
        return Amendment(new_troop={p.removeprefix(_NEW): v for p, v in figures.items()})

    if page.submit(form, amendment):
        return go(viewer, "troop-types")
    return page.show("troop", form=form, model=troop_name(model) if "copy" in request.GET else "")


def _troop_groups(viewer: Viewer) -> tuple[Group, ...]:
    supply = viewer.campaign.switches.supply
    return tuple(group for group in TROOP_GROUPS if supply or _SUPPLIES not in group.labels)


def _named(request: HttpRequest) -> QueryDict | None:
    """A name that is given in one language only serves for both."""
    if (sent := posted(request)) is None:
        return None
    data, fields = sent.copy(), (_NEW + "name", _NEW + "name_ru")
    names = [data.get(field, "").strip() for field in fields]
    for field, name in zip(fields, names, strict=True):
        data[field] = name or max(names)
    return data


def _any_changed(form: RulesForm) -> bool:
    return any(control.usual is not None for control in form.controls)
