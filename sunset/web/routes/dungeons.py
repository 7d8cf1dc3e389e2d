"""Dungeons."""

from django.urls import path

from sunset.web.gm.editor import dungeons as editor
from sunset.web.player import dungeons

domain = [
    path("dungeons/", dungeons.dungeon_list, name="dungeons"),
    path("dungeons/<key:key>/", dungeons.dungeon_page, name="dungeon"),
]

gm = [
    path("dungeons/", editor.dungeon_list, name="dungeons"),
    path("dungeons/<key:key>/", editor.dungeon_page, name="dungeon"),
]
