"""Letters, the chronicle and the end of a campaign."""

from django.urls import path

from sunset.web.common import letters

common = [
    path("letters/", letters.letters_page, name="letters"),
    path("letters/announcements/", letters.announcements, name="announcements"),
    path("letters/<side:other>/", letters.conversation, name="conversation"),
]

gm = [
    path("letters/<key:own>/<key:other>/", letters.conversation, name="correspondence"),
]
