"""A crowded war, its players, and one week of it."""

from collections import Counter
from random import Random

from django.contrib.messages import ERROR, get_messages

from armies.store import load_armies
from battles.models import Battle
from tests.drills.bots.deeds import every_deed
from tests.drills.bots.ledger import Ledger
from tests.support import Visitor, army, domain, found, scenario

TROOPS = {
    "human-heavy-infantry": 30,
    "human-light-infantry": 30,
    "human-bowman": 30,
    "human-light-cavalry": 15,
}
"""With the men in a full unit."""
ARMIES_EACH = 3


class Players(dict):
    """By the domain's serial. The GM answers for any other domain, and is not among them."""

    def __init__(self, campaign, names):
        super().__init__({n: Visitor(campaign, name, name) for n, name in names.items()})
        self.campaign = campaign

    def __missing__(self, serial):
        return Visitor(self.campaign, "gm", self.campaign.domains.get(serial=serial).name)


class War:
    def __init__(self, seed, domains, columns, rows, clock):
        """`clock` is one of `tests.drills.bots.clocks`."""
        self.luck, self.clock, self.ledger = Random(seed), clock, Ledger()
        self.done = Counter()
        self.places = [f"{c + 1:02}{r + 1:02}" for c in range(columns) for r in range(rows)]
        camps = iter(self.luck.sample(self.places, domains * ARMIES_EACH))
        names = {serial: f"Domain {serial}" for serial in range(1, domains + 1)}
        sides = [
            domain(name, name, *(self._army(serial, next(camps)) for _ in range(ARMIES_EACH)))
            for serial, name in names.items()
        ]
        share = len(self.places) // domains
        for number, side in enumerate(sides):
            side |= {"hexes": self.places[number * share :][:share], "families": 400}
            seat = {"name": self.name("Seat"), "hex": side["hexes"][0], "value": 12_000}
            side |= {"gold": 20_000, "strongholds": [seat]}
        land = {"columns": columns, "rows": rows, "terrain": "grassland"}
        options = {"treasury": True, "supply": True}
        self.campaign = found(scenario(*sides, map=land, dice_seed=seed, options=options))
        self.campaign.key_salt = seed
        self.campaign.save()
        self.key = self.campaign.key
        self.players = Players(self.campaign, names)
        self.gm = Visitor(self.campaign, "gm")

    def _army(self, serial, place):
        parts = []
        for _ in range(self.luck.randint(1, 3)):
            troop, count, men = self.levy()
            self.ledger.note("raised", serial, troop, count * men)
            units = [{"type": troop, "count": count, "men": men}]
            parts.append({"name": self.name("Wing"), "units": units})
        return army(self.name("Army"), place, *parts)

    def levy(self):
        """A troop type, how many units, and the men in each."""
        troop = self.luck.choice(list(TROOPS))
        return troop, self.luck.randint(2, 4), TROOPS[troop] - self.luck.choice([0, 0, 4, 9])

    def name(self, kind):
        return f"{kind} {self.luck.randrange(10**6)}"

    def pick(self, things):
        things = list(things)
        return self.luck.choice(things) if things else None

    def two_domains(self):
        return self.luck.sample(list(self.players), 2)

    @property
    def open_battles(self):
        return Battle.objects.filter(campaign=self.campaign, closed_turn=None).order_by("pk")

    def free_armies(self):
        """The players' that no battle holds."""
        meetings = self.open_battles.values_list("meeting", flat=True)
        parts = (part for met in meetings for side in met["sides"] for part in side["contingents"])
        engaged = {part["army"][0] for part in parts}
        played = (each for each in load_armies(self.campaign) if each.domain in self.players)
        return [each for each in played if each.serial not in engaged]

    def attempt(self, who, route, *args, **fields):
        """Send a form. Gives the reasons for which it was refused, if it was."""
        answer = who.client.post(who.url(route, *args), {"turn": self.campaign.turn, **fields})
        who.client.cookies.pop("messages", None)
        if answer.status_code == 302:
            return [str(told) for told in get_messages(answer.wsgi_request) if told.level == ERROR]
        assert answer.status_code == 200, (route, fields)
        forms = answer.context["forms"].values() if "forms" in answer.context else None
        errors = [form.errors.as_text() for form in forms or [answer.context["form"]]]
        assert any(errors), (route, fields)
        return errors

    def send(self, who, route, *args, **fields):
        """Send a form that the rules allow."""
        refused = self.attempt(who, route, *args, **fields)
        assert not refused, f"Turn {self.campaign.turn}, {route}: {refused} {fields}"
        return True

    def order(self, army, route, **fields):
        """Send a form of this army's, as its player."""
        return self.send(self.players[army.domain], route, self.key("army", army.serial), **fields)

    def play_week(self):
        deeds = [
            do for do, rate in every_deed() for _ in range(max(1, round(rate * len(self.players))))
        ]
        self.luck.shuffle(deeds)
        for do in deeds:
            self.done[do.__name__] += bool(do(self))
        self.ledger.audit(self.campaign)
        self.play_turn()
        self.ledger.audit(self.campaign)

    def play_turn(self):
        """No battle may outlast it unless the GM holds it, or wait for nobody afterwards."""
        campaign, turn = self.campaign, self.campaign.turn
        held = set(self.open_battles.filter(held=True).values_list("key", flat=True))
        self.clock.bring_deadline(campaign)
        campaign.refresh_from_db()
        assert (campaign.turn, campaign.failures) == (turn + 1, 0)
        older = self.open_battles.filter(turn__number__lt=turn)
        assert set(older.values_list("key", flat=True)) == held
        for row in self.open_battles.filter(held=False).exclude(stage="review"):
            assert row.progress["waiting"], row.key
            assert row.due_at, row.key
