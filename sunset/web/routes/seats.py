"""Seats, and the guided start."""

from django.urls import path

from sunset.web.gm import setup

gm = [path("setup/", setup.setup_page, name="setup")]
