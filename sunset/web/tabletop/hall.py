"""The way into the table games: one's tables, and starting another."""

from django import forms
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.games import GAMES
from sunset.knowledge.tabletop.seats import tables_of, tables_owned
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.forms import PickField
from sunset.web.pages import posted, whole_number
from sunset.web.tabletop.pages import own_page, table_page
from sunset.web.tabletop.way_back import forget_table
from sunset.words.refusals import explain
from sunset.words.tabletop import word
from tabletop.seating import Place
from tabletop.tables import MAX_TABLES, open_table


class NewTableForm(forms.Form):
    def __init__(self, data: QueryDict | None) -> None:
        super().__init__(data)
        places = (Place.RED, Place.BLUE, Place.NEUTRAL)
        self.fields["game"] = forms.ChoiceField(choices=[(game, game) for game in GAMES])
        self.fields["place"] = PickField(
            ((place.value, word("place", place), place) for place in places),
            label=_("Your seat"),
            help_text=_("A neutral referee acts for both sides, and sees the secrets of both."),
            initial=Place.RED.value,
            widget=forms.RadioSelect,
        )
        self.fields["name"] = forms.CharField(
            label=_("The table's name"),
            required=False,
            widget=forms.TextInput({"placeholder": _today()}),
        )


@own_page
def hall(request: HttpRequest, user: User) -> HttpResponse:
    forget_table(request)
    form = NewTableForm(posted(request))
    if form.is_valid():
        sent, had = form.cleaned_data, whole_number(request.POST.get("had"), MAX_TABLES)
        try:
            table = open_table(
                user, sent["game"], sent["name"] or _today(), sent["place"].side, had
            )
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
        else:
            return redirect("game-table", table.key)
    tables = tables_of(user)
    context = {
        "open": [table for table in tables if not table.closed],
        "closed": [table for table in tables if table.closed],
        "had": tables_owned(user),
        "form": form,
        "game": form["game"].value() or next(iter(GAMES)),
    }
    return render(request, "tabletop/hall.html", context)


@table_page
def enter(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    forget_table(request)
    return redirect(f"{sitter.table.game}-sheet", sitter.table.key)


def _today() -> str:
    return date_format(timezone.localdate(), "j E Y")
