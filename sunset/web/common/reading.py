"""The inbox and the rules."""

from django.http import HttpRequest, HttpResponse

from sunset.knowledge import house_rules, inbox, rules
from sunset.knowledge.viewer import Viewer
from sunset.web.pages import campaign_page, show, whole_number


@campaign_page
def inbox_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    page = max(1, whole_number(request.GET.get("page"), 1))
    letters, older = inbox.open_inbox(viewer, page)
    return show(request, viewer, "inbox.html", letters=letters, page=page, older=older)


@campaign_page
def rules_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    in_force, tables = rules.rules_in_force(viewer)
    house = house_rules.by_chapter(viewer)
    return show(request, viewer, "rules/rules.html", rules=in_force, tables=tables, house=house)


@campaign_page
def troops_page(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "rules/troops.html", troops=rules.troops(viewer))
