import json
import time
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from rulebook.armies import Army
from rulebook.battle.field import Field
from rulebook.battle.odds import fight_by_plans, odds, run_key
from rulebook.battle.setup import set_up, staged
from rulebook.battle.tactics import Tactician
from rulebook.names import fold
from rulebook.terms import OPEN_FIELD, BattleType
from sunset.exchange.fight_json import events_json
from sunset.exchange.scenario import Scenario
from sunset.management.base import SiteCommand
from sunset.management.files import scenario_in

MAX_RUNS = 1_000_000
TYPES = [kind.value for kind in OPEN_FIELD if kind is not BattleType.NO_BATTLE]


class Command(SiteCommand):
    help = "Fights two armies of a scenario by their plans, with no database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("armies", nargs=2, metavar="ARMY", help="a name, or DOMAIN/NAME")
        parser.add_argument("--type", choices=TYPES, default=BattleType.PITCHED_BATTLE.value)
        parser.add_argument("--runs", type=_runs, default=1)
        parser.add_argument("--seed", help="by default the scenario's dice_seed")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, file: Path, armies: list[str], runs: int, **options: Any) -> None:
        scenario = scenario_in(file)
        first, second = (_army(scenario, name) for name in armies)
        if first is second:
            raise CommandError("An army cannot fight itself. Name two different armies.")
        names = armies if first.name == second.name else [first.name, second.name]
        rules, plans = scenario.rules, [first.plan, second.plan]
        seed = scenario.dice_seed if options["seed"] is None else options["seed"]
        if not seed.isprintable():
            raise CommandError("A seed must be printable text.")
        meeting = staged([first], [second], BattleType(options["type"]), rules)
        by_serial = {first.serial: first, second.serial: second}
        setup = set_up(meeting, by_serial, scenario.land.terrain_at(second.hex), rules)
        started = time.perf_counter()
        found = odds(setup, plans, rules, seed, runs)
        summary = {
            "runs": runs,
            "wins": dict(zip(names, found.wins, strict=True)),
            "draws": found.draws,
            "rounds": {"mean": round(sum(found.rounds) / runs, 3), "max": max(found.rounds)},
            "seconds": round(time.perf_counter() - started, 6),
        }
        if runs == 1:
            field = fight_by_plans(Field(setup, rules, run_key(seed, 0)), [*map(Tactician, plans)])
            summary["events"] = events_json(field.log, names)
        if options["json"]:
            self.stdout.write(json.dumps(summary, ensure_ascii=False))
            return
        self.stdout.write(f"{options['type']}, runs: {runs}")
        for name, wins, lost in zip(names, found.wins, found.men_lost, strict=True):
            share, men = f"{wins / runs:.1%}", f"{sum(lost) / runs:.0f}"
            self.stdout.write(f"{name}: wins {wins} ({share}); men lost, on average: {men}")
        self.stdout.write(
            f"Draws: {found.draws}. Rounds, on average: {sum(found.rounds) / runs:.1f}"
        )


def _army(scenario: Scenario, name: str) -> Army:
    known = {f"{d.name}/{army.name}": army for d in scenario.domains for army in d.armies}
    matches = {
        full: army for full, army in known.items() if fold(name) in map(fold, (full, army.name))
    }
    if len(matches) > 1:
        raise CommandError(
            f"More than one army is named {name!r}. Use one of: {', '.join(matches)}."
        )
    if not matches:
        names = ", ".join(army.name for army in list(known.values())[:30])
        raise CommandError(f"The scenario has no army named {name!r}. It has: {names or 'none'}.")
    return matches.popitem()[1]


def _runs(text: str) -> int:
    if not (text.isascii() and text.isdigit() and 1 <= int(text[:20]) <= MAX_RUNS):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 to {MAX_RUNS}")
    return int(text)
