"""The GM's page of a stronghold: the truth of its siege, and the means to overrule it."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from rulebook.realm import walls
from rulebook.realm.sieges import MAX_STORES
from rulebook.terms import Quarters, Task
from sunset.desk import sieges
from sunset.desk.bench import edition_of
from sunset.knowledge.gm.sieges import stored
from sunset.knowledge.strongholds import Posted, stronghold
from sunset.knowledge.viewer import Viewer
from sunset.web.forms import PickField
from sunset.web.gm.editor.forms import Deed, Fields, editor_page, serve

MAX_LINE_FEET = 10**9


@editor_page
def stronghold_page(request: HttpRequest, viewer: Viewer, place: str) -> HttpResponse:
    site, (keep, siege) = stronghold(viewer, place), stored(viewer, place)
    rules, edition, back = viewer.rules, edition_of([keep, siege]), ("stronghold", place)
    now, full = sieges.figures_of(keep, siege, rules), walls.full_shp(keep, rules)
    fields: Fields = {"damage": _number(_("Shp lost"), now.damage, full)}
    if siege:
        fields |= {
            "stores": _number(_("Stores, gp"), now.stores, MAX_STORES),
            "line_feet": _number(_("Siege lines, feet"), now.line_feet, MAX_LINE_FEET),
            "mine_work": _number(
                _("Work on the mine, gp"), now.mine_work, rules.siege.mine.work_gp
            ),
        }
    movable = [each for each in site.posted if each.army.at == keep.hex and _may_move(each)]
    deeds = [
        Deed(
            "save",
            fields,
            lambda act, data: sieges.overrule(act, keep.hex, edition, sieges.Figures(**data)),
            _("The stronghold is changed."),
            edition,
            back,
        ),
        Deed(
            "end",
            {},
            lambda act, _data: sieges.end_siege(act, keep.hex, edition),
            _("The siege is ended."),
            edition,
            back,
        ),
        Deed(
            "quarter",
            {"move": PickField(map(_move, movable), label=_("Army"))},
            lambda act, data: sieges.quarter(act, keep.hex, *data["move"]),
            _("The army is moved."),
            to=back,
        ),
    ]
    return serve(request, viewer, "siege", deeds, site=site, movable=movable)


def _number(label: str, initial: int, most: int) -> forms.IntegerField:
    """One that is already over its limit, as after a change of rules, may stay as it is."""
    most = max(most, initial)
    return forms.IntegerField(label=label, initial=initial, min_value=0, max_value=most)


def _may_move(post: Posted) -> bool:
    return post.inside or Task.GARRISON in post.options


def _move(post: Posted) -> tuple[str, str, tuple[int, Quarters]]:
    to = Quarters.FIELD if post.inside else Quarters.GARRISON
    label = _("“%(army)s”: put outside") if post.inside else _("“%(army)s”: put inside")
    return f"{post.army.key}-{to}", label % {"army": post.army.name}, (post.army.serial, to)
