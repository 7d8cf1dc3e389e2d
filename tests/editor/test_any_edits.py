"""Whatever the GM does, in whatever order, the campaign is sound and its turns play."""

from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from armies.store import load_armies, load_wounded
from campaign.models import Edit
from rulebook.editing import Levy
from rulebook.hexes import Hex
from rulebook.refusal import Refusal
from rulebook.terms import Role, Stance
from sunset.desk import domains, hosts, officers, removal, troops, wounded
from sunset.desk.bench import Seen, edition_of
from sunset.knowledge.gm.edits import edits
from sunset.knowledge.viewer import Viewer
from tests.editor.support import BOWS, FOOT, HORSE, check_sound
from tests.support import act, play, undone

NAMES = ["Host", "Foe", "Ёж", "Watch", "Levy", "Horde", "Band"]


@pytest.fixture
def campaign(fought):
    return fought


def any_edit(campaign, luck):
    pick, gm, armies = luck.choice, act(campaign), load_armies(campaign)
    domain, name = pick(list(campaign.domains.all())), pick(NAMES)
    levy = Levy(pick([FOOT, HORSE, BOWS]), pick([1, 3]), pick([None, 1, 15]))
    details = hosts.Details(name, Hex(6, pick([4, 5])), pick(list(Stance)), pick([0, 9]))
    traits = officers.Traits(pick(["", name]), pick([1, 8]), pick([-3, 6]), 0, 0)
    whole = Seen(domain.serial, edition_of(removal.estate_of(campaign, domain)))
    hurt = load_wounded(campaign, domain)
    ward = Seen(domain.serial, edition_of(hurt))
    options = [
        lambda: hosts.raise_army(gm, domain.serial, details, "", name, levy),
        lambda: domains.found(gm, name, ""),
        lambda: (
            removal.restore_domain(gm, domain.serial, name, True)
            if domain.removed
            else removal.remove_domain(gm, whole)
        ),
        lambda: wounded.change_wounded(gm, ward, {}, {e.spare_serial: wounded.NOW for e in hurt}),
    ]
    if held := officers.prisoners(campaign):
        captive = pick(held)
        chained = Seen(captive.officer.serial, edition_of(captive))
        options.append(
            lambda: officers.change_captive(gm, chained, traits, pick([None, domain.serial]))
        )
    if not armies:
        return pick(options)
    army, other = pick(armies), pick(armies)
    seen, part = Seen(army.serial, edition_of(army)), pick(army.divisions).serial
    units = {unit.serial for unit in luck.sample(army.units, luck.randint(1, len(army.units)))}
    chief, role = pick(army.officers).serial, frozenset({pick(list(Role))})
    billet = troops.Billet(other.serial, pick([name, pick(other.divisions).serial]))
    to = pick([None, officers.Transfer(other.serial), officers.Transfer(captor=domain.serial)])
    options += [
        lambda: hosts.change_army(gm, seen, details),
        lambda: hosts.give_army(gm, seen, domain.serial, name),
        lambda: hosts.remove_army(gm, seen),
        lambda: troops.add_division(gm, seen, name, pick([None, chief]), levy),
        lambda: troops.change_division(gm, seen, part, name, pick([None, chief]), role),
        lambda: troops.add_units(gm, seen, part, levy),
        lambda: troops.change_units(gm, seen, units, levy.type, levy.men),
        lambda: troops.change_units(gm, seen, units, pick([None, levy.type]), None, billet),
        lambda: troops.remove_units(gm, seen, units),
        lambda: officers.add_officer(gm, seen, traits, pick([True, False])),
        lambda: officers.change_officer(gm, seen, chief, traits, pick([True, False]), to),
        lambda: officers.remove_officer(gm, seen, chief),
        lambda: wounded.add_wounded(gm, ward, min(units), 15, campaign.day + pick([0, 9])),
    ]
    return pick(options)


@settings(
    max_examples=6,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
@given(luck=st.randoms(use_true_random=True))
def test_any_edits_leave_a_campaign_that_plays(campaign, gm, luck):
    with undone():
        for _turn in range(2):
            for _step in range(12):
                with suppress(Refusal):
                    any_edit(campaign, luck)()
                check_sound(campaign)
            turn = play(campaign).turn.number
            check_sound(campaign)
            assert all(edit.text for edit in edits(Viewer(gm.user, "test", "gm"), turn))
        assert Edit.objects.filter(actor="tester").count() > 3
