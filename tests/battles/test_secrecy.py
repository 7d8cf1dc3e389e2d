"""West gets the same answer to everything in worlds that differ in one secret of a battle.

Each secret is a function that builds a world from one of its variants.
"""

import pytest
from django.core.cache import cache

from battles import umpiring
from battles.captives import Offer
from battles.fight import Fight
from battles.models import Battle, Captive
from rulebook.battle.choices import Ask
from rulebook.plans import Share, Weight
from sunset.knowledge import what_if
from sunset.turns import captives
from tests.battles.support import (
    BY_ROUNDS,
    EAST,
    FOOT,
    HORSE,
    WEST,
    asked,
    asking,
    confirm,
    divisions,
    foe,
    hand_over,
    prompt_of,
    step,
    the_fight,
    tolls,
    unit_keys,
    war,
    winner_of,
    won_by,
)
from tests.support import Visitor, act, army, division, domain, step_in, undone
from tests.web.reading import send
from tests.web.routes import PLAN, Visit, fighting
from tests.web.transcripts import differences, transcript

SECRETS = {}
NORTH = 3
GUESS = {
    "odds-type": "ambush",
    "odds-foremost": "ours",
    "odds-terrain": "grassland",
    "odds-troop-0": FOOT,
    "odds-count-0": 6,
    "odds-divisions": 2,
    "odds-leadership": 4,
    "odds-strategy": 0,
    "odds-morale": 0,
}


def secret(*variants):
    return lambda build: SECRETS.setdefault(build.__name__, (build, variants))


def page(campaign, name):
    visitor = Visitor(campaign, "gm") if name == "GM" else Visitor(campaign, name.lower(), name)
    return visitor.get("battle", the_fight(campaign).row.key)


def after_round_1(campaign, also=lambda fight: True):
    """Both sides are asked for their orders, and both have a front."""

    def both(fight, _question):
        field = fight.machine.field
        fronts = all(wing.has_front() for wing in field.wings)
        return field.round == 1 and fronts and len(fight.progress.waiting) == 2 and also(fight)

    return asking(campaign, Ask.ORDERS, both, grips=BY_ROUNDS)[0]


@secret("not in", "as suggested", "a unit in reserve")
def his_deployment(variant):
    campaign = war()
    theirs = page(campaign, "East")
    unled = max(set(range(9)) - set(prompt_of(theirs).draft.mounts))
    held_back = {unit_keys(campaign, "Foe")[unled]: "reserve"} if "reserve" in variant else {}
    if variant != "not in":
        confirm(theirs, **held_back)
    return campaign


@secret({}, {"weight": Weight.LEFT.value, "held_back": Share.HALF.value})
def his_plan(changes):
    campaign = war()
    east = Visitor(campaign, "east", "East")
    if changes:
        send(east.get("plan", east.key("Foe")), **changes)
    hand_over(page(campaign, "East"))
    return campaign


@secret("rounds", "every", "plan")
def his_way_of_commanding(grip):
    campaign = war()
    after_round_1(campaign)
    hand_over(page(campaign, "East"), grip)
    return campaign


@secret(None, {"regroup": []}, {"withdraw": ""}, {"by-plan": ""})
def his_orders_for_the_round(orders):
    campaign = war()
    fight = after_round_1(campaign, lambda f: f.plans_answer(asked(f, EAST)).regroup)
    if orders is not None:
        confirm(page(campaign, "East"), **orders)
    assert the_fight(campaign).moment == fight.moment
    return campaign


@secret(("Xan", FOOT, 3), ("Юрий", HORSE, 8))
def his_names_and_the_units_that_have_not_come_up(variant):
    """They are the real enemy behind West's request for odds, too."""
    chief, troop, count = variant
    van, *_others = divisions(chief, "", "")
    behind = (division(f"{chief} {n}", troop, count) for n in (2, 3))
    campaign = war("meeting-engagement", theirs=[foe(van, *behind) | {"name": f"{chief}'s men"}])
    after_round_1(campaign)
    return campaign


@secret("", "0")
def his_call_that_brought_nobody(pick):
    def fails(fight):
        replayed = Fight(fight.campaign, fight.packed()).machine.field
        [die] = replayed.run("reinforcements", fight.side_of(EAST), 20).take(1)
        return die < fight.setup.reinforcements

    campaign = war("meeting-engagement")
    after_round_1(campaign, fails)
    confirm(page(campaign, "East"), pick=pick)
    confirm(confirm(page(campaign, "West"), pick=""))
    assert the_fight(campaign).progress.waiting == [the_fight(campaign).side_of(EAST)]
    return campaign


@secret("a draw", "he won", "amended", "he is choosing whether to pursue")
def an_unpublished_result(variant):
    def can_pursue(fight):
        return any(
            f.troop.cavalry for f in fight.machine.field.wings[fight.side_of(EAST)].on_field()
        )

    campaign = war()
    fight = after_round_1(campaign, can_pursue)
    confirm(page(campaign, "West"), withdraw="")
    orders = {"a draw": {"withdraw": ""}, "he is choosing whether to pursue": {"grip": "every"}}
    confirm(page(campaign, "East"), **orders.get(variant, {}))
    if variant == "amended":
        amend = Visitor(campaign, "gm").get("amend", fight.row.key)
        step(amend, note="West lost", **{f"retreat-{fight.side_of(WEST)}": "stay"})
    fight = the_fight(campaign)
    if "pursue" in variant:
        assert asked(fight, EAST).ask is Ask.PURSUE
    else:
        assert winner_of(fight) == (None if variant == "a draw" else EAST)
    return campaign


@secret("none", "held", "published")
def his_other_battle_with_its_captives_and_wounded(variant):
    route = [] if variant == "none" else ["2010"]
    raiders = army("Raiders", "2009", *divisions("Ivo", "Jon", "Kay"), stance="offensive")
    north = domain("North", "north", raiders | {"route": route})
    campaign = war(theirs=[foe(), army("Watch", "2010", *divisions("A", "B", "C"))], others=[north])
    if variant == "none":
        return campaign
    key, gm = Battle.objects.get(domains__name="North").key, Visitor(campaign, "gm")
    if variant == "held":
        step_in(campaign, key, umpiring.hold, True)
        return campaign
    step_in(campaign, key, umpiring.finish)
    amended = {f"fate-{side}-1": "captured" for side in (0, 1)}
    for name in ("dead", "wounded", "prisoners", "deserters"):
        amended |= {f"{name}-{side}-0": "5" for side in (0, 1)}
    step(step(gm.get("amend", key), note="So", **amended), publish="")
    taken = Captive.objects.filter(captor__serial=EAST).earliest("pk")
    captives.name_terms(act(campaign, EAST), taken.serial, Offer(ransom=100))
    return campaign


@secret("A", "B")
def his_names_in_the_published_report(letter):
    campaign = war(theirs=[foe(*divisions(f"{letter}1", f"{letter}2", f"{letter}3"))])
    fight = won_by(campaign, EAST, lambda fight: not all(t.absent for t in tolls(fight, WEST)))
    step_in(campaign, fight.row.key, umpiring.publish)
    return campaign


def visits(west):
    host = west.key("Host")
    pages = [west.url(name) for name in ("map", "inbox", "armies", "reports")]
    pages += [west.url(name, host) for name in ("sheet", "plan")]
    pages += [west.url("turn", 1), west.url("history", 1), west.url("hex") + "?at=0605"]
    return [*map(Visit, pages), *fighting(west), Visit(west.url("odds"), GUESS | PLAN)]


@pytest.mark.parametrize("name", SECRETS)
def test_west_cannot_tell(name, monkeypatch):
    monkeypatch.setattr(what_if, "RUNS", 10)
    (build, variants), heard, truths = SECRETS[name], [], set()
    for variant in variants:
        cache.clear()
        with undone():
            campaign = build(variant)
            heard.append(transcript(campaign, [("en", "page")], visits))
            fight = the_fight(campaign)
            plans = [fight.plan_of(side) for side in (0, 1)]
            others = list(Battle.objects.order_by("pk").values_list("stage", "held"))
            truths.add(repr((fight.setup, fight.progress, fight.row.retreats, plans, others)))
    assert len(truths) == len(variants)
    assert any("of the time" in answer for answer in heard[0].values())
    for variant, told in zip(variants[1:], heard[1:], strict=True):
        assert differences(heard[0], told) == {}, variant
