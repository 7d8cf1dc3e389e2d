"""An army's officers, and captives."""

from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.armies import Army
from sunset.desk import officers
from sunset.desk.bench import Seen, Upshot, edition_of
from sunset.desk.officers import Transfer
from sunset.knowledge.gm import domains as known
from sunset.knowledge.heroes import hero_view
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.armies import opened, serve_army
from sunset.web.gm.editor.fields import other_armies, trait_fields, traits
from sunset.web.gm.editor.forms import Deed, editor_page, one_of, serve
from sunset.words import terms


@editor_page
def new_officer_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    _army, seen = opened(viewer, key)
    deed = Deed(
        "add",
        {**trait_fields(viewer, None), "leads": _leads_field()},
        lambda act, data: officers.add_officer(act, seen, traits(data), data["leads"]),
        _("The officer has joined the army."),
        seen.edition,
    )
    return serve_army(request, viewer, key, "add", [deed], heading=_("Add an officer"))


@editor_page
def officer_page(request: HttpRequest, viewer: Viewer, key: str, part: str) -> HttpResponse:
    army, seen = opened(viewer, key)
    officer = one_of(army.officers, part, lambda each: viewer.key("officer", each.serial))
    asked = {**trait_fields(viewer, officer), "to": _transfer_field(viewer, army)}
    asked["leads"] = _leads_field()
    if officer == army.leader:
        asked["leads"].label = _("If he moves, he leads his new army")

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        chosen = traits(data), data["leads"], data["to"]
        return officers.change_officer(act, seen, officer.serial, *chosen)

    def remove(act: Act, _data: dict[str, Any]) -> Upshot:
        return officers.remove_officer(act, seen, officer.serial)

    deeds = [
        Deed("save", asked, save, _("The officer is changed."), seen.edition),
        Deed("remove", {}, remove, _("The officer is removed."), seen.edition),
    ]
    heading = terms.officer_name(officer)
    question = _("Remove this officer? If he holds a post, another takes it.")
    told = {"hero": hero_view(officer.hero, viewer.rules), "officer_key": part, "heading": heading}
    return serve_army(request, viewer, key, "officer", deeds, question=question, **told)


@editor_page
def captive_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    row = one_of(known.captives(viewer), key, lambda each: each.key)
    prisoner, back = row.prisoner, ("edit-domain", row.owner.key)
    seen = Seen(prisoner.officer.serial, edition_of(prisoner))
    captors = [(viewer.banners[s], s) for s in viewer.domains if s != prisoner.owner]
    captor = PickField(
        [("", _("Nobody: he goes home"), None), *((b.key, b.name, s) for b, s in captors)],
        label=_("Held by"),
        initial=row.captor and row.captor.key,
        required=False,
    )

    def save(act: Act, data: dict[str, Any]) -> Upshot:
        return officers.change_captive(act, seen, traits(data), data["captor"])

    def remove(act: Act, _data: dict[str, Any]) -> Upshot:
        return officers.remove_captive(act, seen)

    asked = {**trait_fields(viewer, prisoner.officer), "captor": captor}
    deeds = [
        Deed("save", asked, save, _("The officer is changed."), seen.edition, back),
        Deed("remove", {}, remove, _("The officer is removed."), seen.edition, back),
    ]
    question = _("Remove this officer for good?")
    told = {"hero": hero_view(prisoner.officer.hero, viewer.rules), "heading": row.name}
    return serve(request, viewer, "captive", deeds, row=row, question=question, **told)


def _leads_field() -> forms.Field:
    return forms.BooleanField(label=_("Make him the army's leader"), required=False)


def _transfer_field(viewer: Viewer, army: Army) -> forms.Field:
    options: list[tuple[str, str, Transfer | None]] = [("", _("Do not move"), None)]
    for label, other in other_armies(viewer, army):
        options.append((viewer.key("army", other.serial), label, Transfer(army=other.serial)))
    for serial, domain in viewer.domains.items():
        if serial != army.domain:
            label = _("Into captivity: %(domain)s") % {"domain": domain.name}
            options.append((viewer.banners[serial].key, label, Transfer(captor=serial)))
    left = _("A nameless officer takes the division that he leaves.")
    return PickField(options, label=_("Move to"), required=False, help_text=left)
