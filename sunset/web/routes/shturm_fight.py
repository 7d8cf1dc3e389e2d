from django.urls import path

from sunset.web.tabletop.shturm import sheet

site = [
    path("tables/<key:table>/shturm/", sheet.sheet_page, name="shturm-sheet"),
    path("tables/<key:table>/shturm/attack/", sheet.attack_page, name="shturm-attack"),
    path("tables/<key:table>/shturm/units/", sheet.units_page, name="shturm-units"),
    path("tables/<key:table>/shturm/morale/", sheet.morale_page, name="shturm-morale"),
]
