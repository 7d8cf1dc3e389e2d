"""The GM's word on the lands, and their pillage."""

from campaign.shelves import ESTATES
from rulebook.realm.estates import Settled
from rulebook.realm.pillage import hindrance
from rulebook.terms import Quarters
from sunset.desk.bench import edition_of
from tests.drills.bots.deeds import deed


def _rule(war, estate, **fields):
    key = war.key("domain", estate.domain)
    return war.send(war.gm, "land", key, edition=edition_of(estate), **fields)


def _estates(war):
    return [each for each in ESTATES.load(war.campaign) if each.domain in war.players]


@deed(0.1)
def count_the_peasants(war):
    figures = {"families": war.luck.randint(50, 900), "land_value": war.luck.randint(3, 9)}
    settled = war.pick(Settled).value
    return _rule(war, war.pick(_estates(war)), save="", settled=settled, **figures)


@deed(0.1)
def settle_a_conquest(war):
    """He confirms one that is due, or else sometimes gives a province back, or decrees one."""
    estates = _estates(war)
    if due := war.pick(each for each in estates if each.claim):
        return _rule(war, due, confirm="")
    provinces = [each for each in estates if each.conqueror]
    if not provinces:
        loser, winner = war.two_domains()
        [lost] = [each for each in estates if each.domain == loser]
        return _rule(war, lost, decree="", lord=war.key("domain", winner))
    return war.luck.random() < 0.3 and _rule(war, war.pick(provinces), undo="")


@deed(0.1)
def pillage_a_province(war):
    free = [army for army in war.free_armies() if army.quarters is Quarters.FIELD]
    pairs = [(e, army) for e in _estates(war) for army in free if not hindrance(e, army.domain)]
    if pairs:
        estate, army = war.pick(pairs)
        key, chosen = war.key("domain", estate.domain), war.key("army", army.serial)
        return war.send(war.players[army.domain], "pillage", key, armies=chosen)
