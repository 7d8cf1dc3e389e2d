"""Characters with awards, and small companies for them to lead."""

from html import unescape

from accounts.people import account_named
from rulebook import codec
from rulebook.tabletop.shturm.honours import Ground, Honour
from rulebook.tabletop.shturm.lists import (
    Company,
    Gun,
    Man,
    Platoon,
    Rank,
    Running,
    Squad,
    Vehicle,
    Weapon,
)
from rulebook.tabletop.shturm.state import Deeds, Health
from sunset.knowledge.tabletop.characters import own_character
from sunset.knowledge.tabletop.sitter import Sitter
from sunset.web.tabletop.shturm.fielding import FieldingForm
from tabletop.characters import new_character
from tabletop.playing import act
from tabletop.rosters import new_roster
from tests.tabletop.support import laid, state_of

LEADER, PRIVATE, TANKER, GUNNER, TANK, GUN = 1, 2, 3, 4, 5, 6


def character(owner="west", name="Pavlov", rank=Rank.SERGEANT):
    return new_character(account_named(owner), name, rank)


def seen(hero):
    return own_character(hero.owner, hero.key)


def decorate(hero, *grounds, points=0):
    """As from a table that has since been deleted."""
    honours = [Honour("Old medal", "old-gm", Ground(ground)) for ground in grounds]
    for honour in honours + [Honour("Old prize", "old-gm", points=points)] * bool(points):
        hero.awards.create(table_name="Last year", honour=codec.dump(honour))


def led_by(leader=None, tanker=None):
    """A sergeant and a private, a tank and a towed gun, each of those under a sergeant."""

    def sergeant(serial, hero=None):
        return Man(serial, Rank.SERGEANT, [Weapon.RIFLE], character=hero.key if hero else "")

    squad = Squad(7, men=[sergeant(LEADER, leader), Man(PRIVATE, weapons=[Weapon.RIFLE])])
    tank = Vehicle(TANK, "", "1", Running.TRACKS, 30, Gun.CANNON, 45)
    gun = Vehicle(GUN, "", "2", Running.TOWED, 0, Gun.CANNON, 45)
    tank.crew, gun.crew = [sergeant(TANKER, tanker)], [sergeant(GUNNER)]
    return Company(platoons=[Platoon(8, squads=[squad])], vehicles=[tank, gun], last_serial=8)


def fielding(user, side, company, spending=()):
    """What the page sends, for a new list."""
    points = {f"points-{key}": points for key, points in dict(spending).items()}
    return {"list": new_roster(user, "shturm", "Guards", company).key, "side": side, **points}


def field(table, user, side, company, spending=()):
    """Through the form, with no page."""
    sitter = Sitter(user, table.key)
    form = FieldingForm(sitter, fielding(user, side, company, spending))
    assert form.is_valid(), form.errors
    form.taken(act(table.pk, sitter.actor, form.action()).number)
    table.refresh_from_db()


def begun(hero=None, company=None, spent=0, name="Friday night"):
    """West's character leads Red, against a Blue with no characters."""
    table = laid("shturm", name)
    spending = {hero.key: spent} if hero else {}
    field(table, account_named("west"), 0, company or led_by(hero), spending)
    field(table, account_named("east"), 1, led_by())
    return table


def finished(hero, health=Health.FIT, name="Friday night", spent=0, **deeds):
    """Red has won, and this is what the record holds of its leader."""
    table = begun(hero, spent=spent, name=name)
    state = state_of(table)
    state.over, state.winner, leader = True, 0, state.forces[0].soldier(LEADER)
    leader.health, leader.deeds = health, Deeds(**deeds)
    table.state = codec.dump(state)
    table.save()
    return table


def text(response):
    return unescape(response.content.decode())
