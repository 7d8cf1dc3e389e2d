"""Measures battles, and turns and pages on throwaway sites. Prints the tables of docs/speed.md."""

import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from statistics import median
from typing import Any

from benchmarks.battles import MATCHES
from tests import services

TURNS = 5

_STEP = "import sys, django; django.setup(); import benchmarks.steps as s; s.main(*sys.argv[1:])"

Step = Callable[[str], Any]


@contextmanager
def site(war: str, database_url: str = "") -> Iterator[Step]:
    with tempfile.TemporaryDirectory(prefix="sunset-benchmark-") as folder:
        environment = {k: v for k, v in os.environ.items() if not k.startswith("SUNSET_")} | {
            "DJANGO_SETTINGS_MODULE": "sunset.settings",
            "SUNSET_DATA_DIR": folder,
            "DATABASE_URL": database_url,
            "REDIS_URL": "",
        }

        def step(name: str) -> Any:
            command = [sys.executable, "-c", _STEP, name, war]
            return json.loads(subprocess.check_output(command, env=environment))

        step("found")
        yield step


def play_turns(step: Step) -> list[dict[str, float]]:
    turns = []
    for _ in range(TURNS):
        step("give_orders")
        turns.append(step("play"))
    return turns


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def time_turns() -> None:
    with ExitStack() as stack:
        server = None
        if services.postgres_programs():
            server = stack.enter_context(services.postgres(durable=True))
        else:
            print("PostgreSQL is not installed, so only SQLite is measured.")
        times = ("Median", "Slowest", "Times the 60", "Peak memory")
        heading("Armies", "Database", *times, "Hexes marched", "Scouting rolls", "Reports")
        for database in ("SQLite", "PostgreSQL") if server else ("SQLite",):
            medians = {}
            for war in ("60", "600"):
                url = server.new_database(war) if server and database == "PostgreSQL" else ""
                with site(war, url) as step:
                    turns = play_turns(step)
                medians[war] = median(turn["seconds"] for turn in turns)
                row(
                    war,
                    database,
                    f"{medians[war]:.2f} s",
                    f"{max(turn['seconds'] for turn in turns):.2f} s",
                    f"{medians[war] / medians['60']:.1f}",
                    f"{max(turn['megabytes'] for turn in turns):.0f} MB",
                    *(median(turn[key] for turn in turns) for key in ("hexes", "rolls", "reports")),
                )


def weigh_pages() -> None:
    heading("Campaign", "Everything", "The page alone", "Files")
    for war, title in {"demo": "The demo", "60": f"60 armies, after {TURNS} turns"}.items():
        with site(war) as step:
            if war != "demo":
                play_turns(step)
            page, *files = step("weigh").values()
        row(title, f"{(page + sum(files)) / 1000:.0f} KB", f"{page / 1000:.0f} KB", 1 + len(files))


def time_battles() -> None:
    heading("Units a side", "Battles a second", "Slowest", "Fastest", "Rounds")
    for match in MATCHES:
        rates, rounds = match.measure()
        row(match.units, *(f"{pick(rates):,.0f}" for pick in (median, min, max)), f"{rounds:.1f}")


if __name__ == "__main__":
    parts = {"turns": time_turns, "pages": weigh_pages, "battles": time_battles}
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="by default, all")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()
