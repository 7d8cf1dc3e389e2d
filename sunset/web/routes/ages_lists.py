from django.urls import path

from sunset.web.tabletop.ages.builder import builder

site = [path("tables/lists/<key:roster>/ages/", builder, name="ages-list")]
