"""One battle between West and East, and ways of bringing it to a given point."""

from contextlib import contextmanager

from battles.fight import Fight, Grip
from battles.models import Battle
from campaign.models import Edit
from rulebook import codec
from rulebook.battle.aftermath import Aftermath
from rulebook.hexes import Hex
from sunset.notify.models import Message
from tests.support import (
    army,
    division,
    domain,
    everything_stored,
    found,
    play,
    scenario,
    scouts_get,
    stored_army,
)
from tests.web.reading import Page, send, typed

WEST, EAST = 1, 2
FIELD, WEST_CAME_FROM = Hex(6, 5), Hex(6, 4)
FOOT, HORSE = "human-heavy-infantry", "human-light-cavalry"
BY_PLAN, BY_ROUNDS, BY_HAND = ((grip, grip) for grip in Grip)

_AWARE = {"pitched-battle": {WEST, EAST}, "envelopment": {WEST}, "meeting-engagement": set()}


def divisions(*commanders):
    """Two of foot and one of horse, under commanders of leadership 4."""
    kinds = (("Van", FOOT, 4), ("Main", FOOT, 3), ("Rear", HORSE, 2))
    return [
        division(f"{chief}'s {name}", troop, count, commander={"name": chief, "leadership": 4})
        for chief, (name, troop, count) in zip(commanders, kinds, strict=True)
    ]


def host(*parts):
    parts = parts or divisions("Aldric", "Berta", "Conn")
    return army("Host", "0603", *parts, stance="offensive", route=["0609"])


def foe(*parts):
    return army("Foe", "0605", *(parts or divisions("Xan", "Yorick", "Zoya")))


def war(kind="pitched-battle", ours=(), theirs=(), others=(), **more):
    """West's Host has marched into East's Foe, and both have yet to deploy."""
    sides = domain("West", "west", *ours or [host()]), domain("East", "east", *theirs or [foe()])
    campaign = found(scenario(*sides, *others, **more))
    campaign.key_salt = "the same in every world"
    campaign.save()

    def luck(observer, target):
        return (
            "marginal" if observer.domain in _AWARE[kind] or observer.domain > EAST else "failure"
        )

    with scouts_get(luck):
        play(campaign)
    assert the_fight(campaign).meeting.type == kind
    return campaign


def the_fight(campaign):
    """The first battle between West and East, as it is stored now."""
    campaign.refresh_from_db()
    rows = Battle.objects.filter(campaign=campaign, domains__serial=WEST)
    return Fight(campaign, rows.filter(domains__serial=EAST).earliest("pk"))


def asked(fight, serial):
    return fight.question_for(fight.side_of(serial))


def aftermath_of(fight):
    return codec.load(Aftermath, fight.row.aftermath)


def tolls(fight, serial):
    return aftermath_of(fight).bills[fight.side_of(serial)].tolls


def winner_of(fight):
    """The serial of the domain that has won a battle that is over."""
    winner = None if fight.under_way else aftermath_of(fight).winner
    return None if winner is None else fight.setup.hosts[winner].domain


def fought_until(campaign, wanted, grips=BY_HAND):
    """Try the battle's keys in turn, the plans choosing, and store it where `wanted` holds.

    So no test depends on what one seed happens to throw.
    """
    fight = the_fight(campaign)
    fight.progress.grips = list(grips)
    for _attempt in range(500):
        fight.start_over()
        fight.advance()
        while not (reached := wanted(fight)) and fight.under_way:
            fight.choose(fight.progress.waiting[0], fight.moment, None)
        if reached:
            fight.save()
            return the_fight(campaign)
    raise AssertionError("The battle never comes to that.")


def asking(campaign, ask, also=lambda fight, question: True, serial=WEST, grips=BY_HAND):
    """The battle, stored where it asks this of a domain, and the question."""

    def wanted(fight):
        question = asked(fight, serial)
        return question and question.ask == ask and also(fight, question)

    fight = fought_until(campaign, wanted, grips)
    return fight, asked(fight, serial)


def won_by(campaign, serial, also=lambda fight: True):
    """The battle, stored as it awaits review."""
    return fought_until(campaign, lambda f: winner_of(f) == serial and also(f), BY_PLAN)


def last_answer(before, serial=WEST):
    """What is stored as the domain's answer to the question that it had in `before`."""
    side, progress = before.side_of(serial), the_fight(before.campaign).progress
    if len(progress.answers) == len(before.progress.answers):
        return progress.pending[side]
    place = [question.side for question in before.machine.questions].index(side)
    return progress.answers[len(before.progress.answers)][place]


def confirm(page, **changes):
    """Send the choice on this page, as it is drafted but for `changes`."""
    return send(page, moment=typed(page, "moment"), **changes)


def step(page, **changes):
    """Send the GM's form on this page."""
    return send(page, edition=typed(page, "edition"), **changes)


def hand_over(page, grip="plan"):
    [form] = [form for form in Page(page).forms if form.action.endswith("/grip/")]
    return page.client.post(form.action, form.values | {"grip": grip}, follow=True)


def prompt_of(page):
    return page.context["view"].prompt


def unit_keys(campaign, name):
    return [campaign.key("unit", unit.serial) for unit in stored_army(campaign, name).units]


def letters(campaign):
    """The messages that are not a turn's digest, as (to whom, the code)."""
    sent = Message.objects.filter(campaign=campaign).exclude(code="turn-played")
    return sorted((name or "GM", code) for name, code in sent.values_list("domain__name", "code"))


def logged(campaign):
    """The GM's steps, as his log has them."""
    edits = Edit.objects.filter(campaign=campaign, code="umpired").order_by("pk")
    return [edit.particulars["step"] for edit in edits]


@contextmanager
def nothing_changes():
    before = everything_stored()
    yield
    assert everything_stored() == before
