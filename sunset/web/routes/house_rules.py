"""House rules and the GM's troop types."""

from django.urls import path

from sunset.web.gm import house_rules

gm = [
    path("house-rules/", house_rules.overview, name="house-rules"),
    path("house-rules/<slug:section>/", house_rules.section_page, name="house-rules-section"),
    path("troop-types/", house_rules.troop_list, name="troop-types"),
    path("troop-types/new/", house_rules.new_troop_page, name="new-troop-type"),
    path("troop-types/type/<slug:troop>/", house_rules.troop_page, name="troop-type"),
]
