"""A campaign battle at a table."""

from django.urls import path

from sunset.web.common.miniatures import to_the_table

common = [path("battles/<key:key>/game/", to_the_table, name="battle-game")]
