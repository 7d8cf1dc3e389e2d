"""A stronghold's page for a domain, with its orders there."""

from dataclasses import dataclass

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.tables import Rules
from rulebook.terms import Task
from sunset.knowledge import armies, strongholds
from sunset.knowledge.strongholds import Posted
from sunset.knowledge.viewer import Viewer
from sunset.turns.sieges import come_out, order_at_stronghold
from sunset.web.forms import PickField
from sunset.web.pages import campaign_page, go, posted, show, submit
from sunset.words import siege_tasks


@dataclass(frozen=True)
class Card:
    """The orders that an army can be given, each with its name, its meaning and its tick."""

    post: Posted
    together: bool
    rows: tuple[tuple[Task, str, str, bool], ...]


@campaign_page
def stronghold_page(request: HttpRequest, viewer: Viewer, place: str) -> HttpResponse:
    site, form = strongholds.stronghold(viewer, place), forms.Form(posted(request))
    own = ((each.army.key, "", each.army.serial) for each in (*site.posted, *site.others))
    form.fields["army"] = PickField(own, label=_("Army"))
    # Any task is let through, so that one which has closed meanwhile is refused for its cause.
    tasks = [(task.value, task.value) for task in Task]
    form.fields["tasks"] = forms.MultipleChoiceField(choices=tasks, required=False)

    def give(act: Act) -> None:
        serial, tasks = form.cleaned_data["army"], [*map(Task, form.cleaned_data["tasks"])]
        if "leave" in request.POST:
            army = come_out(act, serial)
        else:
            army = order_at_stronghold(act, serial, site.mark.at, tasks)
        messages.success(request, f"{army.name}. {armies.view_of(viewer, army).doing}")

    if submit(request, viewer, form, give):
        return go(viewer, "stronghold", place)
    named = request.POST.get("army") or request.GET.get("army")

    def card(post: Posted) -> Card:
        sent = form.is_bound and post.army.key == named
        return _card(post, request.POST.getlist("tasks") if sent else None, viewer.rules)

    # Every army that is elsewhere has the same choices.
    chosen = next((each for each in site.others if each.army.key == named), None)
    sending = card(chosen or site.others[0]) if site.others and site.others[0].options else None
    cards = {"here": [*map(card, site.posted)], "sending": sending, "chosen": chosen}
    return show(request, viewer, "sieges/page.html", site=site, form=form, **cards)


def _card(post: Posted, typed: list[str] | None, rules: Rules) -> Card:
    together = Task.TAKE in post.options
    standing = post.tasks if together else post.tasks[-1:] or (Task.GARRISON,)
    ticked = standing if typed is None else typed
    rows = ((t, *siege_tasks.described(t, post.inside, rules), t in ticked) for t in post.options)
    return Card(post, together, tuple(rows))
