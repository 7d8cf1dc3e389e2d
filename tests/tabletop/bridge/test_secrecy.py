"""Who sits at a campaign battle's table, and what he learns there."""

from unittest.mock import patch

import pytest
from django.urls import reverse

from campaign import seats
from sunset.knowledge.tabletop.sitter import Sitter
from tabletop.attendance import attended
from tabletop.models import Table
from tabletop.playing import Actor
from tests.battles.support import EAST, FOOT, WEST, divisions, foe, the_fight, war
from tests.diplomacy.test_allied_battles import allied_war
from tests.news import support as news
from tests.support import Visitor, army, division, domain, undone
from tests.tabletop.bridge.support import at, sent
from tests.tabletop.support import laid, state_of
from tests.web.reading import text
from tests.web.seating import come_in, link_for
from tests.web.transcripts import differences, transcript
from tests.web.visiting import Visit, get

pytestmark = pytest.mark.django_db
KEY = "c" * 16
PAGES = ("ages-sheet", "table-seats", "table-log-file")


def heard(campaign, key):
    def visits(west):
        return [
            *(get(west, route, key) for route in ("battle", "battle-game")),
            get(west, "inbox"),
            Visit(reverse("table-games")),
            *(Visit(reverse(route, args=[KEY])) for route in PAGES),
        ]

    return transcript(campaign, [("en", "page"), ("ru", "page")], visits)


def sent_as_known(campaign):
    with patch.object(Table._meta.get_field("key"), "_get_default", lambda: KEY):
        return sent(campaign)


def test_the_table_hides_the_enemys_names_figures_and_reserves():
    worlds, mail = [], []
    for names, leadership, rear in (("XYZ", 4, 2), (("Икс", "Игрек", "Зет"), 7, 4)):
        parts = divisions(*names)
        parts[0]["commander"] |= {"leadership": leadership, "morale": rear}
        parts[2]["units"][0] = {"type": FOOT, "count": rear}
        for part, role in zip(parts, ("vanguard", "main", "rear"), strict=True):
            part["roles"] = [role]
        with undone():
            campaign = war("meeting-engagement", theirs=[foe(*parts)])
            news.listening("west")
            table = sent_as_known(campaign)
            assert len(state_of(table).army(1).troops) == 4
            worlds.append(heard(campaign, the_fight(campaign).row.key))
            mail.append(news.sent("west"))
    assert differences(*worlds) == {}
    assert mail[0] == mail[1] != []
    assert all(answer[:3] in ("200", "302") for answer in worlds[0].values())


def test_a_third_domain_learns_nothing_of_it(clock):
    campaign = war(others=[domain("North", "north", army("Idle", "2010", division()))])
    north, key = Visitor(campaign, "north", "North"), the_fight(campaign).row.key

    def answers():
        own = [north.url("battle-game", key), north.url("inbox"), north.url("chronicle")]
        urls = [*own, reverse("table-games"), *(reverse(page, args=[KEY]) for page in PAGES)]
        return [(page.status_code, text(page)) for page in map(north.client.get, urls)]

    north.get("inbox")  # Reading it changes it.
    before = answers()
    sent_as_known(campaign)
    assert answers() == before


def test_seats_follow_the_campaign(campaign, gm, west, east):
    table = sent(campaign)
    assert [Sitter(each.user, table.key).actor for each in (gm, west, east)] == [
        *(Actor("gm", None, True), Actor("West", 0, False), Actor("East", 1, False)),
    ]
    assert table.name in text(west.client.get(reverse("table-games")))
    page = at(west, table)
    assert ("Berta" in text(page), "Yorick" in text(page)) == (True, False)
    assert table.token not in page.content.decode()
    assert "Only the referee" in text(at(west, table, do="renew", token=table.token))
    assert "has a player" in text(at(gm, table, do="move", place="1"))
    assert not table.steps.exclude(before=None).exists()
    west.client.post(reverse("table-join", args=[table.token]), {"place": "watching"})
    seats.unseat_player(campaign.pk, WEST, "gm")
    campaign.seats.filter(is_gm=True).delete()
    for gone in (west, gm):
        assert (at(gone, table).status_code, list(attended(gone.user))) == (404, [])


def test_an_ally_plays_under_its_commanders_name():
    campaign = allied_war()
    table, meeting = sent(campaign), the_fight(campaign).meeting
    [side] = [side for side in meeting.sides if side.domains[1:]]
    commander, ally = (campaign.domains.get(serial=serial) for serial in side.domains)
    user = campaign.seats.get(domain=ally).user
    assert Sitter(user, table.key).actor.name == commander.name
    assert ally.name not in text(at(Visitor(campaign, "east", "East"), table))


def test_a_guest_may_take_only_a_side_that_has_no_player(campaign, gm):
    seats.unseat_player(campaign.pk, EAST, "gm")
    table, guest = sent(campaign), Visitor(campaign, "guest")
    link = reverse("table-join", args=[table.token])
    assert link in at(gm, table).content.decode()
    guest.client.post(link, {"place": "0"})
    assert at(guest, table).status_code == 404
    guest.client.post(link, {"place": "1"})
    assert Sitter(guest.user, table.key).actor == Actor("guest", 1, False)
    page = at(guest, table).content.decode()
    assert not any(secret in page for secret in ("Yorick", "Berta", table.token, "/c/"))
    at(gm, table, do="move", place="1")
    assert Sitter(gm.user, table.key).sides == [1]
    at(gm, table, do="unseat", who="guest")
    assert at(guest, table).status_code == guest.client.get(link).status_code == 404


def test_a_confined_session_plays_this_table_and_no_other(campaign, gm):
    table, other = sent(campaign), laid("ages")
    client = come_in(link_for(gm, "West", "west"))
    urls = [reverse("ages-sheet", args=[each.key]) for each in (table, other)]
    urls.append(reverse("table-games"))
    assert [client.get(url).status_code for url in urls] == [200, 403, 403]
