"""The domain's page, its treasury, and the GM's switches."""

from django.urls import path

from sunset.web.gm import switches, treasuries
from sunset.web.player import realm, treasury

domain = [
    path("realm/", realm.realm_page, name="realm"),
    path("realm/ledger/", treasury.ledger_page, name="ledger"),
    path("realm/ledger.csv", treasury.ledger_csv, name="ledger-csv"),
    path("realm/pay/", treasury.pay_page, name="pay"),
    path("realm/recruit/", treasury.recruit_page, name="recruit"),
]
gm = [
    path("switches/", switches.switches_page, name="switches"),
    path("treasuries/", treasuries.treasuries_page, name="treasuries"),
    path("treasuries/<key:key>/line/", treasuries.line_page, name="ledger-line"),
    path("treasuries/recruits/<key:key>/", treasuries.levy_page, name="levy"),
]
