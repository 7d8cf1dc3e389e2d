"""The company builder: the list, and with `?form=` the form of one of its parts."""

from collections.abc import Callable
from typing import TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm import building, prices
from rulebook.tabletop.shturm.lists import Company, Plane
from rulebook.tabletop.shturm.veterans import enlist
from sunset.knowledge.tabletop.characters import own_veterans
from sunset.knowledge.tabletop.company import Layout, layout
from sunset.knowledge.tabletop.rosters import RosterView, own_roster, roster_entries
from sunset.web.pages import posted, whole_number
from sunset.web.tabletop.pages import own_page
from sunset.web.tabletop.shturm.company_buttons import CARDS, PRIVATES, SQUAD_ARMS, press
from sunset.web.tabletop.shturm.company_forms import (
    ManForm,
    NewManForm,
    PartForm,
    PlatoonForm,
    PointsForm,
    SquadForm,
)
from sunset.web.tabletop.shturm.company_machines import AircraftForm, NewVehicleForm, VehicleForm
from sunset.words.refusals import explain
from tabletop.rosters import editing

T = TypeVar("T")

FORMS = {
    kind.code: kind
    for kind in (
        *(NewManForm, ManForm, SquadForm, PlatoonForm),
        *(NewVehicleForm, VehicleForm, AircraftForm, PointsForm),
    )
}


@own_page
def builder(request: HttpRequest, user: User, roster: str) -> HttpResponse:
    view, book = own_roster(user, roster, Company)
    try:
        if request.method == "POST" and "do" in request.POST:
            anchor = _change(request, user, roster, lambda company: press(company, request.POST))
            return redirect(f"{request.path}#{anchor}")
        if kind := FORMS.get(request.GET.get("form", "")):
            return _part_page(request, user, view, book, kind)
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return redirect(request.path)
    return _list_page(request, user, view, book)


def _change(request: HttpRequest, user: User, roster: str, change: Callable[[Company], T]) -> T:
    with editing(user, roster, whole_number(request.POST.get("edition"), -1), Company) as company:
        result = change(company)
        building.check_size(company)
    return result


def _layout(user: User, company: Company, book: Book) -> Layout:
    enlisted = enlist(company, own_veterans(user), {})
    return layout(enlisted.company, book, enlisted.awarded_points, enlisted.faults)


def _list_page(
    request: HttpRequest, user: User, roster: RosterView[Company], book: Book
) -> HttpResponse:
    company = roster.record
    context = {
        "roster": roster,
        "layout": _layout(user, company, book),
        "gm": next((each.priced_by for each in roster_entries(user) if each.key == roster.key), ""),
        "privates": PRIVATES,
        "arms": [(each, prices.item(prices.row(each), book)) for each in SQUAD_ARMS],
        "planes": [(each, prices.item(f"aircraft-price.{each}", book)) for each in Plane],
        "experience": prices.item("card-price.experience", book),
        "cards": [
            (name, prices.item(f"card-price.{row}", book, getattr(company, name)))
            for name, row in CARDS.items()
        ],
    }
    return render(request, "tabletop/shturm/company/list.html", context)


def _part_page(
    request: HttpRequest, user: User, roster: RosterView[Company], book: Book, kind: type[PartForm]
) -> HttpResponse:
    def built(data: QueryDict | None) -> PartForm:
        return kind(user, roster.record, book, whole_number(request.GET.get("part"), 0), data)

    if request.method == "GET" and "preview" in request.GET:
        return _preview(request, built(request.GET))
    form = built(posted(request))
    if form.is_valid():
        try:
            serial = _change(request, user, roster.key, form.apply)
            return redirect(request.path if serial is None else f"{request.path}#part-{serial}")
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    context = {"roster": roster, "form": form, "layout": _layout(user, roster.record, book)}
    return render(request, "tabletop/shturm/company/part.html", context)


def _preview(request: HttpRequest, form: PartForm) -> HttpResponse:
    """What the form would cost as it is filled in so far. Nothing is saved."""
    shown = {}
    if form.is_valid() and (preview := form.preview()):
        meter = _layout(form.user, form.company, form.book).meter
        spent = meter.price.total - preview.instead_of + preview.price.total
        shown = {"preview": preview, "spent": spent, "most": meter.most}
    return render(request, "tabletop/shturm/company/preview.html", shown)
