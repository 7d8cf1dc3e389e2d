"""The GM's list of dungeons, and the page on which he stocks and reveals one."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.editing import Levy
from rulebook.realm.dungeons import MAX_ENTRANCES, MAX_TROVE, Dungeon
from rulebook.realm.money import MAX_GOLD
from rulebook.refusal import Refusal
from sunset.desk import dungeons, lairs
from sunset.exchange.scenario_armies import MAX_UNITS_IN_ARMY
from sunset.knowledge.gm import dungeons as known
from sunset.knowledge.gm.dungeons import Lair
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.fields import name_field, troop_field
from sunset.web.gm.editor.forms import Deed, Fields, Onward, editor_page, serve
from sunset.web.gm.fields import HexField

_STOCKING_ROWS = range(3)


@editor_page
def dungeon_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    place = request.GET.get("at", "")[:20]
    entrances = forms.CharField(
        label=_("Entrances, one to a line"),
        help_text=_("Up to %(most)s. Each holds one unit a side.") % {"most": MAX_ENTRANCES},
        initial=_("Main gate"),
        widget=forms.Textarea({"rows": 3}),
    )

    def create(act: Act, data: dict[str, Any]) -> Onward:
        names = [line for line in data["entrances"].splitlines() if line.strip()]
        made = dungeons.create(act, dungeons.Site(data["name"], data["hex"]), names)
        return Onward("dungeon", viewer.key("dungeon", made.serial))

    fields: Fields = {
        "name": name_field(),
        "hex": HexField(viewer.land, label=_("Hex"), initial=place),
        "entrances": entrances,
    }
    done = _("The dungeon is created, and nobody knows of it. Stock it and reveal it here.")
    deed = Deed("create", fields, create, done)
    return serve(request, viewer, "dungeons", [deed], lairs=known.lairs(viewer))


@editor_page
def dungeon_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    lair = known.lair(viewer, key)
    let_out = Deed(
        "let_out",
        {},
        lambda act, _data: lairs.let_out(act, lair.seen_whole),
        _("The defenders have come out, and are ordinary armies now."),
        lair.seen_whole.edition,
    )
    remove = Deed(
        "remove",
        {},
        lambda act, _data: dungeons.remove(act, lair.seen),
        _("The dungeon is removed."),
        lair.seen.edition,
        ("dungeons",),
    )
    staying = (*(make(viewer, lair) for make in (_site, _doors, _stocking, _revealing)), let_out)
    deeds = [*(replace(deed, to=("dungeon", key)) for deed in staying), remove]
    knowers = [
        (viewer.banners[domain], [_tick(viewer, domain, door) for door in _shown(lair.dungeon)])
        for domain in viewer.domains
    ]
    rows = [(f"type{row}", f"units{row}") for row in _STOCKING_ROWS]
    return serve(request, viewer, "dungeon", deeds, lair=lair, knowers=knowers, rows=rows)


def _site(viewer: Viewer, lair: Lair) -> Deed:
    dungeon = lair.dungeon
    fields: Fields = {
        "name": name_field(dungeon.name),
        "hex": HexField(viewer.land, label=_("Hex"), initial=lair.mark.hex),
        "gold": forms.IntegerField(
            label=_("Treasure, gp"), min_value=0, max_value=MAX_GOLD, initial=dungeon.gold
        ),
        "trove": forms.CharField(
            label=_("Other treasure"),
            help_text=_("Whoever clears the dungeon reads this. Up to %(most)s characters.")
            % {"most": MAX_TROVE},
            initial=dungeon.trove,
            required=False,
            widget=forms.Textarea({"rows": 2}),
        ),
    }
    return Deed(
        "save",
        fields,
        lambda act, data: dungeons.change(act, lair.seen, dungeons.Site(**data)),
        _("The dungeon is changed."),
        lair.seen.edition,
    )


def _doors(_viewer: Viewer, lair: Lair) -> Deed:
    doors, label = lair.dungeon.entrances, _("Entrance %(number)s")
    fields: Fields = {
        f"door{door.serial}": name_field(door.name, label=label % {"number": n}, required=False)
        for n, door in enumerate(doors, 1)
    }
    if len(doors) < MAX_ENTRANCES:
        fields["new_door"] = name_field(label=_("A new entrance"), required=False)

    def save(act: Act, data: dict[str, Any]) -> None:
        names = {door.serial: data[f"door{door.serial}"] for door in doors}
        dungeons.set_entrances(act, lair.seen, names, data.get("new_door", ""))

    return Deed("doors", fields, save, _("The entrances are saved."), lair.seen.edition)


def _stocking(viewer: Viewer, lair: Lair) -> Deed:
    unplayed = [serial for serial in viewer.domains if serial not in viewer.played]
    options = [(viewer.banners[each].key, viewer.banners[each].name, each) for each in unplayed]
    holder = next((defender.army.domain.key for defender in lair.defenders), None)
    fields: Fields = {
        "domain": PickField(
            [*options, ("new", _("A new domain"), None)],
            label=_("Whose they are"),
            help_text=_("Only domains with no player are offered."),
            initial=holder or next((key for key, _name, _serial in options), "new"),
        ),
        "founded": name_field(
            label=_("Name of the new domain"),
            help_text=_("It is secret: a player learns its name only by meeting its troops."),
            required=False,
        ),
    }
    for row in _STOCKING_ROWS:
        fields[f"type{row}"] = kind = troop_field(viewer, blank="—")
        kind.help_text = ""
        fields[f"units{row}"] = forms.IntegerField(
            label=_("Units"), min_value=1, max_value=MAX_UNITS_IN_ARMY, initial=1, required=False
        )

    def stock(act: Act, data: dict[str, Any]) -> None:
        if bool(data["domain"]) == bool(data["founded"]):
            raise Refusal("whose-denizens")
        chosen = ((data[f"type{row}"], data[f"units{row}"]) for row in _STOCKING_ROWS)
        levies = [Levy(kind, count or 1) for kind, count in chosen if kind]
        lairs.stock(act, lair.seen_whole, data["domain"] or data["founded"], levies)

    return Deed("stock", fields, stock, _("The defenders are in place."), lair.seen_whole.edition)


def _revealing(viewer: Viewer, lair: Lair) -> Deed:
    dungeon = lair.dungeon
    labels = {0: _("The dungeon"), **{door.serial: door.name for door in dungeon.entrances}}
    knowing = {0: dungeon.known_to, **{door.serial: door.known_to for door in dungeon.entrances}}
    fields: Fields = {
        _tick(viewer, domain, door): forms.BooleanField(
            label=labels[door], initial=domain in knowing[door], required=False
        )
        for domain in viewer.domains
        for door in _shown(dungeon)
    }

    def reveal(act: Act, data: dict[str, Any]) -> None:
        """A removed domain keeps what it knew, for when it is restored."""
        ticked = {
            door: knew.difference(viewer.domains).union(
                domain for domain in viewer.domains if data[_tick(viewer, domain, door)]
            )
            for door, knew in knowing.items()
        }
        dungeons.reveal(act, lair.seen, ticked.pop(0), ticked)

    done = _("Saved. Each domain is told what is new to it.")
    return Deed("reveal", fields, reveal, done, lair.seen.edition)


def _shown(dungeon: Dungeon) -> list[int]:
    """What can be revealed: the dungeon itself, as 0, and each entrance by its serial."""
    return [0, *(door.serial for door in dungeon.entrances)]


def _tick(viewer: Viewer, domain: int, door: int) -> str:
    return f"{viewer.banners[domain].key}-{door}"
