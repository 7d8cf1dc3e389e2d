"""Which side of a fight is looking, and what it may call things."""

from collections import Counter
from itertools import accumulate

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.armies import SERIALS_PER_DOMAIN
from rulebook.forays.ground import Kind, Place
from rulebook.forays.setup import Band, Setup
from rulebook.forays.sheets import Reach
from sunset.knowledge.viewer import Banner, Viewer
from sunset.words import terms
from sunset.words.topics.forays import feature_words, position


class Witness:
    """A side knows its own sheets. Of the enemy it sees numbers, positions, AC and every roll.

    `veiled` hides whose the enemy's bands are, and his heroes' names. `side` is for a viewer who
    belongs to one without having a band in the fight.
    """

    def __init__(self, viewer: Viewer, setup: Setup, veiled: bool, side: int | None) -> None:
        self.viewer, self.bands, self.veiled = viewer, setup.bands, veiled
        self.table, self._ground = setup.table, setup.ground
        self.is_gm = viewer.domain is None
        self.own = [n for n in range(len(self.bands)) if self.commands(n)]
        self.sides = {0, 1} if self.is_gm else {self.bands[n].side for n in self.own}
        self.sides |= set() if side is None else {side}
        self.near = min(self.sides, default=0)
        self.band_of = [n for n, band in enumerate(self.bands) for _man in range(band.men)]
        self._first = [0, *accumulate(band.men for band in self.bands)]
        self.names = self._names()

    def commands(self, band: int) -> bool:
        return self.viewer.domain is None or self.bands[band].domain == self.viewer.domain.serial

    def knows(self, band: int) -> bool:
        return self.bands[band].side in self.sides

    def knows_hp(self, band: int) -> bool:
        """A soldier's are in the rules."""
        return self.knows(band) or bool(self.bands[band].troop)

    def banner(self, band: int) -> Banner | None:
        hidden = self.veiled and not self.knows(band)
        return None if hidden else self.viewer.banners.get(self.bands[band].domain or 0)

    def several(self, band: int, men: int) -> str:
        return self.names[band] + (f" ×{men}" if self.bands[band].men > 1 else "")

    def man(self, number: int) -> str:
        band = self.band_of[number]
        if self.bands[band].men == 1:
            return self.names[band]
        particulars = {"group": self.names[band], "number": number - self._first[band] + 1}
        return _("%(group)s, no. %(number)s") % particulars

    def side(self, side: int) -> str:
        if len(self.sides) == 1:
            return _("our side") if side == self.near else pgettext("side of a fight", "the enemy")
        return _("side %(number)s") % {"number": side + 1}

    def place(self, place: Place) -> str:
        if place.kind is not Kind.REAR:
            return position(place)
        if len(self.sides) != 1:
            words = _("side %(side)s's rear %(number)s")
        elif place.side == self.near:
            words = _("our rear %(number)s")
        else:
            words = _("enemy rear %(number)s")
        return words % {"number": place.number, "side": place.side + 1}

    def features(self, place: Place) -> list[str]:
        return feature_words(self._ground.at(place))

    def weapon(self, band: int, index: int) -> str:
        weapon = self.bands[band].sheet.weapons[index]
        if weapon.reach is Reach.MELEE:
            return weapon.name or pgettext("unnamed weapon", "melee")
        return weapon.name or pgettext("unnamed weapon", "shooting")

    def _names(self) -> list[str]:
        """Namesakes on one side are numbered."""
        plain = [(band.side, self._name(band)) for band in self.bands]
        counts = Counter(plain)
        return [
            f"{name} ({plain[:n].count((side, name)) + 1})" if counts[side, name] > 1 else name
            for n, (side, name) in enumerate(plain)
        ]

    def _name(self, band: Band) -> str:
        if band.officer is not None and self.veiled and band.side not in self.sides:
            return _("An unknown hero")
        if band.name:
            return band.name
        if band.troop:
            return terms.troop_name(self.viewer.rules.troops[band.troop])
        if band.officer is None or band.side not in self.sides:
            return _("An unknown hero")
        return _("Officer no. %(number)s") % {"number": band.officer % SERIALS_PER_DOMAIN}
