"""A stronghold's page for a domain, with its orders there."""

from collections.abc import Sequence

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.refusal import Refusal
from rulebook.terms import Task
from sunset.knowledge import armies, strongholds
from sunset.knowledge.strongholds import Posted
from sunset.knowledge.viewer import Viewer
from sunset.turns.sieges import come_out, order_at_stronghold
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words import siege_tasks, terms


class DutyForm(forms.Form):
    """For one army, or for any one of several that have the same choices."""

    def __init__(
        self, viewer: Viewer, among: Sequence[Posted], data: QueryDict | None, chosen: str = ""
    ) -> None:
        first = among[0]
        super().__init__(data, auto_id=f"{first.army.key}-%s")
        self.post = first
        options = (
            (army.key, f"{army.name} ({army.hex}, {terms.men(army.men)})", army.serial)
            for army in (each.army for each in among)
        )
        self.fields["army"] = PickField(options, label=_("Army"), initial=chosen)
        # Any task is let through, so that one which has closed meanwhile is refused by name.
        tasks = [(task.value, task.value) for task in Task]
        self.fields["tasks"] = forms.MultipleChoiceField(choices=tasks, required=False)
        self.together = Task.TAKE in first.options
        if data is not None:
            ticked = data.getlist("tasks")
        elif self.together:
            ticked = [*first.tasks]
        else:
            ticked = [*first.tasks[-1:]] or [Task.GARRISON]
        self.rows = [
            (task, *siege_tasks.described(task, first.inside, viewer.rules), task in ticked)
            for task in first.options
        ]


@campaign_page
def stronghold_page(request: HttpRequest, viewer: Viewer, place: str) -> HttpResponse:
    site, data = strongholds.stronghold(viewer, place), posted(request)
    sent_for = request.POST.get("army")

    def bound(among: Sequence[Posted]) -> DutyForm:
        meant = any(each.army.key == sent_for for each in among)
        return DutyForm(viewer, among, data if meant else None, request.GET.get("army", ""))

    here = [bound([each]) for each in site.posted]
    sending = bound(site.others) if site.others and site.others[0].options else None
    every = [*here, sending] if sending else here
    form = next((each for each in every if each.is_bound), forms.Form(data))

    def give(act: Act) -> None:
        if not isinstance(form, DutyForm):
            raise Refusal("task-not-open")
        serial, tasks = form.cleaned_data["army"], [*map(Task, form.cleaned_data["tasks"])]
        if "leave" in request.POST:
            army = come_out(act, serial)
        else:
            army = order_at_stronghold(act, serial, site.mark.at, tasks)
        messages.success(request, f"{army.name}. {armies.view_of(viewer, army).doing}")

    if submit(request, viewer, form, give):
        return go(viewer, "stronghold", place)
    context = {"site": site, "here": here, "sending": sending, "form": form}
    return show(request, viewer, "sieges/page.html", **context)
