"""Bots fight a dozen turns on a crowded map, through the pages."""

from collections import Counter
from datetime import timedelta
from random import Random

from django.db.models import Q

from armies.store import load_armies, load_wounded
from battles.models import Battle, Captive
from rulebook import codec
from rulebook.battle.aftermath import Aftermath
from rulebook.battle.choices import Ask
from rulebook.battle.setup import ZONES
from rulebook.terms import BattleType
from tests.battles.support import FOOT, HORSE, confirm, prompt_of, step
from tests.clock.support import sweep
from tests.support import Visitor, army, division, domain, found, play, scenario
from tests.web.reading import Page

TROOPS = (FOOT, HORSE, "human-bowman", "human-light-infantry")
NAMES = ("West", "East", "North")
PLACES = [f"{column:02}{row:02}" for column in (1, 2, 3) for row in (1, 2, 3)]


class Bots:
    def __init__(self, seed):
        self.luck = Random(seed)
        places = iter(self.luck.sample(PLACES, len(PLACES)))
        sides = [
            domain(name, name, *(self.army(f"{name} {n}", next(places)) for n in range(3)))
            for name in NAMES
        ]
        land = {"columns": 3, "rows": 3, "terrain": "grassland"}
        self.campaign = found(scenario(*sides, map=land, dice_seed=seed))
        self.players = {name: Visitor(self.campaign, name, name) for name in NAMES}
        self.gm = Visitor(self.campaign, "gm")
        self.asked = Counter()

    def army(self, name, place):
        luck = self.luck
        parts = (
            division(f"Part {n}", luck.choice(TROOPS), luck.randint(1, 4))
            for n in range(luck.randint(1, 4))
        )
        return army(name, place, *parts)

    def give_orders(self):
        for each in load_armies(self.campaign):
            player, key = (
                self.players[NAMES[each.domain - 1]],
                self.campaign.key("army", each.serial),
            )
            stance = self.luck.choice(["offensive", "offensive", "defensive", "evasive"])
            order = {"waypoints": self.luck.choice(PLACES), "pace": "normal", "stance": stance}
            if self.luck.random() < 0.8:
                fields = {"turn": self.campaign.turn, **order}
                assert player.client.post(player.url("order", key), fields).status_code < 400

    def deal_with(self, row):
        sides = [self.players[each.name] for each in row.domains.order_by("serial")]
        for _step in range(self.luck.randint(0, 2)):
            row.refresh_from_db()
            if row.held:
                step(self.gm.get("battle", row.key), release="")
            elif row.stage == "review":
                self.luck.choice([self.amend, self.publish, self.refight])(row.key, sides)
            elif row.stage != "published":
                steps = [self.by_hand] * 3 + [self.by_plans, self.dawdle, self.refight, self.stop]
                self.luck.choice(steps)(row.key, sides)

    def by_hand(self, key, sides):
        grip = self.luck.choice(["rounds", "every"])
        for _pass in range(6):
            for side in sides:
                page = side.get("battle", key)
                if prompt := prompt_of(page):
                    self.asked[prompt.ask] += 1
                    page = confirm(page, grip=grip, **self.whim(page, prompt))
                    if page.context["form"].errors:
                        page = side.post("battle", key, moment=prompt.moment, **{"by-plan": ""})
                    assert not page.context["form"].errors

    def whim(self, page, prompt):
        """Often illegal."""
        names, luck = Page(page).form_with("moment").names, self.luck
        if prompt.ask in (Ask.DEPLOY, Ask.ORDERS):
            units = [key for key in prompt.unit_keys if key in names]
            return {luck.choice(units): luck.choice(ZONES)} if units else {}
        if prompt.ask is Ask.PURSUE:
            return {"pursue": luck.choice(["on", []])}
        return {"pick": str(luck.randrange(len(prompt.options)))}

    def by_plans(self, key, sides):
        for side in sides:
            side.post("grip", key, grip="plan")

    def dawdle(self, key, sides):
        Battle.objects.filter(key=key).update(due_at=self.campaign.deadline - timedelta(days=999))
        sweep()

    def refight(self, key, sides):
        kind = self.luck.choice([kind for kind in BattleType if kind != "no-battle"])
        step(self.gm.get("terms", key), type=kind.value, foremost=self.luck.choice("01"))

    def stop(self, key, sides):
        if self.luck.random() < 0.7:
            step(self.gm.get("battle", key), hold="")
        else:
            step(self.gm.get("void", key))

    def amend(self, key, sides):
        side, fate = self.luck.choice("01"), self.luck.choice(["dead", "captured"])
        step(self.gm.get("amend", key), note="So", **{f"fate-{side}-0": fate})

    def publish(self, key, sides):
        step(self.gm.get("battle", key), publish="")

    def free_somebody(self):
        if captive := Captive.objects.exclude(captor=None).order_by("pk").first():
            key = self.campaign.key("captive", captive.serial)
            self.players[captive.captor.name].post("captives", captive=key, free="")

    def read(self, row):
        readers = [self.gm, *(self.players[each.name] for each in row.domains.order_by("serial"))]
        for reader in readers:
            assert reader.get("battle", row.key).status_code == 200
        if row.ending == "fought":
            assert self.luck.choice(readers).get("dice", row.key).context["proof"].holds


def men(campaign):
    """With the armies, wounded, and lost for good."""
    count = sum(each.men for each in load_armies(campaign))
    count += sum(each.unit.men for each in load_wounded(campaign))
    for row in Battle.objects.filter(ending="fought"):
        tolls = [toll for bill in codec.load(Aftermath, row.aftermath).bills for toll in bill.tolls]
        count += sum(toll.absent - toll.wounded for toll in tolls)
    return count


def serials(campaign):
    found = list(Captive.objects.values_list("serial", flat=True))
    for each in load_armies(campaign):
        found += (part.serial for part in (each, *each.divisions, *each.units, *each.officers))
    return found


def test_no_page_fails_no_battle_sticks_and_nobody_is_mislaid():
    bots = Bots("bots")
    campaign, came = bots.campaign, men(bots.campaign)
    for turn in range(1, 13):
        bots.give_orders()
        held = set(Battle.objects.filter(held=True).values_list("key", flat=True))
        play(campaign)
        unpublished = Battle.objects.exclude(stage="published").order_by("pk")
        assert {row.key for row in unpublished.filter(turn__number__lt=turn)} == held
        for row in unpublished:
            bots.deal_with(row)
        bots.free_somebody()
        for row in Battle.objects.filter(Q(held=True) | Q(closed_turn=turn)).order_by("pk"):
            bots.read(row)
        assert men(campaign) == came
        assert max(Counter(serials(campaign)).values()) == 1
    assert Battle.objects.filter(ending="fought").count() >= 8
    assert bots.asked.keys() >= {Ask.DEPLOY, Ask.ORDERS}
