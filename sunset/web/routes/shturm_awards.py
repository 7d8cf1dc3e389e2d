from django.urls import path

from sunset.web.tabletop.shturm import awards, characters

site = [
    path("tables/characters/", characters.characters_page, name="shturm-characters"),
    path("tables/characters/<key:character>/", characters.character_page, name="shturm-character"),
    path("tables/<key:table>/shturm/awards/", awards.awards_page, name="shturm-awards"),
]
