"""Strongholds and their sieges."""

from django.urls import path

from sunset.web.common.strongholds import stronghold_list
from sunset.web.gm.editor import sieges as editor
from sunset.web.player import strongholds

domain = [
    path("strongholds/", stronghold_list, name="strongholds"),
    path("strongholds/<slug:place>/", strongholds.stronghold_page, name="stronghold"),
]

gm = [
    path("strongholds/", stronghold_list, name="strongholds"),
    path("strongholds/<slug:place>/", editor.stronghold_page, name="stronghold"),
]
