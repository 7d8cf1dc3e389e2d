"""A site's processes, which a drill may kill, and its hand on the saboteur inside them."""

import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import count
from multiprocessing import get_context

import django

from tests.drills.faults.saboteur import write
from tests.hosting.site import Running, Site
from tests.services import wait_for

_CELERY = [sys.executable, "-m", "celery", "-A", "sunset"]


def _become(environment):
    os.environ.clear()
    os.environ.update(environment)
    django.setup()


class Rig:
    def __init__(self, folder, **settings):
        settings["DJANGO_SETTINGS_MODULE"] = "tests.drills.faults.settings"
        self.site = Site(folder, SUNSET_SWEEP_SECONDS="1", **settings)
        self.faults = folder / "faults"
        self.faults.mkdir()
        self.running, self._serials = {}, count(1)
        self._clerk = ProcessPoolExecutor(1, get_context("spawn"), _become, [self.site.environment])

    def close(self):
        for name in list(self.running):
            self.kill(name)
        self._clerk.shutdown()

    def ask(self, function, *arguments):
        """Call one of `clerk`'s functions."""
        return self._clerk.submit(function, *arguments).result(300)

    def wait(self, function, *arguments):
        what = f"{function.__name__}{arguments}"
        return wait_for(lambda: self.ask(function, *arguments), what, seconds=300)

    def new_slug(self):
        return f"drill-{next(self._serials)}"

    def start_worker(self, name="worker", **settings):
        command = [*_CELERY, "worker", "--concurrency", "2", "--hostname", f"{name}@sunset"]
        self._start(name, command, settings)

    def start_beat(self, name="beat"):
        self._start(name, [*_CELERY, "beat", "--schedule", str(self.site.folder / name)], {})

    def start_web(self, **settings):
        self._start("web", [*self.site.program, "serve", "--port", "0"], settings)

    @property
    def address(self):
        self.running["web"].wait_for_output("Serving at")
        return self.running["web"].address

    def kill(self, name):
        """With all its children. Gives what it printed."""
        running = self.running.pop(name)
        with suppress(ProcessLookupError):
            os.killpg(running.process.pid, signal.SIGKILL)
        running.process.wait()
        return running.output

    def plan(self, slug, kind, **fault):
        write(self.faults / f"{slug}.plan", {"in": kind, **fault})

    def heal(self, slug):
        (self.faults / f"{slug}.plan").unlink()

    def frozen(self, slug):
        file = self.faults / f"{slug}.frozen"
        wait_for(file.exists, f"{slug} to reach the planned moment")
        return json.loads(file.read_text())

    def thaw(self, slug):
        (self.faults / f"{slug}.frozen").unlink()

    def statements(self, slug):
        return json.loads((self.faults / f"{slug}.count").read_text())

    def _start(self, name, command, settings):
        log = self.site.folder / f"{name}.{next(self._serials)}.log"
        with log.open("w") as output:
            how = {"cwd": self.site.folder, "env": self.site.environment | settings}
            process = subprocess.Popen(
                command, stdout=output, stderr=output, start_new_session=True, **how
            )
        self.running[name] = Running(process, log)
