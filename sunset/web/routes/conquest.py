"""Lands, their conquest and their pillage."""

from django.urls import path

from sunset.web.gm.editor import estates
from sunset.web.player import pillage

domain = [path("realm/pillage/<key:key>/", pillage.pillage_page, name="pillage")]
gm = [
    path("lands/", estates.lands_page, name="lands"),
    path("lands/<key:key>/", estates.land_page, name="land"),
]
