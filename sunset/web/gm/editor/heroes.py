"""A hero's sheet, for an officer who serves or is a captive."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.armies import Officer
from sunset.desk.bench import Seen, edition_of
from sunset.desk.heroes import set_hero
from sunset.knowledge import sheets
from sunset.knowledge.armies import own_army
from sunset.knowledge.gm import domains as known
from sunset.knowledge.heroes import hero_view
from sunset.knowledge.viewer import Viewer
from sunset.web.gm.editor.forms import editor_page, one_of
from sunset.web.gm.editor.hero_form import HeroForm, stock_heroes
from sunset.web.pages import go, posted, show, submit
from sunset.words import terms


@editor_page
def hero_page(request: HttpRequest, viewer: Viewer, key: str, part: str) -> HttpResponse:
    officers = own_army(viewer, key).officers
    officer = one_of(officers, part, lambda each: viewer.key("officer", each.serial))
    back = ("edit-officer", key, part)
    return _serve(request, viewer, officer, back, army=sheets.sheet(viewer, key).army)


@editor_page
def captive_hero_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    row = one_of(known.captives(viewer), key, lambda each: each.key)
    return _serve(request, viewer, row.prisoner.officer, ("edit-captive", key))


def _serve(
    request: HttpRequest, viewer: Viewer, officer: Officer, back: tuple[str, ...], **more: object
) -> HttpResponse:
    stock, removing = stock_heroes(), "remove" in request.POST
    like = request.GET.get("like", "")
    like = like if like in stock else next(iter(stock))
    form = HeroForm(None if removing else posted(request), officer.hero or stock[like][1])
    sent = forms.Form(request.POST) if removing else form
    seen = Seen(officer.serial, request.POST.get("edition", ""))

    def save(act: Act) -> None:
        set_hero(act, seen, None if removing else form.hero)

    if submit(request, viewer, sent, save):
        done = _("He is no longer a hero.") if removing else _("The hero's sheet is saved.")
        messages.success(request, done)
        return go(viewer, *back)
    # A form with a fault has not been checked against the stored sheet, so it keeps its edition.
    unchecked = sent.is_bound and any(field.errors for field in sent)
    return show(
        request,
        viewer,
        "heroes/edit.html",
        form=form,
        refused=sent.non_field_errors(),
        edition=seen.edition if unchecked else edition_of(officer.hero),
        heading=terms.officer_name(officer),
        hero=hero_view(officer.hero, viewer.rules),
        stock=[(key, label, key == like) for key, (label, _hero) in stock.items()],
        back=go(viewer, *back)["Location"],
        **more,
    )
