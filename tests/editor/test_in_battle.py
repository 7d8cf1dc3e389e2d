"""An army in an open battle."""

import pytest

from tests.battles.support import foe, host, the_fight, war
from tests.editor.support import check_sound, domain_key, key_of, page_of, save
from tests.support import army, everything_stored, fight_out, stored_army
from tests.web.reading import Page, send, text


@pytest.fixture
def campaign():
    return war(ours=[host(), army("Reserve", "2001")], theirs=[foe()])


def test_what_would_upset_the_battle_is_refused_with_the_way_to_it(campaign, gm):
    ours, before = stored_army(campaign, "Host"), everything_stored()
    spare, van = stored_army(campaign, "Reserve").units[0], ours.divisions[0]
    refused = [
        save(page_of(gm, "edit-army", "Host"), hex="0101"),
        send(page_of(gm, "edit-army", "Host"), remove=""),
        send(page_of(gm, "give-army", "Host"), give="", domain=domain_key(campaign, "East")),
        send(page_of(gm, "add-units", "Host", van), add=""),
        send(page_of(gm, "edit-division", "Host", van), remove=""),
        save(page_of(gm, "edit-unit", "Host", ours.units[0]), men=1),
        send(page_of(gm, "edit-officer", "Host", ours.leader), remove=""),
        save(page_of(gm, "edit-unit", "Reserve", spare), billet=key_of(campaign, van)),
        send(gm.get("remove-domain", domain_key(campaign, "West")), remove=""),
    ]
    for page in refused:
        assert "Publish or void the battle first" in text(page)
        assert gm.url("battle", the_fight(campaign).row.key) in Page(page).links
    assert everything_stored() == before


def test_harmless_changes_are_made_and_the_battle_is_still_published(campaign, gm, west):
    ours, key = stored_army(campaign, "Host"), the_fight(campaign).row.key
    save(page_of(gm, "edit-army", "Host"), fatigue=2, clear_order="on")
    save(page_of(gm, "edit-officer", "Host", ours.leader), name="Alaric", leadership=1)
    save(page_of(gm, "edit-division", "Host", ours.divisions[0]), name="Fore", commander="new")
    send(page_of(gm, "add-officer", "Host"), add="", name="Edda", leads="on")
    now = stored_army(campaign, "Host")
    assert (now.leader.name, now.divisions[0].name, now.condition.fatigue) == ("Edda", "Fore", 2)
    assert west.get("battle", key).status_code == 200
    fight_out(campaign, key)
    check_sound(campaign)
