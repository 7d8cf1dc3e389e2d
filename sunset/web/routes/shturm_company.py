from django.urls import path

from sunset.web.tabletop.shturm import company

site = [path("tables/lists/<key:roster>/shturm/", company.builder, name="shturm-list")]
