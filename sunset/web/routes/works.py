"""Strongholds as they are built, and armies' siege engines."""

from django.urls import path

from sunset.web.gm.editor import engines as editor
from sunset.web.gm.editor import works
from sunset.web.player import engines

domain = [path("armies/<key:key>/engines/", engines.engines_page, name="engines")]

gm = [
    path("armies/<key:key>/engines/", editor.engines_page, name="edit-engines"),
    path("works/<slug:place>/", works.works_page, name="edit-works"),
]
