"""An archive, read and checked without touching the database."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from accounts.people import time_zones
from rulebook import codec, events
from rulebook.armies import Officer
from rulebook.forays.bounds import is_within_bounds
from rulebook.hexmap import WATER, HexMap
from rulebook.house import checked_rules
from rulebook.names import clean_name
from rulebook.refusal import Refusal
from rulebook.tables import rules_for
from rulebook.terms import TurnPace
from sunset.exchange.archive import FAMILY, FORMAT
from sunset.exchange.reading import FaultyFile, parse_json
from sunset.exchange.scenario import SLUG, Scenario, read_scenario
from sunset.exchange.scenario_map import MAX_HEXES
from sunset.turns import records, rows, snapshots
from sunset.turns.records import Fate, Table
from sunset.turns.rows import Row
from sunset.words import happenings
from sunset.words.refusals import explain

MAX_ARCHIVE_BYTES = 200_000_000

_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")
_COLOUR = re.compile(r"#[0-9a-f]{6}")


@dataclass(frozen=True)
class Archive:
    slug: str
    campaign: Row
    tables: dict[str, list[Row]]
    shown_attempts: dict[str, list[int]]


@dataclass(frozen=True)
class _Rewinds:
    made: list[Row]
    notices: list[Row]
    shown_attempts: dict[str, list[int]]


def read_campaign(content: bytes) -> Archive | Scenario:
    """Whichever the file is. Raises `FaultyFile`."""
    if any(FAMILY.encode(coding) in content for coding in ("utf-8", "utf-16-le", "utf-16-be")):
        top = parse_json(content, MAX_ARCHIVE_BYTES).value
        if isinstance(top, dict) and str(top.get("format")).startswith(FAMILY):
            return _archive(top)
    return read_scenario(content)


@contextmanager
def damage_in(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, ArithmeticError, RecursionError, Refusal) as error:
        cause = explain(error) if isinstance(error, Refusal) else str(error)[:300]
        problem = _("The archive is damaged, at %(place)s (%(cause)s). Export it again.")
        said = problem % {"place": place, "cause": cause}
        raise FaultyFile(said.encode(errors="replace").decode().replace("\0", "?")) from None


def _archive(top: dict[str, Any]) -> Archive:
    if top["format"] != FORMAT:
        newer = _("This site reads archives up to “%(format)s”. Upgrade it to open this one.")
        raise FaultyFile(newer % {"format": FORMAT})
    with damage_in("JSON"):
        text = json.dumps(top, ensure_ascii=False, allow_nan=False)
        text.encode()
        _require(not _NUL.search(text), "NUL")
        known = {"format", "slug", "campaign", *(table.name for table in records.TABLES)}
        _require(top.keys() <= known, f"unknown: {', '.join(sorted(top.keys() - known))}")
    with damage_in("slug"):
        _require(SLUG.fullmatch(codec.load(str, top["slug"])), top["slug"])
    with damage_in("rewinds"):
        rewinds = codec.load(_Rewinds, top["rewinds"])
    with damage_in("campaign"):
        own = _campaign(codec.load(Row, top["campaign"]))
    tables = _tables({**top, "rewinds": rewinds.made}, records.TABLES)
    tables["messages"] += _rows(records.MESSAGES, rewinds.notices, "rewinds.notices")
    tables["messages"].sort(key=lambda row: rows.checked(records.MESSAGES, row)["sent_at"])
    return Archive(top["slug"], own, tables, rewinds.shown_attempts)


def _campaign(row: Row) -> Row:
    own = rows.checked(records.CAMPAIGN, row)
    clean_name(own["name"])
    _check_rules(own)
    _require(own["timezone"] in time_zones(), f"timezone: {own['timezone']}")
    _require(own["deadline_weekday"] <= 6, "deadline_weekday")
    _require(own["day"] >= 1 and own["turn"] >= 1, "turn")
    _require(len(own["key_salt"].encode()) <= 64, "key_salt")
    TurnPace(own["pace"])
    return own


def _tables(
    holder: Mapping[str, Any], tables: tuple[Table, ...] | list[Table]
) -> dict[str, list[Row]]:
    """A table that is newer than the archive is empty."""
    return {table.name: _rows(table, holder.get(table.name, []), table.name) for table in tables}


def _rows(table: Table, given: object, place: str) -> list[Row]:
    with damage_in(place):
        found = codec.load(list[Row], given)
    for index, row in enumerate(found):
        with damage_in(f"{place}[{index}]"):
            rows.checked(table, row)
            if check := _CHECKS.get(table.name):
                check(row)
    return found


def _check_rules(row: Row) -> None:
    checked_rules(row["preset"], row["scale"], row["rule_changes"])


def _check_domain(row: Row) -> None:
    clean_name(row["name"])
    _require(_COLOUR.fullmatch(row["colour"]), "colour")


def _check_army(row: Row) -> None:
    clean_name(row["name"])
    commanders = (division["commander"] for division in row["divisions"])
    _check_officers([row["leader"], *commanders, *row.get("staff", ())])


def _check_officers(stored: list[object]) -> None:
    for officer in codec.load(list[Officer], stored):
        _require(officer.hero is None or is_within_bounds(officer.hero), "hero")


def _check_map(row: Row) -> None:
    land, terrains = codec.load(HexMap, row["land"]), {*rules_for().terrain, WATER}
    _require(land.columns >= 1 and 1 <= len(land.terrain) <= MAX_HEXES, "size")
    _require(len(land.terrain) == land.columns * land.rows, "size")
    unknown = set(land.terrain) - terrains
    _require(not unknown, f"terrain: “{min(unknown, default='')}”")
    chains = (*land.roads, *land.rivers)
    _require(all(place in land for chain in chains for place in chain), "roads, rivers")


def _check_snapshot(row: Row) -> None:
    state = row["state"]
    _require(row["version"] == snapshots.VERSION, "version")
    own = codec.load(Row, state["campaign"])
    _require(own.keys() == set(records.REWOUND), "campaign")
    rows.checked(records.CAMPAIGN, own, whole=False)
    _check_rules(own)
    snapshots.clock_of({"clock": codec.load(Row, state["clock"])})
    _rows(records.BATTLES, state["open_battles"], "snapshots.open_battles")
    _tables(state, records.tables(Fate.RESTORED))


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


_CHECKS: dict[str, Any] = {
    "domains": _check_domain,
    "armies": _check_army,
    "captives": lambda row: _check_officers([row["officer"]]),
    "maps": _check_map,
    "turns": _check_rules,
    "snapshots": _check_snapshot,
    "events": lambda row: codec.load(events.BY_CODE[row["code"]], row["particulars"]),
    "edits": lambda row: happenings.EDITS[row["code"]],
    "messages": lambda row: happenings.MESSAGES[row["code"]],
    "rewinds": lambda row: _tables(row["abandoned"], records.TABLES),
}
