"""Importing a roster: the file or the pasted cells, the preview, and the template."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from campaign.locking import Act
from campaign.uploads import drop_upload, keep_upload, kept_upload
from rulebook.refusal import Refusal
from sunset.desk.rosters import RosterPlan, import_roster
from sunset.exchange.reading import MAX_BYTES, MAX_FAULTS, FaultyFile
from sunset.exchange.roster_files import template_file
from sunset.exchange.roster_words import HEADINGS
from sunset.knowledge.gm.rosters import preview, tally
from sunset.knowledge.viewer import Viewer
from sunset.web.common.rosters import spreadsheet
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words.refusals import explain

KIND = "roster"


class RosterForm(forms.Form):
    file = forms.FileField(
        label=_("Spreadsheet file"),
        help_text=_("xlsx or CSV, up to 5 MB, and 50 MB when unpacked."),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
    )
    cells = forms.CharField(
        label=_("Or paste the cells, with their header"),
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 5, "wrap": "off", "spellcheck": "false"}),
    )

    def clean(self) -> dict[str, Any]:
        """A file that is chosen goes before cells left over from an earlier try."""
        file, cells = self.cleaned_data.get("file"), self.cleaned_data.get("cells", "")
        if not file and not cells.strip() and not self.errors:
            raise forms.ValidationError(_("Choose a file, or paste the cells."))
        content = file.read(MAX_BYTES + 1) if file else cells.encode()
        return {"name": file.name if file else "", "content": content}


@campaign_page
def import_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    token = request.GET.get("upload")
    form = RosterForm(None if token else posted(request), request.FILES or None)
    faults: tuple[str, ...] = ()
    try:
        if token:
            return _kept(request, viewer, token)
        if form.is_valid():
            return _sent(request, viewer, **form.cleaned_data)
    except FaultyFile as faulty:
        faults = faulty.faults
    except Refusal as refusal:
        messages.error(request, explain(refusal))
        return go(viewer, "import-roster")
    return show(
        request,
        viewer,
        "gm/roster_import.html",
        form=form,
        faults=faults,
        more_faults=len(faults) >= MAX_FAULTS,
        most=MAX_BYTES,
        headings=HEADINGS,
        has_armies=bool(viewer.armies),
    )


def _sent(request: HttpRequest, viewer: Viewer, name: str, content: bytes) -> HttpResponse:
    plan = RosterPlan(viewer.campaign, content)
    if not plan.changes:
        return show(request, viewer, "gm/roster_preview.html", preview=preview(plan), name=name)
    token = keep_upload(viewer.campaign, KIND, name, content)
    return go(viewer, "import-roster", query=f"?upload={token}")


def _kept(request: HttpRequest, viewer: Viewer, token: str) -> HttpResponse:
    upload = kept_upload(viewer.campaign, KIND, token)
    content, form = bytes(upload.content), forms.Form(posted(request))

    def store(act: Act) -> None:
        plan = import_roster(act, content, request.POST.get("previewed", ""))
        drop_upload(viewer.campaign, KIND)
        messages.success(request, tally(plan))

    if submit(request, viewer, form, store):
        return go(viewer, "setup" if viewer.campaign.setting_up else "map")
    shown = preview(RosterPlan(viewer.campaign, content))
    return show(
        request, viewer, "gm/roster_preview.html", preview=shown, name=upload.name, form=form
    )


@campaign_page
def template(request: HttpRequest, viewer: Viewer, kind: str) -> HttpResponse:
    domain = next((each.name for each in viewer.domains.values()), gettext("Example domain"))
    content = template_file(kind, domain, viewer.land, viewer.rules)
    return spreadsheet(content, f"{viewer.slug}-template", kind)
