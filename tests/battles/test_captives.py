"""Ransoming, exchanging and freeing captured officers."""

import pytest

from armies.store import load_armies
from battles.models import Captive
from battles.store import battle_key
from tests.battles.support import (
    EAST,
    WEST,
    aftermath_of,
    letters,
    nothing_changes,
    step,
    the_fight,
    won_by,
)
from tests.support import play, scouts_get, stored_army
from tests.web.reading import Page, text


@pytest.fixture
def amendment(campaign):
    """West takes Yorick and Zoya, and loses Conn."""

    def both_live(fight):
        return all(any(not t.absent for t in bill.tolls) for bill in aftermath_of(fight).bills)

    fight = won_by(campaign, WEST, both_live)
    return {
        f"fate-{fight.side_of(serial)}-{officer}": "captured" if officer in taken else "unhurt"
        for serial, taken in ((WEST, [2]), (EAST, [1, 2]))
        for officer in range(3)
    }


@pytest.fixture(autouse=True)
def published(key, gm, amendment):
    step(step(gm.get("amend", key), note="Taken", **amendment), publish="")


def key_of(campaign, name):
    return campaign.key("captive", Captive.objects.get(officer__name=name).serial)


def form_for(player, name):
    """A function that sends the form beside this officer, as the page has it now."""
    key = key_of(player.campaign, name)
    page = player.get("captives")
    [form] = [form for form in Page(page).forms if form.values.get("captive") == [key]]
    terms = next((each.terms for each in page.context["ours"] if each.key == key), None)

    def send(**fields):
        assert set(fields) <= form.names
        fields |= {"accept": terms} if "accept" in fields else {}
        return player.client.post(player.url("captives"), form.values | fields, follow=True)

    return send


def held():
    return sorted(Captive.objects.exclude(captor=None).values_list("officer__name", flat=True))


def staff(campaign, name):
    return [officer.name for officer in stored_army(campaign, name).staff]


def dealings(campaign):
    return [letter for letter in letters(campaign) if letter[1].startswith("captive")]


def test_a_ransom_is_named_and_accepted_once(campaign, west, east, gm):
    form_for(west, "Yorick")(terms="", ransom="500")
    assert dealings(campaign) == [("East", "captive-terms")]
    assert "500 gp" in text(east.get("captives"))
    accept = form_for(east, "Yorick")
    accept(accept="")
    assert held() == ["Conn", "Zoya"]
    assert "Yorick" in staff(campaign, "Foe")
    for page in (west.get("inbox"), east.get("inbox"), gm.get("inbox"), gm.get("orders")):
        assert "“East” owes “West” 500 gp, and Yorick returns" in text(page)
    with nothing_changes():
        assert "no longer a captive" in text(accept(accept=""))


def test_terms_that_have_changed_are_not_accepted_unseen(west, east):
    form_for(west, "Yorick")(terms="", ransom="5")
    accept = form_for(east, "Yorick")
    form_for(west, "Yorick")(terms="", ransom="5000")
    with nothing_changes():
        assert "terms have changed" in text(accept(accept=""))


def test_an_exchange_sends_both_home_and_ends_other_offers_for_them(campaign, west, east):
    for name in ("Yorick", "Zoya"):
        form_for(west, name)(terms="", exchange=key_of(campaign, "Conn"))
    second = form_for(east, "Zoya")
    form_for(east, "Yorick")(accept="")
    assert held() == ["Zoya"]
    assert "Yorick" in staff(campaign, "Foe")
    assert "Conn" in staff(campaign, "Host")
    assert "by exchange" in text(west.get("inbox"))
    with nothing_changes():
        assert "terms have changed" in text(second(accept=""))


def test_a_captor_frees_his_captive(campaign, west, east):
    form_for(west, "Zoya")(free="")
    assert "Zoya" in staff(campaign, "Foe")
    assert dealings(campaign) == [(to, "captive-freed") for to in ("East", "GM", "West")]
    assert "Zoya" not in text(east.get("captives"))


def test_nobody_frees_his_own_officer_or_takes_terms_that_were_not_named(campaign, east):
    key = key_of(campaign, "Zoya")
    [terms] = {each.terms for each in east.get("captives").context["ours"]}
    with nothing_changes():
        for fields in ({"free": ""}, {"terms": "", "ransom": "0"}, {"accept": terms}):
            refused = east.post("captives", captive=key, **fields)
            assert [message.level_tag for message in refused.context["messages"]] == ["error"]


def test_terms_must_be_one_ransom_or_one_officer(campaign, west):
    send, conn = form_for(west, "Zoya"), key_of(campaign, "Conn")
    with nothing_changes():
        assert "Name either" in text(send(terms=""))
        assert "Name either" in text(send(terms="", ransom="1", exchange=conn))
        assert "greater than or equal to 0" in text(send(terms="", ransom="-1"))
        assert "no longer open" in text(send(terms="", exchange=key_of(campaign, "Yorick")))


class TestWhenHisDomainHasNoArmy:
    @pytest.fixture
    def amendment(self, amendment, campaign):
        """Every man of East's is wounded."""
        fight = the_fight(campaign)
        side = fight.side_of(EAST)
        for unit, troop in enumerate(fight.setup.hosts[side].troops):
            for name in ("dead", "wounded", "prisoners", "deserters"):
                amendment[f"{name}-{side}-{unit}"] = troop.men if name == "wounded" else 0
        return amendment

    def test_his_captor_is_not_told_so_and_he_joins_the_next_that_is_in_no_battle(
        self, campaign, west, east, gm
    ):
        assert load_armies(campaign, EAST) == []
        assert "has gone home" in text(form_for(west, "Zoya")(free=""))
        assert "Zoya" not in text(west.get("captives")) + text(east.get("captives"))
        with scouts_get(lambda observer, target: "marginal"):
            [battle] = play(campaign).outcome.new_battles  # The wounded return under West's nose.
        assert staff(campaign, "Foe") == []
        step(gm.get("void", battle_key(campaign, battle.day, battle.hex, WEST, EAST)))
        assert staff(campaign, "Foe") == ["Zoya"]
        assert not Captive.objects.filter(officer__name="Zoya").exists()
