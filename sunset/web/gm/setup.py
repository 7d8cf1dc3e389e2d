"""The guided start, and the campaign's name."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from sunset.desk import setup
from sunset.knowledge.gm import table
from sunset.knowledge.gm.setup import progress
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, go, posted, press, show, submit
from sunset.web.site.founding_forms import NameAndDeadlineForm, NameForm


@campaign_page
def setup_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if "begin" not in request.POST:
        context = {"progress": progress(viewer), "clock": table.clock(viewer)}
        return show(request, viewer, "gm/setup.html", **context)
    if not press(request, viewer, setup.begin):
        return go(viewer, "setup")
    messages.success(request, _("The campaign has begun, and the clock is running."))
    return go(viewer, "map")


@campaign_page
def name_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    with_schedule = viewer.campaign.setting_up or "pace" in request.POST
    initial = {"name": viewer.campaign.name, **vars(table.clock(viewer))}
    form = (NameAndDeadlineForm if with_schedule else NameForm)(posted(request), initial)

    def save(act: Act) -> None:
        schedule = form.schedule() if isinstance(form, NameAndDeadlineForm) else None
        setup.name_campaign(act, form.cleaned_data["name"], schedule)

    if submit(request, viewer, form, save):
        messages.success(request, _("Saved."))
        return go(viewer, "setup")
    return show(request, viewer, "gm/campaign_name.html", form=form)
