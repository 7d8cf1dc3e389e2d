"""A throwaway site, and the processes that are run on it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tests import services

TURNS = 5

_STEP = "import sys, django; django.setup(); import benchmarks.steps as s; s.main(*sys.argv[1:])"
# So that no real site, mail server or bot is reached.
_NOT_INHERITED = ("SUNSET_", "CELERY_")


@dataclass(frozen=True)
class Site:
    folder: Path
    environment: dict[str, str]

    def step(self, name: str, argument: object) -> Any:
        command = [sys.executable, "-c", _STEP, name, str(argument)]
        return json.loads(subprocess.check_output(command, env=self.environment))

    def play_turns(self, war: str) -> list[dict[str, float]]:
        turns = []
        for _ in range(TURNS):
            self.step("give_orders", war)
            turns.append(self.step("play", war))
        return turns

    @contextmanager
    def running(self, ready: str, *module: str) -> Iterator[None]:
        """`python -m MODULE...`, from when it has printed `ready`."""
        with tempfile.NamedTemporaryFile("w", dir=self.folder) as output:
            command, log = [sys.executable, "-u", "-m", *module], Path(output.name)
            process = subprocess.Popen(command, env=self.environment, stdout=output, stderr=output)
            try:
                services.wait_for(lambda: ready in log.read_text() or process.poll(), ready)
                if process.poll():
                    raise RuntimeError(f"{module[0]} stopped.")
                yield
            except Exception:
                print(log.read_text()[-4000:], file=sys.stderr)
                raise
            finally:
                process.terminate()
                process.wait()


@contextmanager
def site(database_url: str = "", redis_url: str = "") -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="sunset-benchmark-") as folder:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(_NOT_INHERITED)}
        own = {
            "DJANGO_SETTINGS_MODULE": "sunset.settings",
            "SUNSET_DATA_DIR": folder,
            "SUNSET_TURN_SECONDS": "600",  # A profiled turn is slow.
            "DATABASE_URL": database_url,
            "REDIS_URL": redis_url,
        }
        yield Site(Path(folder), inherited | own)


@contextmanager
def databases() -> Iterator[dict[str, services.Postgres | None]]:
    """By name, each with its server if it has one."""
    if not services.postgres_programs():
        print("PostgreSQL is not installed, so only SQLite is measured.")
        yield {"SQLite": None}
        return
    with services.postgres(durable=True) as server:
        yield {"SQLite": None, "PostgreSQL": server}
