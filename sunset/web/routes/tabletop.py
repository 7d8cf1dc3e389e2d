from django.urls import path

from sunset.web.tabletop import hall, lists, log, seats, values

site = [
    path("tables/", hall.hall, name="table-games"),
    path("tables/lists/", lists.lists_page, name="table-lists"),
    path("tables/values/<slug:game>/", values.own_values, name="open-values"),
    path("tables/join/<slug:token>/", seats.join_page, name="table-join"),
    path("tables/<key:table>/", hall.enter, name="game-table"),
    path("tables/<key:table>/log/", log.log_page, name="table-log"),
    path("tables/<key:table>/log.txt", log.log_file, name="table-log-file"),
    path("tables/<key:table>/seats/", seats.seats_page, name="table-seats"),
    path("tables/<key:table>/values/", values.table_values, name="table-values"),
]
