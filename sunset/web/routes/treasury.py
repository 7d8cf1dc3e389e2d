"""The domain's page, its treasury, and the GM's switches."""

from django.urls import path

from sunset.web.gm import switches
from sunset.web.player import realm

domain = [
    path("realm/", realm.realm_page, name="realm"),
]
gm = [
    path("switches/", switches.switches_page, name="switches"),
]
