"""The desk itself, and the GM's hand on turns, weather and reports."""

from django.urls import path

from sunset.web.gm import conditions, desk, planting, unplayed

gm = [
    path("desk/", desk.desk_page, name="desk"),
    path("archive.json", desk.archive_download, name="archive"),
    path("conditions/", conditions.conditions_page, name="conditions"),
    path("reports/", planting.report_list, name="all-reports"),
    path("reports/plant/", planting.plant_page, name="plant"),
    path("reports/<number:number>/<key:key>/", planting.correct_page, name="correct"),
    path("dry-run/", unplayed.dry_run_page, name="dry-run"),
    path("approval/", unplayed.decide, name="approval"),
    path("rewind/", unplayed.rewind_page, name="rewind"),
    path("rewind/<number:number>/", unplayed.abandoned_page, name="abandoned"),
]
