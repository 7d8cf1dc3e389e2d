"""The cards of a company. Each unit's card is followed by those that lie beside it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from msgspec import structs

from rulebook.tabletop.book import Book
from rulebook.tabletop.log import Basis, Source
from rulebook.tabletop.shturm import distances, prices
from rulebook.tabletop.shturm.arms import Arm, pierce_key, radius_key
from rulebook.tabletop.shturm.classes import armour_class, gun_class
from rulebook.tabletop.shturm.lists import (
    Aircraft,
    Company,
    Fitting,
    Gun,
    Man,
    Plane,
    Rank,
    Running,
    Vehicle,
)
from rulebook.tabletop.shturm.marks import marks
from rulebook.tabletop.shturm.names import HEADQUARTERS, Name, names
from rulebook.tabletop.shturm.throws import EXPERIENCE
from sunset.knowledge.tabletop.characters import CharacterView
from sunset.knowledge.tabletop.shturm_cards import Base, Card, CardKind, Emblem
from sunset.knowledge.tabletop.shturm_character_cards import (
    bonus_card,
    character_cards,
    chevrons_of,
    named_card,
)
from sunset.words import terms
from sunset.words.tabletop import said, word, worded

_EMBLEMS = {
    Fitting.MINE_PLOUGH: Emblem.PLOUGH,
    Fitting.SPOTTER: Emblem.SIGHT,
    Fitting.ACTIVE_ARMOUR: Emblem.SHIELD,
}
STARS = {Source.AUTHOR: "", Source.OURS: "*", Source.ENTERED: "†"}


def company_cards(
    name: str, company: Company, book: Book, characters: Mapping[str, CharacterView]
) -> list[Card]:
    """`characters` are the reader's own, by key."""
    dealer = _Dealer(company, book, names(company))
    people = (
        replace(card, owner=f"{worded(dealer.names[man.serial])} · {name}")
        if card.kind is CardKind.CHARACTER
        else card
        for man in company.men()
        for card in _personal(man, characters)
    )
    cards = (*dealer.infantry(), *dealer.machines(), *dealer.support(), *people)
    return [replace(card, owner=card.owner or name) for card in cards]


@dataclass(frozen=True)
class _Dealer:
    company: Company
    book: Book
    names: dict[int, Name]

    def infantry(self) -> Iterator[Card]:
        if self.company.staff:
            yield self._squad(self._name(HEADQUARTERS), self.company.staff)
        for platoon in self.company.platoons:
            above = self._name(platoon.serial)
            if platoon.staff:
                yield self._squad(above, platoon.staff, pgettext("card", "Platoon staff"))
            for squad in (each for each in platoon.squads if each.men):
                yield self._squad(self._name(squad.serial), squad.men, above)
                if squad.experienced:
                    yield self._experience(squad.serial)

    def machines(self) -> Iterator[Card]:
        for number, vehicle in enumerate(self.company.vehicles, 1):
            yield self._vehicle(vehicle, number)
            yield from (self._fitting(f, self._name(vehicle.serial)) for f in vehicle.fittings)
            if vehicle.experienced:
                yield self._experience(vehicle.serial)
        for number, aircraft in enumerate(self.company.aircraft, 1):
            yield self._aircraft(aircraft, number)

    def support(self) -> Iterator[Card]:
        spotter = self._fitting(Fitting.SPOTTER, word("shturm-object", "bunker"))
        turns = self.book.basis("lasting.smoke")
        smoke = Card(
            CardKind.SMOKE,
            word("open-value", "shturm.card-price.smoke"),
            text=_("Turns that it lasts: %(turns)s") % {"turns": _starred(turns)},
            emblem=Emblem.CLOUD,
        )
        strike = Card(
            CardKind.STRIKE,
            word("open-value", "shturm.card-price.strike"),
            text=_("One howitzer shot at any target on the field, with a spotter. Used once."),
            emblem=Emblem.BURST,
        )
        yield from [spotter] * self.company.bunker_spotters
        yield from [self._bought(smoke, "smoke", turns.source)] * self.company.smoke
        yield from [self._bought(strike, "strike")] * self.company.strikes

    def _squad(self, title: str, men: Sequence[Man], within: str = "") -> Card:
        card = Card(
            CardKind.SQUAD,
            title,
            " · ".join(filter(None, (within, terms.men(len(men))))),
            chevrons=max(chevrons_of(man.rank) for man in men),
            bases=_bases(men),
        )
        return _priced(card, prices.of_men(men, self.book), *_mark_sources(men))

    def _vehicle(self, vehicle: Vehicle, number: int) -> Card:
        arms = word("shturm-gun", vehicle.gun)
        if vehicle.gun is Gun.CANNON:
            arms = _("%(gun)s, %(calibre)s mm") % {"gun": arms, "calibre": vehicle.calibre_mm}
        kind = "gun" if vehicle.running is Running.TOWED else "vehicle"
        hardiness = self.book.basis(f"hardiness.{kind}")
        card = Card(
            CardKind.VEHICLE,
            vehicle.name or word("shturm-part", kind),
            f"{word('shturm-running', vehicle.running)} · {arms}",
            sign=vehicle.sign or str(number),
            bases=_bases(vehicle.crew),
            figures=(
                (pgettext("card", "Armour class"), str(armour_class(vehicle))),
                (pgettext("card", "Gun class"), str(gun_class(vehicle) or "—")),
                (pgettext("card", "Move"), f"{distances.MOVES[vehicle.running]}″"),
            ),
            boxes=int(hardiness.value),
            boxes_label=pgettext("card", "Damage") + STARS[hardiness.source],
        )
        bare = structs.replace(vehicle, fittings=[], experienced=False)
        hull, crew = prices.of_vehicle(bare, self.book), prices.of_men(vehicle.crew, self.book)
        price = prices.Price(hull.items + crew.items)
        return _priced(card, price, hardiness.source, *_mark_sources(vehicle.crew))

    def _aircraft(self, aircraft: Aircraft, number: int) -> Card:
        kind = word("shturm-plane", aircraft.kind)
        arm = Arm(aircraft.kind)
        facts = [
            (label, self.book.basis(key))
            for label, key in (
                (_("Pierces armour up to class"), pierce_key(arm)),
                (_("Fragments, in inches"), radius_key(arm, self.book)),
                (_("Damage that downs it"), "hardiness.aircraft"),
            )
            if key
        ]
        card = Card(
            CardKind.AIRCRAFT,
            aircraft.name or kind,
            kind if aircraft.name else "",
            text="\n".join(f"{label}: {_starred(basis)}" for label, basis in facts),
            emblem=Emblem.HELICOPTER if aircraft.kind is Plane.HELICOPTER else Emblem.PLANE,
            sign=aircraft.sign or str(number),
        )
        return _priced(
            card, prices.of_aircraft(aircraft, self.book), *(b.source for _label, b in facts)
        )

    def _fitting(self, fitting: Fitting, holder: str) -> Card:
        """The source describes none of them, so what each does is our ruling."""
        hits = self.book.basis("lasting.active-armour")
        text = {
            Fitting.MINE_PLOUGH: _("Mines do not harm the vehicle.") + STARS[Source.OURS],
            Fitting.SPOTTER: _("Directs fire by radio.") + STARS[Source.OURS],
            Fitting.ACTIVE_ARMOUR: _("Hits that it stops: %(hits)s") % {"hits": _starred(hits)},
        }[fitting]
        title = word("shturm-fitting", fitting)
        card = Card(CardKind.SPECIALITY, title, holder, text=text, emblem=_EMBLEMS[fitting])
        source = hits.source if fitting is Fitting.ACTIVE_ARMOUR else Source.OURS
        return self._bought(card, fitting, source)

    def _experience(self, serial: int) -> Card:
        card = Card(
            CardKind.EXPERIENCE,
            word("open-value", "shturm.card-price.experience"),
            self._name(serial),
            text=_("+%(bonus)s to every roll of the die.") % {"bonus": EXPERIENCE.value},
            emblem=Emblem.STAR,
        )
        return self._bought(card, "experience")

    def _bought(self, card: Card, row: str, *others: Source) -> Card:
        return _priced(card, prices.Price((prices.item(f"card-price.{row}", self.book),)), *others)

    def _name(self, serial: int) -> str:
        return said(self.names[serial])


def _personal(man: Man, characters: Mapping[str, CharacterView]) -> list[Card]:
    if man.character in characters:
        return character_cards(characters[man.character])
    if not man.name:
        return []
    awards = (bonus_card(man.name, bonus) for bonus in man.bonuses)
    return [named_card(man.name, man.rank, man.bonuses), *awards]


def _starred(basis: Basis) -> str:
    return basis.value + STARS[basis.source]


def _bases(men: Sequence[Man]) -> tuple[Base, ...]:
    return tuple(_base(man, number) for number, man in enumerate(men, 1))


def _base(man: Man, number: int) -> Base:
    text = " ".join(mark.text + STARS[mark.source] for mark in marks(man))
    return Base(text, chevrons_of(man.rank), man.rank is Rank.JUNIOR, str(number))


def _mark_sources(men: Sequence[Man]) -> set[Source]:
    return {mark.source for man in men for mark in marks(man)}


def _priced(card: Card, price: prices.Price, *others: Source) -> Card:
    """`others` are the sources of its other numbers and marks."""
    points = pgettext("card", "%(points)s CP") % {"points": terms.number(price.total)}
    sources = {price.source, *others}
    notes = (f"{star} {word('source', s)}" for s, star in STARS.items() if star and s in sources)
    return replace(card, price=points + STARS[price.source], footnote=" ".join(notes))
