"""However a scenario is damaged, it is read or refused in words that can be shown."""

import json
from unicodedata import category

from hypothesis import example, given, settings
from hypothesis import strategies as st

from sunset.exchange.reading import FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.exchange.documents import FULL, GONE, changed

QUICK = settings(max_examples=300, derandomize=True, database=None, deadline=None)
CONTENT = json.dumps(FULL, ensure_ascii=False).encode()


def places(value, path=""):
    if isinstance(value, dict):
        parts = {f"{path}.{key}".lstrip("."): part for key, part in value.items()}
    elif isinstance(value, list):
        parts = {f"{path}[{index}]": part for index, part in enumerate(value)}
    else:
        return
    for place, part in parts.items():
        yield place
        yield from places(part, place)


WORDS = st.text("0179.aя \0\n\ud800%", max_size=6) | st.sampled_from(["name", "water", "0801"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=3,
)


def check(content):
    try:
        said = [read_scenario(content).slug]
    except FaultyFile as faulty:
        said = faulty.faults
    assert said
    assert all(said)
    assert not {category(letter) for words in said for letter in words} & {"Cc", "Cs"}


@QUICK
@given(st.sampled_from(list(places(FULL))), VALUES | st.just(GONE))
@example("domains[0].armies[0].hex", "1\n\ud800")
def test_any_value_in_any_place(place, value):
    check(json.dumps(changed(place, value)).encode())


@QUICK
@given(st.integers(0, len(CONTENT)), st.integers(0, 40), st.binary(max_size=4))
def test_any_bytes_in_any_place(start, length, junk):
    check(CONTENT[:start] + junk + CONTENT[start + length :])
