"""The GM's two switches."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from campaign.locking import Act
from rulebook.realm.switches import Switches
from sunset.desk.switches import set_switches
from sunset.knowledge.gm.treasuries import treasuries
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, posted, show, submit


class SwitchesForm(forms.Form):
    treasury = forms.BooleanField(
        label=_("Keep the treasury"),
        required=False,
        help_text=_(
            "Each domain has a ledger, earns from its families and pays wages. Players pay each "
            "other and ask for recruits. Give the domains families and gold before the next turn: "
            "supplies are paid for every Saturday, and unpaid or hungry troops may leave."
        ),
    )
    supply = forms.BooleanField(
        label=_("Check supply"),
        required=False,
        help_text=_(
            "Each Saturday an army needs a line to a friendly stronghold. Without one it goes "
            "hungry, unless it is told to live off the land. Hungry troops fight worse, "
            "and may leave."
        ),
    )


@campaign_page
def switches_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = SwitchesForm(posted(request), initial=vars(viewer.campaign.switches))

    def save(act: Act) -> None:
        if set_switches(act, Switches(**form.cleaned_data)):
            messages.success(request, _("The change is in force."))
        else:
            messages.info(request, _("Nothing was changed."))

    if submit(request, viewer, form, save):
        return go(viewer, "switches")
    kept = treasuries(viewer) if viewer.campaign.switches.treasury else []
    needy = [each for each in kept if each.shortage and each.shortage.soon]
    return show(request, viewer, "gm/switches.html", form=form, needy=needy)
