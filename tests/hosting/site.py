"""A site as its host meets it: real processes, a data folder of its own, and HTTP on loopback."""

import json
import os
import re
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

from tests.services import wait_for

CHECKOUT = Path(__file__).resolve().parents[2]

_NOT_INHERITED = ("SUNSET_", "DJANGO_", "CELERY_", "COMPOSE_", "POSTGRES_", "PG", "PYTHONPATH")


def bare_environment():
    """This process's, without anything that could lead to another site."""
    return {
        name: value
        for name, value in os.environ.items()
        if not name.startswith((*_NOT_INHERITED, "DATABASE_URL", "REDIS_URL"))
    } | {"SUNSET_DISCORD_API": "off"}


class Site:
    def __init__(self, folder, program=None, **settings):
        """Without a `program`, the checkout's code is run."""
        folder.mkdir(exist_ok=True)
        self.folder, self.data = folder, folder / "data"
        self.program = [program] if program else [sys.executable, "-m", "sunset"]
        self.environment = {**bare_environment(), "SUNSET_DATA_DIR": str(self.data), **settings}
        if not program:
            self.environment["PYTHONPATH"] = str(CHECKOUT)

    def execute(self, command, **settings):
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment | settings,
            capture_output=True,
            encoding="utf-8",
            timeout=180,
        )

    def attempt(self, *arguments, **settings):
        return self.execute([*self.program, *arguments], **settings)

    def run(self, *arguments, **settings):
        """The output of a call that must succeed, and complain of nothing."""
        done = self.attempt(*arguments, **settings)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    def load(self, document):
        (self.folder / "scenario.json").write_text(json.dumps(document))
        return self.run("import_campaign", "scenario.json")

    @contextmanager
    def started(self, name, command, **settings):
        log = self.folder / f"{name}.log"
        with log.open("w") as output:
            how = {"cwd": self.folder, "env": self.environment | settings}
            process = subprocess.Popen(command, stdout=output, stderr=output, **how)
        try:
            yield Running(process, log)
        finally:
            process.terminate()
            try:
                process.wait(60)
            finally:
                process.kill()
                print(f"--- {name}\n{log.read_text('utf-8')}")

    @contextmanager
    def serving(self, command, **settings):
        with self.started(command, [*self.program, command, "--port", "0"], **settings) as server:
            server.wait_for_output("Serving at")
            yield server

    def sql(self, statement):
        """On the SQLite file."""
        with self._connection() as connection, connection:
            return connection.execute(statement).fetchall()

    def everything_stored(self):
        with self._connection() as connection:
            return list(connection.iterdump())

    def _connection(self):
        return closing(sqlite3.connect(self.data / "sunset.sqlite3", timeout=30))


@dataclass
class Running:
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text("utf-8")

    @property
    def address(self):
        return re.search(r"Serving at (\S+)/", self.output)[1]

    @property
    def links(self):
        return re.findall(r"\S+/link/\S+", self.output)

    def wait_for_output(self, text):
        wait_for(lambda: text in self.output or self.process.poll() is not None, text)
        assert text in self.output


@dataclass
class Page:
    status: int
    url: str
    headers: dict
    text: str


class Browser:
    """Keeps cookies and follows redirects."""

    def __init__(self, **headers):
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        self.headers = {name.replace("_", "-"): value for name, value in headers.items()}

    def get(self, url):
        return self._send(Request(url, headers=self.headers))

    def submit(self, url, **fields):
        """Open a page, and send its form."""
        token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', self.get(url).text)[1]
        body = urlencode({"csrfmiddlewaretoken": token, **fields}).encode()
        return self._send(Request(url, body, self.headers))

    def _send(self, request):
        try:
            answer = self.opener.open(request, timeout=60)
        except HTTPError as refusal:
            answer = refusal
        with answer:
            return Page(answer.status, answer.url, answer.headers, answer.read().decode())


def refusal(done):
    """The one line that a bad call prints, after the usage if it shows that."""
    assert done.returncode != 0
    assert done.stdout == ""
    assert "Traceback" not in done.stderr
    [line] = re.sub(r"\Ausage: .*\n( .*\n)*", "", done.stderr).splitlines()
    return line
