"""A file too large to play is refused, and one just within a limit is read."""

import json

import pytest

from sunset.exchange import scenario_armies
from sunset.exchange.reading import MAX_BYTES, MAX_FAULTS, FaultyFile
from sunset.exchange.scenario import read_scenario
from tests.exchange.documents import FULL, changed, read
from tests.support import army, division, domain, scenario


def test_the_size_of_the_file():
    content = json.dumps(FULL).encode()
    assert read_scenario(content.ljust(MAX_BYTES)).slug == "marches"
    with pytest.raises(FaultyFile, match="larger than 5 MB"):
        read_scenario(content.ljust(MAX_BYTES + 1))


@pytest.mark.parametrize("content", [b"[" * 200_000, b"9" * 5000], ids=["nesting", "number"])
def test_what_the_parser_cannot_hold(content):
    with pytest.raises(FaultyFile, match="nested too deeply or holds too long a number"):
        read_scenario(content)


def test_the_size_of_the_map():
    with pytest.raises(FaultyFile, match="map: The map has 60300 hexes, and may have 60000"):
        read(scenario(map={"columns": 300, "rows": 201, "terrain": "hills"}))


def test_the_number_of_domains():
    domains = [domain(str(number), None) for number in range(101)]
    assert len(read(scenario(*domains[:100])).domains) == 100
    with pytest.raises(FaultyFile, match="domains: This list has 101 items"):
        read(scenario(*domains))


@pytest.mark.parametrize(
    ("limit", "most", "what"), [("ARMIES", 2, "armies"), ("UNITS", 4, "units")]
)
def test_armies_and_units_are_counted_across_domains(monkeypatch, limit, most, what):
    monkeypatch.setattr(scenario_armies, f"MAX_{limit}", most)
    domains = [domain(name, None, army("Host", "0101")) for name in "ABC"]
    assert len(read(scenario(*domains[:2])).domains) == 2
    with pytest.raises(FaultyFile, match=rf"domains\[2\].*{most} {what} at most"):
        read(scenario(*domains))


def test_the_units_of_one_army():
    huge = army("Host", "0101", division(count=4000), division(count=1))
    with pytest.raises(FaultyFile, match="An army may have 4000 units at most"):
        read(scenario(domain("A", None, huge)))


def test_only_the_first_faults_are_listed():
    with pytest.raises(FaultyFile) as caught:
        read(changed("domains[0].hexes", ["nowhere"] * 1000))
    assert len(caught.value.faults) == MAX_FAULTS
