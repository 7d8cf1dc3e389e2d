"""A domain's ledger, its payments and its requests to recruit."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.realm.money import MAX_GOLD
from rulebook.refusal import Refusal
from sunset.exchange.writing import csv_file
from sunset.knowledge import diplomacy, ledger, levies, treasury
from sunset.knowledge.viewer import Viewer
from sunset.treasury import payments, recruiting
from sunset.web.drawing.gold import gold_chart
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, press, show, submit, whole_number
from sunset.words.terms import gold, troop_name

LATEST_LINES = 5


class PaymentForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        others = [(to.key, to.name, serial) for serial, to in diplomacy.others(viewer).items()]
        self.fields = {
            "to": PickField([("", _("Choose a domain"), None), *others], label=_("To whom")),
            "amount": forms.IntegerField(label=_("Amount, gp"), min_value=1, max_value=MAX_GOLD),
            "note": forms.CharField(
                label=_("Note"),
                required=False,
                max_length=payments.MAX_NOTE,
                help_text=_("They will read it, and so can the GM."),
            ),
        }


class RecruitForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        rules, name = viewer.rules, viewer.land.name
        self.places = levies.mustering_places(viewer)
        troops = [
            (key, f"{troop_name(troop)}: {rules.full_unit(key)} × {gold(troop.wage_gp)}", key)
            for key, troop in rules.troops.items()
            if not troop.retired
        ]
        places = [(name(at), f"{hold} ({name(at)})", at) for at, hold in self.places.items()]
        self.fields = {
            "type": PickField(
                troops,
                label=_("Troop type"),
                help_text=_("Each shows the men in a full unit × a man's monthly wage."),
            ),
            "men": forms.IntegerField(label=_("How many men"), min_value=1),
            "hex": PickField(places, label=_("Stronghold")),
            "name": forms.CharField(
                label=_("Name of their army"),
                initial=_("Recruits"),
                help_text=_("Used only if no army of yours is staying there to take them in."),
            ),
        }


def overview(viewer: Viewer) -> dict[str, object]:
    """The treasury's part of the domain's page."""
    if not viewer.campaign.switches.treasury:
        return {}
    books, first_week = treasury.books(viewer), viewer.campaign.first_week
    return {
        "books": books,
        "gold_chart": gold_chart(books.past, books.ahead, books.today, books.last_day, first_week),
        "latest_lines": ledger.page(viewer, None, LATEST_LINES),
    }


@campaign_page
def ledger_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page, balance = ledger.page(viewer, request.GET.get("page")), ledger.balance(viewer)
    return show(request, viewer, "treasury/ledger.html", page=page, balance=balance)


@campaign_page
def ledger_csv(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    rows = [(line.day, line.words, line.amount, line.balance) for line in ledger.whole(viewer)]
    name = f"{viewer.slug}-ledger-turn-{viewer.campaign.turn}.csv"
    return HttpResponse(
        csv_file([(_("Day"), _("What for"), _("Amount, gp"), _("Balance, gp")), *rows]),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@campaign_page
def pay_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    ledger.keeper(viewer)
    form = PaymentForm(viewer, posted(request))

    def pay(act: Act) -> None:
        lines = whole_number(request.POST.get("lines"), 0)
        if payments.pay(act, lines=lines, **form.cleaned_data):
            messages.success(request, _("The gold is paid, and they have been told."))
        else:
            messages.info(request, _("That payment has been made already, and was not repeated."))

    if submit(request, viewer, form, pay):
        return go(viewer, "realm")
    context = {"balance": ledger.balance(viewer), "lines": ledger.length(viewer)}
    most = payments.PAYMENTS_A_TURN
    return show(request, viewer, "treasury/pay.html", form=form, most=most, **context)


@campaign_page
def recruit_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "withdraw" in request.POST:
        return _withdraw(request, viewer)
    form = RecruitForm(viewer, posted(request))

    def ask(act: Act) -> None:
        newest = whole_number(request.POST.get("newest"), 0)
        recruiting.ask(act, recruiting.Wish(**form.cleaned_data), _serial(viewer, newest))
        messages.success(request, _("The GM has your request, and will name a price and a day."))

    if submit(request, viewer, form, ask):
        return go(viewer, "realm")
    newest = max((levy.serial - _serial(viewer, 0) for levy in levies.known(viewer)), default=0)
    limits = {"most": recruiting.MOST_OPEN, "units": recruiting.MOST_UNITS}
    return show(request, viewer, "treasury/recruit.html", form=form, newest=newest, **limits)


def _serial(viewer: Viewer, number: int) -> int:
    """The domain's own serial of that number."""
    return ledger.keeper(viewer).serial * SERIALS_PER_DOMAIN + number


def _withdraw(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    serials = {levy.key: levy.serial for levy in levies.levies(viewer)}

    def withdraw(act: Act) -> None:
        if request.POST["withdraw"] not in serials:
            raise Refusal("levy-closed")
        recruiting.withdraw(act, serials[str(request.POST["withdraw"])])

    if press(request, viewer, withdraw):
        messages.success(request, _("The request is withdrawn."))
    return go(viewer, "realm")
