from django.urls import path

from sunset.web.tabletop.shturm import cards, field, reference

site = [
    path("tables/shturm/reference/", reference.reference_page, name="shturm-reference"),
    path("tables/<key:table>/shturm/field/", field.field_page, name="shturm-field"),
    path(
        "tables/<key:table>/shturm/reference/",
        reference.table_reference_page,
        name="shturm-table-reference",
    ),
    path("tables/<key:table>/shturm/cards.pdf", cards.table_cards, name="shturm-table-cards"),
    path("tables/lists/<key:roster>/shturm/cards.pdf", cards.list_cards, name="shturm-cards"),
    path(
        "tables/characters/<key:character>/cards.pdf",
        cards.character_cards,
        name="shturm-character-cards",
    ),
]
