"""Every domain's reports, and planting or correcting one."""

from collections import Counter
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.planting import Phantom
from rulebook.realm.prisoner_table import Answer
from rulebook.terms import COMPASS, Heading
from sunset.desk import reports
from sunset.knowledge.gm import scouting
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.fields import HexField, domain_field
from sunset.web.pages import campaign_page, go, posted, press, show, submit
from sunset.words import terms

KINDS_OF_TROOPS = 4
INVENTED = "invented"
SAME = "same"


def _armies(viewer: Viewer) -> list[tuple[str, str, int]]:
    return [
        (
            viewer.key("army", army.serial),
            f"{viewer.banners[army.domain].name}: {army.name} ({viewer.land.name(army.hex)})",
            army.serial,
        )
        for army in viewer.armies
    ]


def _levels(viewer: Viewer) -> list[tuple[str, str, int]]:
    table = viewer.rules.reports
    told = {
        "heading": _("its heading"),
        "divisions": _("its divisions"),
        "hex": _("its hex"),
        "units": _("its units"),
        "types": _("their types"),
        "men": _("their men"),
    }
    adds = {1: [_("its size, and roughly where")]}
    for name, words in told.items():
        adds.setdefault(getattr(table.tells, name), []).append(words)
    return [(str(level), f"{level}: {', '.join(adds[level])}", level) for level in sorted(adds)]


def _prisoner_field(viewer: Viewer, correcting: bool) -> PickField[str]:
    answers = [
        *([(SAME, _("Says the same, if it still fits"))] if correcting else []),
        ("roll", _("Answers as the dice fall")),
        *((each.value, str(capfirst(terms.term(each, "answer")))) for each in Answer),
    ]
    about = _(
        "A report brings one from level %(level)s. Of a force that you describe, he tells your "
        "troops and makes up the rest, with officers' names from that domain's nearest army."
    )
    return PickField(
        ((key, words, key) for key, words in answers),
        label=_("The prisoner"),
        help_text=about % {"level": min(viewer.rules.prisoners.levels.values())},
        required=False,
    )


class TaleForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None, initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        kinds = [troop for troop in viewer.rules.troops.values() if not troop.retired]
        types = [(troop.key, terms.troop_name(troop), troop.key) for troop in kinds]
        headings = (Heading.STILL, *COMPASS)
        self.fields = {
            "seen": PickField(
                [(INVENTED, _("A force that I describe below"), 0), *_armies(viewer)],
                label=_("What they saw"),
                help_text=_("Only a report of a real army can warn its reader of a meeting."),
            ),
            "level": PickField(
                _levels(viewer),
                label=_("Level of detail"),
                help_text=_("Each level tells all that the lower ones do."),
            ),
            "prisoner": _prisoner_field(viewer, initial.get("prisoner") == SAME),
            "domain": domain_field(viewer, label=_("Whose force")),
            "hex": HexField(viewer.land, label=_("Hex"), required=False),
            "heading": PickField(
                ((each.value, capfirst(terms.term(each, "heading")), each) for each in headings),
                label=_("Its march"),
            ),
            "divisions": forms.IntegerField(
                label=_("Divisions"), min_value=1, max_value=100, initial=1
            ),
        }
        for index in range(KINDS_OF_TROOPS):
            self.fields[f"type{index}"] = PickField(types, label=_("Troop type"), required=False)
            self.fields[f"count{index}"] = forms.IntegerField(
                label=_("Units"), min_value=0, max_value=2000, required=False
            )

    def troop_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"type{i}"], self[f"count{i}"]) for i in range(KINDS_OF_TROOPS)]

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("seen") == 0 and "hex" in data and data["hex"] is None:
            self.add_error("hex", _("Say where the force stands."))

    def tale(self) -> reports.Tale:
        data = self.cleaned_data
        rows = ((data[f"type{i}"], data[f"count{i}"]) for i in range(KINDS_OF_TROOPS))
        troops = [(kind, count) for kind, count in rows if kind and count]
        invented = Phantom(data["domain"], data["hex"], data["heading"], data["divisions"], troops)
        choice = data["prisoner"] or self.initial.get("prisoner")
        answer = next((each for each in Answer if each == choice), None)
        return reports.Tale(data["seen"] or invented, data["level"], answer, choice == SAME)


@campaign_page
def report_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    waiting = scouting.waiting_reports(viewer)
    if "unplant" in request.POST:
        for each in (each for each in waiting if each.key == request.POST["unplant"]):
            press(request, viewer, partial(reports.unplant, report=each.stored))
        return go(viewer, "all-reports")
    reader = request.GET.get("reader", "")
    page, held = scouting.held_reports(viewer, reader, request.GET.get("page"))
    context = {"waiting": waiting, "page": page, "held": held, "reader": reader}
    return show(request, viewer, "gm/reports.html", **context)


@campaign_page
def plant_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    last = viewer.banners[max(viewer.domains)].key if viewer.domains else None
    form = TaleForm(viewer, posted(request), {"level": 3, "count0": 4, "domain": last})
    form.fields["scouts"] = PickField(_armies(viewer), label=_("Whose scouts"))
    times = (
        ("saturday", _("Unannounced, among the next Saturday's reports"), False),
        ("now", _("At once, with a message"), True),
    )
    form.fields["when"] = PickField(
        times, label=_("It arrives"), widget=forms.RadioSelect, initial="saturday"
    )

    def plant(act: Act) -> None:
        reports.plant(act, form.cleaned_data["scouts"], form.tale(), form.cleaned_data["when"])

    if submit(request, viewer, form, plant):
        messages.success(request, _("The report is planted."))
        return go(viewer, "all-reports")
    return show(request, viewer, "gm/plant.html", form=form, can=bool(viewer.armies))


@campaign_page
def correct_page(request: HttpRequest, viewer: Viewer, number: int, key: str) -> HttpResponse:
    held, tell = scouting.held_report(viewer, number, key), "tell" in request.POST
    if "withdraw" in request.POST:
        if press(request, viewer, lambda act: reports.correct(act, held.filing, None, tell)):
            messages.success(request, _("The report is withdrawn."))
        return go(viewer, "all-reports")
    form = TaleForm(viewer, posted(request), _as_told(viewer, held))
    form.fields["tell"] = forms.BooleanField(
        label=_("Tell the player that a report has changed"), required=False, initial=True
    )
    if submit(request, viewer, form, lambda a: reports.correct(a, held.filing, form.tale(), tell)):
        messages.success(request, _("The report is corrected."))
        return go(viewer, "all-reports")
    return show(request, viewer, "gm/plant.html", form=form, can=True, held=held)


def _as_told(viewer: Viewer, held: scouting.HeldReport) -> dict[str, Any]:
    """A force of which the scouts would have said much the same."""
    seen, default = held.sighting, next(iter(viewer.rules.troops))
    troops = Counter(unit.type or default for division in seen.units for unit in division)
    least = -(-seen.least_men // viewer.rules.full_unit(default))
    troops = troops or Counter({default: max(least, seen.divisions or 1)})
    initial = {
        "level": seen.level,
        "prisoner": SAME,
        "domain": held.report.domain.key,
        "hex": held.report.hex,
        "heading": seen.heading,
        "divisions": seen.divisions or 1,
    }
    for index, (kind, count) in enumerate(troops.most_common(KINDS_OF_TROOPS)):
        initial |= {f"type{index}": kind, f"count{index}": count}
    return initial
