"""Cards to print and cut out."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _

from accounts.models import User
from rulebook.tabletop.shturm.state import Fight
from sunset.knowledge.tabletop.shturm_decks import Deck, character_deck, list_deck, table_deck
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.pages import own_page, table_page


@own_page
def list_cards(request: HttpRequest, user: User, roster: str) -> HttpResponse:
    deck = list_deck(user, roster)
    if not deck.cards:
        messages.info(request, _("There are no cards to print yet. Add men or vehicles first."))
        return redirect("shturm-list", roster)
    return _printed(deck)


@table_page
def table_cards(request: HttpRequest, sitter: Sitter) -> HttpResponse:
    sitter.seen(Fight)
    deck = table_deck(sitter)
    if not deck.cards:
        messages.info(request, _("Cards can be printed once your side has fielded a company."))
        return redirect("game-table", sitter.table.key)
    return _printed(deck)


@own_page
def character_cards(request: HttpRequest, user: User, character: str) -> HttpResponse:
    return _printed(character_deck(user, character))


def _printed(deck: Deck) -> HttpResponse:
    # Few requests need reportlab, so the site's start does not wait for it.
    from sunset.web.tabletop.shturm.printing.sheet import pdf

    name = f"{slugify(deck.title, allow_unicode=True) or 'cards'}.pdf"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(pdf(deck.title, deck.cards), "application/pdf", headers=headers)
