"""Writing a roster, and the template for one, in the reader's language."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from rulebook.hexmap import HexMap
from rulebook.roles import Roles
from rulebook.tables import Rules
from rulebook.terms import Role, Stance
from sunset.exchange.roster_words import HEADINGS, Vocabulary
from sunset.exchange.writing import Cells, Page, csv_file, xlsx_file
from sunset.words import terms

TROOP_LIST = {
    "troop list": ["Troop types to choose from", "Роды войск на выбор"],
    "full unit": ["Men in a full unit", "Бойцов в полном подразделении"],
}
"""The template's list of types, which an import knows in both languages and passes over."""


@dataclass(frozen=True)
class Line:
    """Units of one division that are alike."""

    domain: str
    army: str
    hex: str
    division: str
    type: str
    men: int
    count: int
    stance: Stance
    roles: Roles
    commander: str


def roster_file(kind: str, lines: Iterable[Line], rules: Rules) -> bytes:
    rows = _rows(lines, rules)
    return csv_file(rows) if kind == "csv" else xlsx_file([Page(_("Armies"), rows)])


def template_file(kind: str, domain: str, land: HexMap, rules: Rules) -> bytes:
    """An example army, and the troop types: on a sheet of their own, or beside it in a CSV."""
    words = Vocabulary(rules)
    keys = [key for key, troop in rules.troops.items() if not troop.retired]
    russian = translation.get_language() == "ru"
    types: list[Cells] = [[headings[russian] for headings in TROOP_LIST.values()]]
    types += [[words.troop_name(key), rules.full_unit(key)] for key in keys]
    rows = _rows(_example(domain, keys, land, rules), rules)
    if kind == "csv":
        blank = [""] * len(HEADINGS)
        return csv_file([*(a or blank), "", *(b or ())] for a, b in zip_longest(rows, types))
    listed = Page(_("Troop types"), types)
    stances = ",".join(terms.term(stance, "stance") for stance in Stance)
    choices = {"E": f"'{listed.title}'!$A$2:$A${len(types)}", "H": f'"{stances}"'}
    return xlsx_file([Page(_("Armies"), rows, choices), listed])


def _example(domain: str, keys: Sequence[str], land: HexMap, rules: Rules) -> list[Line]:
    place = land.name(next(filter(land.is_land, land.hexes()), land.hexes()[0]))
    foot = [key for key in keys if not rules.troops[key].is_cavalry][:2]
    horse = [key for key in keys if rules.troops[key].is_cavalry][:1]
    foot_name = pgettext("example division", "Foot")
    divisions = [
        (foot_name, foot, 2, {Role.MAIN, Role.REAR}, _("Aldric")),
        (_("Riders"), horse, 1, {Role.VANGUARD}, ""),
    ]
    army = domain, _("Example army"), place
    return [
        Line(*army, name, key, rules.full_unit(key), count, Stance.DEFENSIVE, frozenset(held), who)
        for name, types, count, held, who in divisions
        for key in types
    ]


def _rows(lines: Iterable[Line], rules: Rules) -> list[Cells]:
    words = Vocabulary(rules)
    rows: list[Cells] = [[str(heading) for heading in HEADINGS.values()]]
    for line in lines:
        where = line.domain, line.army, line.hex, line.division
        posture = terms.term(line.stance, "stance"), terms.roles(line.roles), line.commander
        rows.append([*where, words.troop_name(line.type), line.men, line.count, *posture])
    return rows
