"""Fights on their own, and the GM's monsters."""

from django.urls import path

from sunset.web.common import affrays

common = [
    path("fights/", affrays.fight_list, name="fights"),
    path("fights/<key:key>/", affrays.fight_page, name="fight"),
]
