"""Every treaty and every offer, and the GM's word on them."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.treaties import Pact
from sunset.diplomacy.treaties import decree
from sunset.knowledge import diplomacy
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.topics.diplomacy import KINDS


class TreatyForm(forms.Form):
    def __init__(self, viewer: Viewer, data: QueryDict | None) -> None:
        super().__init__(data)
        known = diplomacy.others(viewer).items()
        domains = [("", _("Choose a domain"), None), *((b.key, b.name, n) for n, b in known)]
        pacts = [(pact or "none", str(capfirst(KINDS[pact])), pact) for pact in (*Pact, None)]
        self.fields = {
            "one": PickField(domains, label=_("Domain")),
            "other": PickField(domains, label=_("The other domain")),
            "pact": PickField(pacts, label=_("Treaty"), widget=forms.RadioSelect),
        }


@campaign_page
def treaties_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = TreatyForm(viewer, posted(request))

    def set_it(act: Act) -> None:
        decree(act, *(form.cleaned_data[name] for name in form.fields))

    if submit(request, viewer, form, set_it):
        messages.success(request, _("Their standing is set, from the coming turn."))
        return go(viewer, "treaties")
    return show(
        request,
        viewer,
        "diplomacy/treaties.html",
        form=form,
        treaties=diplomacy.treaties(viewer),
        offers=diplomacy.offers(viewer),
        unplayed=diplomacy.unplayed(viewer),
    )
