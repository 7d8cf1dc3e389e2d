"""The GM's list of his monsters, and the form of one."""

from functools import partial

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.utils.translation import gettext as _

from campaign.locking import Act
from rulebook.forays.lineup import MOST_MORALE, Monster
from sunset.desk import bestiary
from sunset.desk.bench import Seen, edition_of
from sunset.knowledge.gm.fighters import monsters
from sunset.knowledge.viewer import Viewer
from sunset.web.common.sheet_form import PLAIN_SHEET, SheetForm
from sunset.web.gm.editor.fields import name_field
from sunset.web.pages import campaign_page, go, posted, press, show, submit


class MonsterForm(SheetForm):
    def __init__(self, sent: QueryDict | None, like: Monster) -> None:
        super().__init__(sent, like.sheet)
        self.fields["name"] = name_field(like.name)
        self.fields["morale"] = forms.IntegerField(
            label=_("Morale"),
            help_text=_("From −%(most)s to +%(most)s. Leave it empty if it never flees.")
            % {"most": MOST_MORALE},
            min_value=-MOST_MORALE,
            max_value=MOST_MORALE,
            initial=like.morale,
            required=False,
        )

    @property
    def monster(self) -> Monster:
        return Monster(0, self.cleaned_data["name"], self.sheet, self.cleaned_data["morale"])


@campaign_page
def monster_list(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return show(request, viewer, "affrays/monsters.html", monsters=monsters(viewer))


@campaign_page
def new_monster(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    like = _find(viewer, request.GET.get("like", "")) or Monster(0, "", PLAIN_SHEET)
    return _edit(request, viewer, like, None)


@campaign_page
def monster_page(request: HttpRequest, viewer: Viewer, key: str) -> HttpResponse:
    monster = _find(viewer, key)
    if monster is None and request.method == "POST":
        messages.error(request, _("Nothing was saved: what you were editing has been removed."))
        return go(viewer, "monsters")
    if monster is None:
        raise Http404
    seen = Seen(monster.serial, request.POST.get("edition", ""))
    if "remove" not in request.POST:
        return _edit(request, viewer, monster, seen, key=key, edition=edition_of(monster))
    if press(request, viewer, partial(bestiary.remove_monster, seen=seen)):
        messages.success(request, _("The monster is removed."))
    return go(viewer, "monsters")


def _find(viewer: Viewer, key: str) -> Monster | None:
    return dict(monsters(viewer)).get(key)


def _edit(
    request: HttpRequest, viewer: Viewer, like: Monster, seen: Seen | None, **context: object
) -> HttpResponse:
    form = MonsterForm(posted(request), like)

    def keep(act: Act) -> None:
        bestiary.keep_monster(act, form.monster, seen)

    if submit(request, viewer, form, keep):
        messages.success(request, _("The monster is saved."))
        return go(viewer, "monsters")
    return show(request, viewer, "affrays/monster.html", form=form, name=like.name, **context)
