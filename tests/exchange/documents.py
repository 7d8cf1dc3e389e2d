"""A scenario that uses every key, and changing one place in it."""

import json
import re
from copy import deepcopy

from sunset.exchange.scenario import read_scenario

GONE = object()

FULL = {
    "format": "sunset-scenario/1",
    "slug": "marches",
    "name": "The Marches",
    "comment": "Any object may have one.",
    "gm": "Мастер",
    "timezone": "Europe/Berlin",
    "rules": "acks",
    "scale": "company",
    "pace": "daily",
    "options": {"supply": False},
    "dice_seed": "marches",
    "week": 12,
    "map": {
        "columns": 8,
        "rows": 6,
        "terrain": "scrubland",
        "hexes": {"0303": "hills", "0701": "water", "0702": "water", "0802": "water"},
        "roads": [["0101", "0102", "0103"]],
        "rivers": [["0404", "0405"]],
        "labels": {"0303": "Лысая гора"},
    },
    "domains": [
        {
            "name": "Уезд",
            "player": "anna",
            "colour": "#A1F",
            "hexes": ["0101", "0102"],
            "strongholds": [{"name": "Keep", "hex": "0101", "value": 9000, "hidden": True}],
            "armies": [
                {
                    "name": "Levy",
                    "hex": "0101",
                    "stance": "evasive",
                    "pace": "forced",
                    "route": ["0103", "0505"],
                    "leader": {"name": "Anna", "leadership": 6, "strategy": 2, "morale": 1},
                    "officers": [{"name": "Page"}],
                    "divisions": [
                        {
                            "name": "Slings",
                            "roles": ["rear"],
                            "commander": {"name": "Bert", "strategy": -1},
                            "units": [{"type": "human-slinger", "men": 100, "count": 2}],
                        },
                        {"name": "Horse", "units": [{"type": "human-light-cavalry"}]},
                    ],
                }
            ],
        },
        {"name": "Fen", "hexes": ["0606"], "armies": []},
    ],
}


def changed(path, value, document=FULL):
    """A copy with another value at a place such as `domains[0].name`, or with none if `GONE`."""
    document = deepcopy(document)
    *way, last = (int(index) if index else key for index, key in _STEP.findall(path))
    holder = document
    for step in way:
        holder = holder[step]
    if value is GONE:
        del holder[last]
    else:
        holder[last] = value
    return document


def read(document):
    return read_scenario(json.dumps(document).encode())


_STEP = re.compile(r"\[(\d+)\]|([^.\[]+)")
