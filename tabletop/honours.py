"""Characters' awards and games. Each counts while its step stands, so undo need not touch them."""

from django.db.models import Q, QuerySet

from rulebook import codec
from rulebook.tabletop.shturm.honours import Honour
from tabletop.models import Appearance, Award

_STANDS = Q(step=None) | Q(step__undone_by="")


def awards() -> QuerySet[Award]:
    return Award.objects.filter(_STANDS).order_by("pk")


def appearances() -> QuerySet[Appearance]:
    unreplaced = Q(replaced_by=None) | ~Q(replaced_by__undone_by="")
    return Appearance.objects.filter(_STANDS, unreplaced).order_by("pk")


def honour_of(award: Award) -> Honour:
    return codec.load(Honour, award.honour)
