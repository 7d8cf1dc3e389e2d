"""The GM's hand on armies and domains."""

from django.urls import path

from sunset.web.gm import changes
from sunset.web.gm.editor import armies, domains, officers, troops, wounded

_ARMY = "armies/<key:key>/"

gm = [
    path("changes/", changes.changes_page, name="changes"),
    path("domains/", domains.domain_list, name="domains"),
    path("domains/<key:key>/", domains.domain_page, name="edit-domain"),
    path("domains/<key:key>/remove/", domains.remove_page, name="remove-domain"),
    path("domains/<key:key>/wounded/", wounded.wounded_page, name="edit-wounded"),
    path("captives/<key:key>/", officers.captive_page, name="edit-captive"),
    path("armies/new/", armies.raise_page, name="raise-army"),
    path(_ARMY, armies.army_page, name="edit-army"),
    path(_ARMY + "give/", armies.give_page, name="give-army"),
    path(_ARMY + "divisions/new/", troops.new_division_page, name="add-division"),
    path(_ARMY + "divisions/<key:part>/", troops.division_page, name="edit-division"),
    path(_ARMY + "divisions/<key:part>/add/", troops.new_units_page, name="add-units"),
    path(_ARMY + "units/", troops.units_page, name="edit-units"),
    path(_ARMY + "units/<key:part>/", troops.unit_page, name="edit-unit"),
    path(_ARMY + "officers/new/", officers.new_officer_page, name="add-officer"),
    path(_ARMY + "officers/<key:part>/", officers.officer_page, name="edit-officer"),
]
