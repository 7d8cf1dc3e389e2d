"""Captured officers: the domain's own, and those whom it holds."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from battles.captives import Offer
from campaign.locking import Act
from rulebook.refusal import Refusal
from sunset.knowledge import absentees
from sunset.knowledge.absentees import CaptiveView
from sunset.knowledge.viewer import Viewer
from sunset.turns import captives
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, press, show, submit

MAX_RANSOM = 10**9


class TermsForm(forms.Form):
    def __init__(
        self, captive: CaptiveView, everyone: Sequence[CaptiveView], sent: QueryDict
    ) -> None:
        bound = sent.get("captive") == captive.key and "terms" in sent
        super().__init__(sent if bound else None, auto_id=f"{captive.key}-%s")
        ours = [other for other in everyone if other.ours and other.other == captive.other]
        self.fields["ransom"] = forms.IntegerField(
            label=_("Ransom, gp"),
            min_value=0,
            max_value=MAX_RANSOM,
            required=False,
            initial=captive.ransom,
        )
        self.fields["exchange"] = PickField(
            [("", "—", None), *((other.key, other.name, other.serial) for other in ours)],
            label=_("Or in exchange for"),
            required=False,
            initial=next((other.key for other in ours if other.serial == captive.exchange), ""),
            widget=forms.Select if ours else forms.HiddenInput,
        )

    def clean(self) -> dict[str, object]:
        given = [self.cleaned_data.get(name) is not None for name in ("ransom", "exchange")]
        if sum(given) != 1 and not self.errors:
            raise forms.ValidationError(_("Name either a ransom or an officer to exchange."))
        return self.cleaned_data


@campaign_page
def captives_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    everyone, sent = absentees.captives(viewer), request.POST
    held = [(each, TermsForm(each, everyone, sent)) for each in everyone if not each.ours]
    for captive, form in held:
        if _name_terms(request, viewer, captive, form):
            messages.success(request, _("The terms are sent."))
            return go(viewer, "captives")
    if request.method == "POST" and not any(form.is_bound for _captive, form in held):
        if press(request, viewer, lambda act: _release(act, everyone, sent)):
            messages.success(request, _("The officer has gone home."))
        return go(viewer, "captives")
    ours = [each for each in everyone if each.ours]
    return show(request, viewer, "battles/captives.html", held=held, ours=ours)


def _name_terms(
    request: HttpRequest, viewer: Viewer, captive: CaptiveView, form: TermsForm
) -> bool:
    def send(act: Act) -> None:
        captives.name_terms(act, captive.serial, Offer(**form.cleaned_data))

    return submit(request, viewer, form, send)


def _release(act: Act, everyone: Sequence[CaptiveView], sent: QueryDict) -> None:
    captive = next((each for each in everyone if each.key == sent.get("captive")), None)
    if captive is None:
        raise Refusal("no-such-captive")
    if "free" in sent:
        captives.free(act, captive.serial)
    elif sent.get("accept") == captive.terms:
        captives.accept(act, captive.serial, Offer(captive.ransom, captive.exchange))
    else:
        raise Refusal("terms-changed")
