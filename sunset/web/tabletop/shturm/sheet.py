"""The game sheet, and the three pages that its ticked chips lead to.

Those pages read what was ticked from their address, so they can be reloaded and kept live.
"""

from collections.abc import Callable, Iterable
from functools import partial

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from rulebook.refusal import Refusal
from rulebook.tabletop.hand import SIDES
from rulebook.tabletop.shturm.aiming import Aim
from rulebook.tabletop.shturm.arms import Arm
from rulebook.tabletop.shturm.state import Fight, Health, Stance
from rulebook.tabletop.shturm.throws import MAX_AGREED, MAX_DICE, Trial
from sunset.knowledge.tabletop.shturm_attack import attack_view
from sunset.knowledge.tabletop.shturm_odds import morale_view
from sunset.knowledge.tabletop.shturm_report import report
from sunset.knowledge.tabletop.shturm_sheet import sheet
from sunset.knowledge.tabletop.shturm_units import ticked
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.pages import whole_number
from sunset.web.tabletop.forms import ActionForm
from sunset.web.tabletop.pages import serve, table_page
from sunset.web.tabletop.shturm import fight_forms as forms
from sunset.web.tabletop.shturm.fielding import FieldingForm
from sunset.words.refusals import explain
from sunset.words.terms import signed

Context = dict[str, object]

_AGREED = {str(value): value for value in range(MAX_AGREED, -MAX_AGREED - 1, -1)}
_MODIFIERS = [(text, signed(value) if value else "0") for text, value in _AGREED.items()]
_ON_THE_SHEET = (
    FieldingForm,
    forms.PointsForm,
    forms.TurnForm,
    forms.SmokeForm,
    forms.BareTestForm,
    forms.EndForm,
)
_MARKING = (
    forms.StationForm,
    forms.MenForm,
    forms.MachineForm,
    forms.StructureForm,
    forms.TreatForm,
)


@table_page
def sheet_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Fight)
    return serve(request, sitter, "tabletop/shturm/sheet.html", _sheet, _ON_THE_SHEET)


@table_page
def attack_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    return _aside(request, sitter, "attack", _attack, [forms.AttackForm])


@table_page
def units_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    return _aside(request, sitter, "units", _units, _MARKING)


@table_page
def morale_page(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    return _aside(request, sitter, "morale", _morale, [forms.MoraleForm])


def _aside(
    request: HttpRequest,
    sitter: Sitter,
    name: str,
    content: Callable[[HttpRequest, Sitter], Context],
    kinds: Iterable[type[ActionForm]],
) -> HttpResponse:
    """A page for one step of a fight under way. It leads back to the sheet."""
    home = reverse("shturm-sheet", args=[sitter.table.key])
    if sitter.seen(Fight).moment != "playing" and request.method != "POST":
        return redirect(home)
    template = f"tabletop/shturm/{name}.html"
    return serve(request, sitter, template, partial(_or_why_not, content, request), kinds, home)


def _or_why_not(
    content: Callable[[HttpRequest, Sitter], Context], request: HttpRequest, sitter: Sitter
) -> Context:
    try:
        sitter.seen(Fight).require_playing()
        return {"modifiers": _MODIFIERS, **content(request, sitter)}
    except Refusal as refusal:
        return {"why_not": explain(refusal)}


def _sheet(sitter: Sitter) -> Context:
    return {
        "sheet": sheet(sitter),
        "report": report(sitter),
        "trials": list(Trial),
        "modifiers": _MODIFIERS,
        "most_dice": MAX_DICE,
    }


def _attack(request: HttpRequest, sitter: Sitter) -> Context:
    query = request.GET
    side = _side(query, sitter)
    aim = Aim(
        side,
        attackers=_serials(query, side),
        targets=_serials(query, 1 - side),
        structures=_serials(query, "field"),
        arm=next((arm for arm in Arm if arm == query.get("arm")), None),
        spotter=whole_number(query.get("spotter"), 0) or None,
        modifier=_AGREED.get(query.get("modifier", ""), 0),
    )
    caught = [whole_number(text, 0) for text in (request.POST or query).getlist("caught")]
    view = attack_view(sitter, aim)
    return {"aim": aim, "attack": view, "keys": query.getlist("u"), "caught": caught}


def _units(request: HttpRequest, sitter: Sitter) -> Context:
    marks = {"healths": list(Health), "stances": [*Stance, "fired", "quiet"]}
    return {"ticked": ticked(sitter, request.GET.getlist("u")), **marks}


def _morale(request: HttpRequest, sitter: Sitter) -> Context:
    query = request.GET
    group, modifier = (
        whole_number(query.get("group"), -1),
        _AGREED.get(query.get("modifier", ""), 0),
    )
    view = morale_view(sitter, _side(query, sitter), group, modifier)
    chosen = whole_number(request.POST.get("commander"), view.heir)
    commander = chosen if chosen in dict(view.men) else view.heir
    return {"morale": view, "modifier": modifier, "commander": commander}


def _side(query: QueryDict, sitter: Sitter) -> int:
    side = whole_number(query.get("side"), next(iter(sitter.sides), SIDES[0]))
    if side not in sitter.sides:
        raise Refusal("table-not-your-side")
    return side


def _serials(query: QueryDict, owner: int | str) -> tuple[int, ...]:
    """Those of the ticked chips that are this side's, or the field's."""
    keys = (key.partition("-") for key in dict.fromkeys(query.getlist("u")))
    return tuple(whole_number(serial, -1) for side, _dash, serial in keys if side == str(owner))
