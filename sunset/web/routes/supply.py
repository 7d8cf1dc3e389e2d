"""An army's supply."""

from django.urls import path

from sunset.web.player import supply

domain = [path("armies/<key:key>/supply/", supply.supply_page, name="supply")]
