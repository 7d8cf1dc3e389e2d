"""A campaign battle at a table."""

from django.urls import path

from sunset.web.common.miniatures import to_the_table
from sunset.web.gm.miniatures import miniatures_page

common = [path("battles/<key:key>/game/", to_the_table, name="battle-game")]
gm = [path("battles/<key:key>/miniatures/", miniatures_page, name="battle-miniatures")]
