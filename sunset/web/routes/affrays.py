"""Fights on their own, and the GM's monsters."""

from django.urls import path

from sunset.web.common import affrays
from sunset.web.gm.fights import bestiary, pages

common = [
    path("fights/", affrays.fight_list, name="fights"),
    path("fights/<key:key>/", affrays.fight_page, name="fight"),
]

gm = [
    path("fights/new/", pages.new_fight, name="new-fight"),
    path("fights/raid/", pages.new_raid, name="new-raid"),
    path("fights/<key:key>/delete/", pages.delete, name="delete-fight"),
    path("monsters/", bestiary.monster_list, name="monsters"),
    path("monsters/new/", bestiary.new_monster, name="new-monster"),
    path("monsters/<key:key>/", bestiary.monster_page, name="monster"),
]
