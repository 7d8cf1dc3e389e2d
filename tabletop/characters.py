"""Players' characters in Shturm."""

from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User
from rulebook.names import clean_name, fold
from rulebook.refusal import Refusal
from rulebook.tabletop.shturm.lists import Rank
from tabletop.models import Character
from tabletop.tables import holding

MAX_CHARACTERS = 200


def new_character(owner: User, name: str, rank: Rank) -> Character:
    with holding(owner):
        others = Character.objects.filter(owner=owner)
        name = _free_name(name, others)
        if others.count() >= MAX_CHARACTERS:
            raise Refusal("shturm-too-many-characters", most=MAX_CHARACTERS)
        return Character.objects.create(owner=owner, name=name, rank=rank)


def change_character(owner: User, key: str, name: str, rank: Rank) -> None:
    with holding(owner):
        everyone = Character.objects.filter(owner=owner)
        name = _free_name(name, everyone.exclude(key=key))
        everyone.filter(key=key).update(name=name, rank=rank)


def retire_character(owner: User, key: str, retired: bool) -> None:
    Character.objects.filter(owner=owner, key=key).update(retired=retired)


def delete_character(owner: User, key: str) -> None:
    """His awards go with him. A game that he is in keeps him as he was fielded."""
    with transaction.atomic():
        for character in Character.objects.select_for_update().filter(owner=owner, key=key):
            character.delete()


def _free_name(text: str, others: QuerySet[Character]) -> str:
    name = clean_name(text)
    if fold(name) in map(fold, others.values_list("name", flat=True)):
        raise Refusal("shturm-character-name-taken", name=name)
    return name
