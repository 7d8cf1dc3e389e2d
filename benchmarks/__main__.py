"""Measures battles and forays, and the rest on throwaway sites. Prints docs/speed.md's tables."""

import shutil
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from importlib.util import find_spec
from statistics import median, quantiles

import psycopg

from benchmarks.battles import MATCHES
from benchmarks.forays import SKIRMISHES
from benchmarks.players import PAGES, Player, together
from benchmarks.sites import TURNS, databases, site
from benchmarks.wars import CAMPAIGNS, WARS
from tests import services

# How long each load lasts, and a player's mean pause after an answer, in seconds.
LOADS = {"Brisk": (90, 1.5), "No pause": (10, 0.0)}


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def time_turns() -> None:
    with databases() as servers:
        times = ("Median", "Slowest", "Times the 60", "Times as when off", "Peak memory")
        work = ("Hexes marched", "Scouting rolls", "Reports", "Messages queued")
        heading("Armies", "Realm", "Database", *times, *work)
        for database, server in servers.items():
            medians = {}
            for war in WARS:
                with site(server.new_database(war.replace("-", "")) if server else "") as made:
                    made.step("found", war)
                    turns = made.play_turns(war)
                medians[war] = median(turn["seconds"] for turn in turns)
                counts = ("hexes", "rolls", "reports", "queued")
                armies, dash, realm = war.partition("-")
                row(
                    armies,
                    "on" if realm else "off",
                    database,
                    f"{medians[war]:.2f} s",
                    f"{max(turn['seconds'] for turn in turns):.2f} s",
                    f"{medians[war] / medians['60' + dash + realm]:.1f}",
                    f"{medians[war] / medians[armies]:.1f}",
                    f"{max(turn['megabytes'] for turn in turns):.0f} MB",
                    *(median(turn[key] for turn in turns) for key in counts),
                )


def time_deadline() -> None:
    if not (services.postgres_programs() and shutil.which("redis-server")):
        print("PostgreSQL or Redis is not installed, so one deadline for many is not measured.")
        return
    with services.postgres(durable=True) as server:
        with site(server.new_database("due")) as made, ThreadPoolExecutor() as pool:
            made.step("migrate", "")
            list(pool.map(made.step, ["found_share"] * 2, range(2)))
        times = ("All played in", "Turns a second", "Gain")
        heading("Workers", *times, "Battles fought", "Battles begun", "Messages queued")
        runs = []
        for workers in (1, 2):
            with psycopg.connect(server.url("postgres"), autocommit=True) as connection:
                connection.execute(f"CREATE DATABASE due{workers} TEMPLATE due")
            with ExitStack() as stack:
                broker = f"redis://{services.LOOPBACK}:{stack.enter_context(services.redis())}"
                made = stack.enter_context(site(server.url(f"due{workers}"), broker))
                for number in range(workers):
                    worker = f"celery -A sunset worker -c 1 -l INFO -n worker{number}@benchmark"
                    stack.enter_context(made.running(" ready.", *worker.split()))
                runs.append(run := made.step("fall_due", ""))
            if run["story"] != runs[0]["story"]:
                raise RuntimeError("Two workers played the turns differently from one.")
            row(
                workers,
                f"{run['seconds']:.1f} s",
                f"{CAMPAIGNS / run['seconds']:.1f}",
                f"{runs[0]['seconds'] / run['seconds']:.2f}",
                *(run[key] for key in ("fought", "begun", "queued")),
            )


def time_players() -> None:
    with databases() as servers:
        heading("Database", "Load", "Answers", "A second", *PAGES)
        for database, server in servers.items():
            with site(server.new_database("war") if server else "") as made:
                made.step("found", "60")
                made.play_turns("60")
                seats, port = made.step("sign_in", "60"), services.free_port()
                with made.running("Serving at", "sunset", "serve", "--port", str(port)):
                    players = [Player(port, WARS["60"], n, *seat) for n, seat in enumerate(seats)]
                    first = spread([player.first_wait for player in players])
                    row(database, "First visits", len(players), "", first, "", "", "")
                    for load, (seconds, pause) in LOADS.items():
                        waits = together(players, seconds, pause).values()
                        answers = sum(map(len, waits))
                        row(
                            database, load, answers, f"{answers / seconds:.0f}", *map(spread, waits)
                        )


def spread(waits: list[float]) -> str:
    """The median and the 95th percentile."""
    cuts = quantiles(waits, n=20, method="inclusive")
    return f"{cuts[9] * 1000:.0f} / {cuts[18] * 1000:.0f} ms"


def weigh_pages() -> None:
    heading("Campaign", "Everything", "The page alone", "Files")
    for war, title in {"demo": "The demo", "60": f"60 armies, after {TURNS} turns"}.items():
        with site() as made:
            made.step("found", war)
            if war != "demo":
                made.play_turns(war)
            page, *files = made.step("weigh", war).values()
        row(title, f"{(page + sum(files)) / 1000:.0f} KB", f"{page / 1000:.0f} KB", 1 + len(files))


def time_tables() -> None:
    chromium = services.chromium()
    if not (chromium and find_spec("playwright")):
        print("Chromium or Playwright (`make tools`) is not installed, so phones are not measured.")
        return
    from benchmarks.phones import delays, phones

    with databases() as servers:
        heading("Game", "Database", "Median", "Slowest")
        for database, server in servers.items():
            with site(server.new_database("tables") if server else "") as made:
                laid, port = made.step("lay_tables", ""), services.free_port()
                address = f"http://{services.LOOPBACK}:{port}"
                with (
                    made.running("Serving at", "sunset", "serve", "--port", str(port)),
                    phones(chromium, address, laid["sessions"]) as (actor, watcher),
                ):
                    for game, title in (("ages", "Three Ages of Rome"), ("shturm", "Shturm")):
                        waits = delays(actor, watcher, game, laid["sheets"][game])
                        row(title, database, f"{median(waits):.1f} s", f"{max(waits):.1f} s")


def time_battles() -> None:
    heading("Units a side", "Battles a second", "Slowest", "Fastest", "Rounds")
    for match in MATCHES:
        rates, rounds = match.measure()
        row(match.units, *(f"{pick(rates):,.0f}" for pick in (median, min, max)), f"{rounds:.1f}")


def time_forays() -> None:
    heading("Fight", "Median", "Slowest", "Slowest by the clock", "Rounds", "First side wins")
    for skirmish in SKIRMISHES:
        found = skirmish.measure()
        seconds = median(found.worked), max(found.worked), max(found.waited)
        times = (f"{each * 1000:.0f} ms" for each in seconds)
        row(skirmish.title, *times, f"{found.rounds:.1f}", f"{found.first_side_wins:.0%}")


if __name__ == "__main__":
    parts = {
        "turns": time_turns,
        "deadline": time_deadline,
        "players": time_players,
        "pages": weigh_pages,
        "battles": time_battles,
        "forays": time_forays,
        "tables": time_tables,
    }
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("part", nargs="?", choices=parts, help="by default, all")
    chosen = parser.parse_args().part
    for name in [chosen] if chosen else parts:
        parts[name]()
