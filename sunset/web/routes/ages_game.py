from django.urls import path

from sunset.web.tabletop.ages import game

site = [
    path("tables/<key:table>/ages/", game.sheet, name="ages-sheet"),
    path("tables/<key:table>/ages/units/", game.units, name="ages-units"),
    path("tables/<key:table>/ages/report/", game.report_page, name="ages-report"),
    path("tables/<key:table>/ages/reference/", game.reference_page, name="ages-reference"),
]
