"""Telling the GM of armies that cross into an opposing domain's land."""

from itertools import pairwise, takewhile

from rulebook.board import Board
from rulebook.events import Marched


def tell_of_invasions(board: Board) -> None:
    """Each crossing is in his account of the turn. A domain's first army also calls him."""
    today = takewhile(lambda event: event.day == board.day, reversed(board.events))
    marches = [event for event in today if isinstance(event, Marched)][::-1]
    starts = {march.army.serial: march.start for march in marches}
    owner_of = board.owners.get
    inside = {(a.domain, owner_of(starts.get(a.serial, a.hex))) for a in board.above_ground()}
    for march in marches:
        crossed = set()
        for here, there in pairwise((march.start, *march.path)):
            owner = owner_of(there)
            if owner is None or owner == owner_of(here) or owner in crossed:
                continue
            crossed.add(owner)
            if board.treaties.opposed(march.domain, owner):
                first = (march.domain, owner) not in inside
                inside.add((march.domain, owner))
                who = {"army": march.army.name, "enemy": march.domain}
                board.tell_gm("invaded", first, domain=owner, hex=there, **who)
