"""A player's characters, and each one's page."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.lists import OFFICERS, Rank
from sunset.knowledge.tabletop.characters import own_character, own_characters, own_games
from sunset.web.forms import PickField
from sunset.web.pages import posted
from sunset.web.tabletop.pages import own_page
from sunset.words.refusals import explain
from sunset.words.tabletop import TERMS
from tabletop import characters


class CharacterForm(forms.Form):
    name = forms.CharField(label=_("His name"))
    rank = PickField(
        ((rank.value, TERMS["shturm-rank"][rank], rank) for rank in Rank),
        label=_("His rank"),
        initial=Rank.SERGEANT,
        widget=forms.RadioSelect,
        help_text=_("Only sergeants, lieutenants and captains can be given bonuses."),
    )


@own_page
def characters_page(request: HttpRequest, user: User) -> HttpResponse:
    form = CharacterForm(posted(request))
    if form.is_valid():
        try:
            characters.new_character(user, **form.cleaned_data)
            return redirect("shturm-characters")
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    context = {"characters": own_characters(user), "form": form, "most": characters.MAX_CHARACTERS}
    return render(request, "tabletop/shturm/characters.html", context)


@own_page
def character_page(request: HttpRequest, user: User, character: str) -> HttpResponse:
    shown, doing = own_character(user, character), request.POST.get("do")
    if doing == "delete":
        characters.delete_character(user, character)
        messages.success(request, _("%(name)s has been deleted.") % {"name": shown.name})
        return redirect("shturm-characters")
    if doing in ("retire", "return"):
        characters.retire_character(user, character, doing == "retire")
        return redirect(request.path)
    form = CharacterForm(posted(request), initial={"name": shown.name, "rank": shown.rank})
    if form.is_valid():
        try:
            characters.change_character(user, character, **form.cleaned_data)
            return redirect(request.path)
        except Refusal as refusal:
            form.add_error(None, explain(refusal))
    ranks = list(Rank)
    context = {
        "character": shown,
        "form": form,
        "games": own_games(user, character),
        "next_rank": next(iter(ranks[ranks.index(shown.rank) + 1 :]), None),
        "dormant": shown.rank not in OFFICERS and any(each.bonus for each in shown.honours),
    }
    return render(request, "tabletop/shturm/character.html", context)
