"""A domain's treaties and offers, and what it passes to other domains."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.locking import Act
from rulebook.refusal import Refusal
from rulebook.treaties import Pact
from sunset.diplomacy import offers, treaties
from sunset.diplomacy.reports import pass_report
from sunset.knowledge import armies, diplomacy, reports, sheets
from sunset.knowledge.sheets import Sheet
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, press, show, submit
from sunset.web.player.regrouping_forms import SplitForm


class HandOverForm(SplitForm):
    def __init__(self, viewer: Viewer, sheet: Sheet, data: QueryDict | None) -> None:
        super().__init__(sheet, data)
        others = [(to.key, to.name, serial) for serial, to in diplomacy.others(viewer).items()]
        self.fields["to"] = PickField(
            [("", _("Choose a domain"), None), *others], label=_("To whom")
        )
        self.fields["whole"] = forms.BooleanField(
            label=_("The whole army, with all its officers"), required=False
        )
        self.fields["name"].help_text = _("The other domain will see this name.")
        self.fields["leader"].required = False
        self.fields["leader"].help_text = _(
            "Not needed for a whole army. He changes sides too, as does the commander of any "
            "division that goes whole."
        )

    def units(self) -> set[int]:
        if self.cleaned_data["whole"]:
            return {unit.serial for division in self.divisions for unit in division.units}
        return super().units()


@campaign_page
def diplomacy_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if request.method == "POST":
        step = _answer if "offer" in request.POST else _treat
        press(
            request, viewer, lambda act: messages.success(request, step(act, viewer, request.POST))
        )
        return go(viewer, "diplomacy")
    state, own = diplomacy.diplomacy(viewer), armies.armies(viewer)
    return show(request, viewer, "diplomacy/page.html", state=state, own=own)


@campaign_page
def hand_over_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    sheet = sheets.sheet(viewer, key)
    form = HandOverForm(viewer, sheet, posted(request))

    def offer(act: Act) -> None:
        to, name, leader = (form.cleaned_data[field] for field in ("to", "name", "leader"))
        offers.offer_units(act, to, sheet.army.serial, form.units(), name, leader)

    if submit(request, viewer, form, offer):
        messages.success(request, _("The offer is sent. The units are yours until it is accepted."))
        return go(viewer, "diplomacy")
    return show(request, viewer, "diplomacy/hand_over.html", sheet=sheet, form=form)


@require_POST
@campaign_page
def pass_on(request: HttpRequest, viewer: Viewer, number: int, key: str) -> HttpResponse:
    position = reports.position(viewer, number, key)

    def send(act: Act) -> None:
        to = _addressee(viewer, request.POST)
        pass_report(act, number, position, to)
        done = _("The report is passed to “%(name)s”.")
        messages.success(request, done % {"name": viewer.banners[to].name})

    press(request, viewer, send)
    return go(viewer, "report", number, key)


def _answer(act: Act, viewer: Viewer, sent: QueryDict) -> str:
    offer = next((each for each in diplomacy.offers(viewer) if each.key == sent["offer"]), None)
    if offer is None:
        raise Refusal("offer-closed")
    if "withdraw" in sent:
        offers.withdraw(act, offer.reference)
        return _("The offer is withdrawn.")
    if "decline" in sent:
        offers.decline(act, offer.reference)
        return _("The offer is declined.")
    if "accept" not in sent:
        raise Refusal("not-a-choice")
    if army := offers.accept(act, offer.reference):
        done = _("“%(army)s” is now your army. It stands in %(hex)s, and has no orders.")
        return done % {"army": army.name, "hex": viewer.land.name(army.hex)}
    return _("The treaty is in force.")


def _treat(act: Act, viewer: Viewer, sent: QueryDict) -> str:
    to = _addressee(viewer, sent)
    pact = {pact.value: pact for pact in Pact}.get(sent.get("end") or sent.get("propose") or "")
    if pact is None:
        raise Refusal("not-a-choice")
    if sent.get("end"):
        treaties.give_notice(act, to, pact)
        return _("The treaty will end after turn %(turn)s. They have been told.") % vars(act)
    if offers.offer_treaty(act, to, pact):
        return _("The treaty is in force.")
    return _("The offer is sent.")


def _addressee(viewer: Viewer, sent: QueryDict) -> int:
    for serial, banner in diplomacy.others(viewer).items():
        if banner.key == sent.get("to"):
            return serial
    raise Refusal("no-such-domain")
