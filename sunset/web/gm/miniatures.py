"""The GM sends a battle to a Three Ages table, and brings it back."""

from collections.abc import Iterator
from contextlib import contextmanager

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from rulebook.refusal import Refusal
from rulebook.tabletop.ages.lists import MAX_UNITS, ArmyList
from rulebook.tabletop.bridge.muster import LEAST_SIZE
from sunset.knowledge import battles
from sunset.knowledge.gm.conversion import Conversion, conversion
from sunset.knowledge.viewer import Viewer
from sunset.turns import tabling
from sunset.web.pages import campaign_page, go, press, show, submit, whole_number
from sunset.web.tabletop.ages.army_editor import Editor
from sunset.words.refusals import explain

_HOMEWARD = {"return": tabling.bring_home, "recall": tabling.call_back}


class GroupingForm(forms.Form):
    def __init__(self, draft: Conversion, data: QueryDict | None) -> None:
        super().__init__(data)
        self.fields["size"] = forms.IntegerField(
            label=_("Units a side, at most"),
            help_text=_("From %(least)s to %(most)s. A standard army has about 15.")
            % {"least": LEAST_SIZE, "most": MAX_UNITS},
            min_value=LEAST_SIZE,
            max_value=MAX_UNITS,
            initial=draft.size,
        )
        for side in (side for side in draft.sides if side.off_field):
            label = _(
                "“%(side)s” also brings its units that did not begin on the field (%(count)s)"
            )
            self.fields[f"reserves-{side.host}"] = forms.BooleanField(
                label=label % {"side": side.domain.name, "count": side.off_field},
                help_text=_("The enemy has not seen them, and will."),
                required=False,
                initial=side.host in draft.reserves,
            )

    def choice(self) -> tuple[int, list[int]]:
        sent = self.cleaned_data
        return sent["size"], [host for host in (0, 1) if sent.get(f"reserves-{host}")]


@campaign_page
def miniatures_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    battle, sent = battles.battle(viewer, key), request.POST
    do = sent.get("do", "")
    if do in _HOMEWARD:
        press(request, viewer, lambda act: _HOMEWARD[do](act, key, sent.get("table", "")))
        return go(viewer, "battle", key)
    try:
        if battle.head.closed:
            raise Refusal("battle-closed")
        if battle.head.at_table:
            raise Refusal("bridge-at-table")
        draft = conversion(viewer, key)
    except Refusal as refusal:
        messages.info(request, explain(refusal))
        return go(viewer, "battle", key)
    grouping = GroupingForm(draft, sent if do == "regroup" else None)
    if submit(request, viewer, grouping, lambda act: tabling.regroup(act, key, *grouping.choice())):
        return redirect(request.path)
    opening = forms.Form(sent if do == "open" else None)
    edition, shown = sent.get("edition", ""), sent.get("stamp", "")
    if submit(
        request,
        viewer,
        opening,
        lambda act: tabling.send(act, key, edition, viewer.user, draft.name, shown),
    ):
        return go(viewer, "battle-game", key)
    hidden, armies = {"turn": viewer.campaign.turn, "stamp": draft.stamp}, []
    for number, side in enumerate(draft.sides):
        editor = Editor(request, side.army, draft.book, hidden, f"side{number}", fixed=True)
        if editor.save(_stored(request, viewer, key, number)):
            return redirect(editor.address)
        armies.append((side, editor))
    context = {"battle": battle, "draft": draft, "armies": armies, "grouping": grouping}
    return show(request, viewer, "gm/miniatures.html", form=opening, **context)


@contextmanager
def _stored(request: HttpRequest, viewer: Viewer, key: str, side: int) -> Iterator[ArmyList]:
    act = viewer.act(whole_number(request.POST.get("turn"), 0))
    with tabling.adjusting(act, key, request.POST.get("stamp", "")) as draft:
        yield draft.arrays[side].army
