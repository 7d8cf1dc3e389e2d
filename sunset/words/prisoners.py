"""What a prisoner said, in words. They are the same for a lie."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from rulebook.hexmap import HexMap
from rulebook.reports import SeenUnit, Sighting
from rulebook.tables import Rules
from rulebook.testimony import Guard, OfMorale, OfOfficers, OfStance, OfSupply, OfTroops, Prisoner
from sunset.words import sightings, terms

WORTHS = {
    "common": gettext_lazy("A common prisoner"),
    "valuable": gettext_lazy("A valuable prisoner"),
    "very_valuable": gettext_lazy("A very valuable prisoner"),
}


@dataclass(frozen=True)
class Testimony:
    heading: str
    lines: tuple[str, ...]

    @property
    def text(self) -> str:
        return " ".join((self.heading, *self.lines))


def testimony(seen: Sighting, land: HexMap, rules: Rules, supply: bool) -> Testimony | None:
    """Without `supply`, what he said of it while it was on is left out."""
    if seen.prisoner is None:
        return None
    lines = statements(seen.prisoner, seen, land, rules, supply)
    heading = _("%(prisoner)s says:") if lines else _("%(prisoner)s said nothing.")
    return Testimony(heading % {"prisoner": list(WORTHS.values())[seen.prisoner.worth - 1]}, lines)


def statements(
    said: Prisoner, seen: Sighting, land: HexMap, rules: Rules, supply: bool
) -> tuple[str, ...]:
    return (
        *([_officers(said.officers)] if said.officers else ()),
        *([_supply(said.supply, land)] if said.supply and supply else ()),
        *([_morale(said.morale)] if said.morale else ()),
        *([_stance(said.stance)] if said.stance else ()),
        *(_troops(said.troops, seen, land, rules) if said.troops else ()),
    )


def _officers(said: OfOfficers) -> str:
    leader = terms.quoted([said.leader]) if said.leader else _("an officer of no renown")
    told = [_("Its leader is %(name)s.") % {"name": leader}]
    if said.column > 1:
        told.append(_("Officers in all: %(count)s.") % {"count": said.officers})
    if said.column > 2:
        names = [terms.quoted([name]) for name in said.commanders if name]
        if count := said.commanders.count(""):
            words = ngettext(
                "%(count)s officer of no renown", "%(count)s officers of no renown", count
            )
            names.append(words % {"count": count})
        told.append(_("Its divisions are commanded by: %(names)s.") % {"names": ", ".join(names)})
    return " ".join(told)


def _supply(said: OfSupply, land: HexMap) -> str:
    told = [_("It is in supply.") if said.supplied else _("No supplies reach it.")]
    if said.base:
        told.append(_("Its base is in hex %(hex)s.") % {"hex": land.name(said.base)})
    if said.line:
        hexes = ", ".join(map(land.name, said.line))
        told.append(_("Its line runs through %(hexes)s.") % {"hexes": hexes})
    return " ".join(told)


def _morale(said: OfMorale) -> str:
    cells = (
        _("Its leader's morale modifier is %(value)s.") % {"value": terms.signed(said.leader)},
        _("The worst commander's is %(value)s.") % {"value": terms.signed(said.worst)},
        _("The best commander's is %(value)s.") % {"value": terms.signed(said.best)},
    )
    return " ".join(cells[: said.column])


def _stance(said: OfStance) -> str:
    engines = ", ".join(f"{count} × {terms.term(kind, 'engine')}" for kind, count in said.engines)
    guards = {"vanguard": _guard(said.vanguard), "rear": _guard(said.rear)}
    cells = (
        _("Its stance is %(stance)s.") % {"stance": terms.term(said.stance, "stance")},
        _("Its siege engines: %(engines)s.") % {"engines": engines}
        if engines
        else _("It has no siege engines."),
        _("Its vanguard: %(vanguard)s. Its rear guard: %(rear)s.") % guards,
    )
    return " ".join(cells[: said.column])


def _guard(guard: Guard) -> str:
    units = ngettext("%(count)s unit", "%(count)s units", guard.units) % {"count": guard.units}
    return f"{sightings.divisions(guard.divisions)}, {units}"


def _troops(said: OfTroops, seen: Sighting, land: HexMap, rules: Rules) -> list[str]:
    told = [_("Its troops are just as the scouts saw them.")]
    if said.troops != seen.units:
        told = [
            _("%(divisions)s of %(units)s.")
            % {
                "divisions": sightings.divisions(times),
                "units": sightings.division(tuple(SeenUnit(*unit) for unit in units), rules),
            }
            for units, times in Counter(said.troops).items()
        ]
    if said.goal:
        told.append(_("It is marching to hex %(hex)s.") % {"hex": land.name(said.goal)})
    elif said.column > 2:
        told.append(_("It has no orders to march."))
    return told
