"""A count of every man, by domain and troop type, kept apart from the game's own.

The bots note whom they raise, disband, hand over and lose at a table. The tolls of fought battles
are copied once, as each is published. What is left must be in the armies or among the wounded,
which are read from the bare rows.
"""

from collections import Counter, defaultdict

from armies.models import Army, Wounded
from armies.store import LEAVERS, LEVIES
from battles.models import Battle, Captive
from campaign.models import Event
from rulebook.armies import SERIALS_PER_DOMAIN

GAINS = ("raised", "received")
TOLLS = {"dead": "dead", "prisoners": "captured", "deserters": "deserted"}


class Ledger:
    def __init__(self):
        self.columns = defaultdict(Counter)
        self._copied, self._left = set(), set()
        self.granted = {}
        """Recruits on their way, by the request's serial."""

    def note(self, column, domain, troop, men):
        """Any column but the `GAINS` is a loss."""
        self.columns[column][domain, troop] += men

    def audit(self, campaign):
        self._copy_tolls(campaign)
        self._count_leavers(campaign)
        self._count_recruits(campaign)
        self._count_surrenders(campaign)
        self.columns["in armies"], self.columns["wounded"] = Counter(), Counter()
        captives = Captive.objects.filter(owner__campaign=campaign)
        serials = list(captives.values_list("serial", flat=True))
        for army in Army.objects.filter(campaign=campaign).select_related("domain"):
            units = [unit for division in army.divisions for unit in division["units"]]
            officers = [army.leader, *army.staff, *(each["commander"] for each in army.divisions)]
            serials += (army.serial, *{officer["serial"] for officer in officers})
            serials += (part["serial"] for part in (*army.divisions, *units))
            for unit in units:
                assert unit["men"] > 0, unit
                self.note("in armies", army.domain.serial, unit["type"], unit["men"])
        for row in Wounded.objects.filter(domain__campaign=campaign).select_related("domain"):
            unit = row.record["unit"]
            self.note("wounded", row.domain.serial, unit["type"], unit["men"])
        twice = [serial for serial, times in Counter(serials).items() if times > 1]
        assert not twice, f"In two places: {twice}"
        mislaid = Counter()
        for column, men in self.columns.items():
            (mislaid.update if column in GAINS else mislaid.subtract)(men)
        mislaid = {whose: men for whose, men in mislaid.items() if men}
        assert not mislaid, f"Mislaid: {mislaid}"

    def totals(self):
        return {column: men.total() for column, men in self.columns.items()}

    def _count_recruits(self, campaign):
        """Those no longer on their way have come, unless their domain was told otherwise."""
        waiting = {levy.serial for levy in LEVIES.load(campaign)}
        told = Event.objects.filter(turn__campaign=campaign, turn__number=campaign.turn - 1)
        for serial in self.granted.keys() - waiting:
            levy = self.granted.pop(serial)
            lost = {"kind": "recruits-lost", "particulars__stronghold": levy.stronghold}
            if not told.filter(
                audience=levy.domain, **{f"particulars__{k}": v for k, v in lost.items()}
            ).exists():
                self.note("raised", levy.domain, levy.type, levy.men)

    def _count_surrenders(self, campaign):
        told = Event.objects.filter(turn__campaign=campaign, particulars__kind="garrison-captive")
        self.columns["surrendered"] = Counter()
        for each in told.values_list("particulars__particulars", flat=True):
            for troop, men in each["troops"]:
                self.note("surrendered", each["domain"], troop, men)

    def _count_leavers(self, campaign):
        for leaver in LEAVERS.load(campaign):
            if (leaver.unit.serial, leaver.day) not in self._left:
                self._left.add((leaver.unit.serial, leaver.day))
                self.note("left", leaver.domain, leaver.unit.type, leaver.men)

    def _copy_tolls(self, campaign):
        fought = Battle.objects.filter(campaign=campaign, ending="fought")
        fresh = fought.exclude(key__in=self._copied)
        for key, setup, aftermath in fresh.values_list("key", "setup", "aftermath"):
            self._copied.add(key)
            for host, bill in zip(setup["hosts"], aftermath["bills"], strict=True):
                for troop, toll in zip(host["troops"], bill["tolls"], strict=True):
                    domain = troop["serial"] // SERIALS_PER_DOMAIN
                    for field, column in TOLLS.items():
                        self.note(column, domain, troop["type"], toll[field])
