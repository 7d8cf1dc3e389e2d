"""Letters, the chronicle and the end of a campaign."""

from django.urls import path

from sunset.web.common import chronicle, letters
from sunset.web.gm import ending

common = [
    path("letters/", letters.letters_page, name="letters"),
    path("letters/announcements/", letters.announcements, name="announcements"),
    path("letters/<side:other>/", letters.conversation, name="conversation"),
    path("chronicle/", chronicle.chronicle_page, name="chronicle"),
    path("chronicle/replay/", chronicle.replay, name="replay"),
    path("chronicle/battles/<key:key>/", chronicle.battle_record, name="battle-record"),
]

gm = [
    path("letters/<key:own>/<key:other>/", letters.conversation, name="correspondence"),
    path("ending/", ending.ending_page, name="ending"),
]
