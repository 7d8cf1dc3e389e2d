"""The cards, read back from the PDF as a printer would draw them."""

from collections import Counter
from itertools import combinations

import pytest
from django.urls import reverse
from django.utils import translation

from accounts.people import account_named
from rulebook.tabletop.book import Book
from rulebook.tabletop.shturm.fielding import FieldCompany
from rulebook.tabletop.shturm.honours import Ground, Honour
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Bonus,
    Company,
    Fitting,
    Gun,
    Man,
    Mount,
    Plane,
    Platoon,
    Rank,
    Running,
    Speciality,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.samples import small_platoon
from sunset.knowledge.tabletop.characters import AwardView, CharacterView
from sunset.knowledge.tabletop.shturm_cards import Base, CardKind
from sunset.knowledge.tabletop.shturm_character_cards import prize_cards
from sunset.knowledge.tabletop.shturm_company_cards import company_cards
from sunset.web.tabletop.shturm.printing import lettering
from sunset.web.tabletop.shturm.printing.sheet import pdf
from tabletop.characters import new_character
from tabletop.rosters import new_roster
from tests.tabletop.shturm import printed
from tests.tabletop.support import Phone, laid, take

WIDE, WORDY = "Щ" * 80, ("Гвардии отдельная " * 5)[:80]


def hero(name="Иван Грачёв", points=0):
    honours = [
        Honour("За отвагу", "gm", Ground.WOUND),
        Honour(name, name),
        Honour("", "gm", None, points),
    ]
    awards = tuple(AwardView(each, name, None) for each in honours[: 3 if points else 2])
    return CharacterView("key", name, Rank.CAPTAIN, False, awards, 1, 0)


def everything(name=""):
    """A company with every kind of card, in which whatever can be named has this name."""
    laden = [Weapon.ANTI_AIR_MISSILE, Weapon.HEAVY_RIFLE, Weapon.CHARGE, Weapon.PISTOL]
    men = [
        Man(10, Rank.SERGEANT, [Weapon.SUBMACHINE_GUN], name=name, bonuses=list(Bonus)),
        Man(11, Rank.JUNIOR, laden, Speciality.SCOUT, Mount.SKIS),
        *(Man(12 + n, weapons=[Weapon.RIFLE]) for n in range(13)),
    ]
    tank = Vehicle(3, name, name or "214", Running.HALF_TRACKS, 45, Gun.CANNON, 76, list(Fitting))
    tank.experienced, tank.crew = True, [Man(40 + n, weapons=laden) for n in range(7)]
    return Company(
        staff=[Man(9, Rank.CAPTAIN, [Weapon.PISTOL], character="key")],
        platoons=[Platoon(1, name, squads=[Squad(2, name, men, experienced=True)])],
        vehicles=[tank],
        aircraft=[Aircraft(4, Plane.HELICOPTER, name, name), Aircraft(5, Plane.FIGHTER)],
        smoke=1,
        strikes=6,
        bunker_spotters=1,
    )


def cards_of(name="", entered=None):
    characters = {"key": hero(name or "Иван Грачёв")}
    return company_cards(name or "Рота", everything(name), Book("shturm", entered), characters)


@pytest.fixture(scope="module", params=[("ru", WIDE), ("en", WORDY)], ids=["ru", "en"])
def sheet(request):
    language, name = request.param
    with translation.override(language):
        cards = cards_of(name)
        data = pdf(name, cards)
    return language, cards, data, printed.pages(data)


def test_every_card_is_6_by_3_4_cm_and_none_overlaps(sheet):
    _language, cards, _data, pages = sheet
    assert [len(page.cards) for page in pages] == [21, len(cards) - 21]
    for page in pages:
        for card in page.cards:
            size = (card.right - card.left, card.top - card.bottom)
            assert size == pytest.approx((60, 34), abs=0.01)
        assert not any(one.overlaps(other) for one, other in combinations(page.cards, 2))


def test_everything_keeps_a_centimetre_from_the_edge_of_a4(sheet):
    for page in sheet[-1]:
        assert page.paper == pytest.approx((0, 0, 210, 297), abs=0.01)
        assert all(page.paper.holds(each, 10) for each in (*page.cards, *page.texts, *page.lines))


def test_the_longest_names_stay_in_their_cards_and_off_other_text(sheet):
    for page in sheet[-1]:
        for card in page.cards:
            texts = [text for text in page.texts if card.overlaps(text)]
            assert len(texts) >= 3
            assert all(card.holds(text, 1.2) for text in texts)
            assert not any(one.overlaps(other) for one, other in combinations(texts, 2))


def test_every_edge_has_a_cut_mark_and_the_ruler_is_10_cm(sheet):
    for page in sheet[-1]:
        outside = [n for n in page.lines if not any(card.holds(n) for card in page.cards)]
        above = {round(n.left, 1) for n in outside if n.bottom > page.cards[0].top}
        beside = {round(n.top, 1) for n in outside if n.right < page.cards[0].left}
        for card in page.cards:
            assert {round(card.left, 1), round(card.right, 1)} <= above
            assert {round(card.top, 1), round(card.bottom, 1)} <= beside
        assert max(n.right - n.left for n in outside) == pytest.approx(100, abs=0.01)
        assert "100%" in page.words


def test_the_font_is_embedded_and_the_printer_is_told_not_to_scale(sheet):
    _language, _cards, data, pages = sheet
    assert printed.read(data).viewer_preferences["/PrintScaling"] == "/None"
    fonts = pages[0].fonts.values()
    assert {font["/BaseFont"].partition("+")[2] for font in fonts} == {
        "DejaVuSansCondensed",
        "DejaVuSansCondensed-Bold",
    }
    assert all(font["/FontDescriptor"]["/FontFile2"].get_data() for font in fonts)


HEADINGS = {
    "en": "CHARACTER,SQUAD,VEHICLE,AIRCRAFT,SPECIALITY,EXPERIENCE,AWARD,SMOKE,ARTILLERY STRIKE",
    "ru": "ПЕРСОНАЖ,ОТРЯД,ТЕХНИКА,АВИАЦИЯ,СПЕЦИАЛИЗАЦИЯ,ОПЫТ,НАГРАДА,"
    "ДЫМОВАЯ ЗАВЕСА,УДАР АРТИЛЛЕРИИ",
}


def test_all_nine_kinds_are_in_the_readers_language_and_cyrillic_reads_back(sheet):
    language, _cards, _data, pages = sheet
    words = " ".join(page.words for page in pages)
    for wanted in (*HEADINGS[language].split(","), "За отвагу", "ВТ"):
        assert wanted in words


def test_a_card_for_each_thing_that_is_bought():
    assert Counter(card.kind.value for card in cards_of()) == {
        "squad": 2,
        "vehicle": 1,
        "aircraft": 2,
        "speciality": 4,
        "experience": 2,
        "smoke": 1,
        "strike": 6,
        "character": 1,
        "award": 2,
    }


def first(kind, **options):
    return next(card for card in cards_of(**options) if card.kind is kind)


def test_a_vehicle_has_its_sign_classes_move_crew_and_damage_boxes():
    card = first(CardKind.VEHICLE, entered={"shturm.hardiness.vehicle": "5"})
    assert (card.sign, len(card.bases), card.boxes, card.boxes_label) == ("214", 7, 5, "Damage†")
    assert dict(card.figures) == {"Armour class": "3", "Gun class": "4", "Move": "16″"}


def test_a_squad_has_its_chevrons_and_base_marks():
    staff, squad = (card for card in cards_of() if card.kind is CardKind.SQUAD)
    assert (staff.chevrons, squad.chevrons, len(squad.bases)) == (3, 1, 15)
    assert squad.bases[:3] == (
        Base("СЕР ПП", 1, number="1"),
        Base("МК ЗРК* КВ* ПЗ* П РК Л*", 0, True, "2"),
        Base("ВТ", number="3"),
    )


@pytest.mark.parametrize(
    ("entered", "price", "footnote"),
    [
        ({}, "3 CP*", "* our value"),
        ({"shturm.card-price.strike": "9/2"}, "4.5 CP†", "† GM's value"),
    ],
)
def test_a_price_says_whose_it_is(entered, price, footnote):
    card = first(CardKind.STRIKE, entered=entered)
    assert (card.price, card.footnote) == (price, footnote)


@pytest.mark.parametrize("points", [0, 1, 21, 500])
def test_prize_cards_add_up_to_the_unspent_points(points):
    values = [int(card.title.rpartition("+")[2]) for card in prize_cards(hero(points=points))]
    assert (sum(values), len(values)) == (points, min(points, 21))


@pytest.mark.parametrize(
    ("typed", "drawn"),
    [
        ("Ёж «Ґ» (1)", "Ёж «Ґ» (1)"),
        ("И\u0306", "Й"),
        ("虎 1", "□ 1"),
        ("🐯\ufe0f\u200d", "□"),
        ("ＫＶ", "KV"),
        ("a\u202eb\tc", "ab c"),
    ],
)
def test_a_letter_that_the_font_lacks(typed, drawn):
    assert lettering.printable(typed) == drawn


def test_a_name_shrinks_and_wraps_before_it_is_cut():
    lettering.load_fonts()
    fitted = [lettering.fit(name, lettering.BOLD, 11, 4.5, 38, 7) for name in ("Ива", WORDY, WIDE)]
    (large, one), (smaller, several), (least, cut) = fitted
    assert large == 11 > smaller >= least == 4.5
    assert (one, " ".join(several)) == (["Ива"], WORDY.strip())
    assert cut[-1].endswith("…")


def test_a_list_and_a_character_are_printed_for_their_owner_alone(db):
    table = laid("shturm")
    west, east = Phone(table, "west"), Phone(table, "east")
    roster = new_roster(west.user, "shturm", 'Рота "№5"', small_platoon())
    character = new_character(west.user, "Грачёв", Rank.LIEUTENANT)
    for route, row in (("shturm-cards", roster), ("shturm-character-cards", character)):
        address = reverse(route, args=[row.key])
        answer = west.client.get(address)
        assert answer["Content-Type"] == "application/pdf"
        assert row.name in printed.words(answer.content)
        assert east.client.get(address).status_code == 404


def test_a_side_prints_its_own_company_and_no_other(db):
    table = laid("shturm")
    take(table, FieldCompany(1, "Ambushers", small_platoon()))
    west = Phone(table, "west")
    refused = west.client.get(west.url("shturm-table-cards"), follow=True).text
    assert "once your side has fielded a company" in refused
    take(table, FieldCompany(0, "Guards", small_platoon()))
    own, both = (Phone(table, name).get("shturm-table-cards").content for name in ("west", "gm"))
    assert [name in printed.words(own) for name in ("Guards", "Ambushers")] == [True, False]
    assert "Ambushers" in printed.words(both)


def test_an_empty_list_says_what_to_do(db, client):
    owner = account_named("west")
    client.force_login(owner, "django.contrib.auth.backends.ModelBackend")
    address = reverse("shturm-cards", args=[new_roster(owner, "shturm", "Empty").key])
    assert "Add men or vehicles first" in client.get(address, follow=True).text
