"""Seats, and the guided start."""

from django.urls import path

from sunset.web.gm import setup
from sunset.web.site import entry

site = [path("pass/<slug:token>/", entry.pass_page, name="pass")]

gm = [
    path("setup/", setup.setup_page, name="setup"),
    path("setup/name/", setup.name_page, name="campaign-name"),
]
