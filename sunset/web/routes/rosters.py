"""Rosters: the GM's import, and everybody's export."""

from django.urls import path

from sunset.web.common import rosters as export
from sunset.web.gm import rosters

common = [
    path("roster.csv", export.roster_download, {"kind": "csv"}, name="roster-csv"),
    path("roster.xlsx", export.roster_download, {"kind": "xlsx"}, name="roster-xlsx"),
]

gm = [
    path("import/roster/", rosters.import_page, name="import-roster"),
    path("import/roster.csv", rosters.template, {"kind": "csv"}, name="roster-template-csv"),
    path("import/roster.xlsx", rosters.template, {"kind": "xlsx"}, name="roster-template-xlsx"),
]
