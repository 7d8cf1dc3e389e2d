"""Bringing a map in from a file."""

from django.urls import path

from sunset.web.gm import map_import

gm = [path("import/map/", map_import.import_page, name="import-map")]
