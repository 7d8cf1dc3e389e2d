"""Heroes' sheets."""

from django.urls import path

from sunset.web.gm.editor import heroes

gm = [
    path("armies/<key:key>/officers/<key:part>/hero/", heroes.hero_page, name="edit-hero"),
    path("captives/<key:key>/hero/", heroes.captive_hero_page, name="edit-captive-hero"),
]
