from django.urls import path

from sunset.web.tabletop import hall

site = [
    path("tables/", hall.hall, name="table-games"),
    path("tables/<key:table>/", hall.enter, name="game-table"),
    path("tables/<key:table>/log/", hall.log_page, name="table-log"),
]
