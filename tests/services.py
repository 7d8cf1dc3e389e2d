"""Throwaway PostgreSQL and Redis servers on loopback.

`python -m tests.services COMMAND...` runs a command with SUNSET_TEST_DATABASE_URL naming one.
"""

import glob
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psycopg

LOOPBACK = "127.0.0.1"


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, what, seconds=120):
    """The first true value of `condition()`. The time is generous: it bounds only a failure."""
    give_up = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.1)
    return value


# Quiet, and without a graphics card imitated in software, which more than doubles the time.
CHROMIUM_FLAGS = [
    *("--disable-background-networking", "--disable-component-update"),
    *("--disable-gpu", "--disable-software-rasterizer"),
]


def chromium():
    """The headless shell is Chromium without a desktop's windows and toolbars, at half the cost."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def postgres_programs():
    """The folder of the server's programs, which Debian keeps off the PATH, or None."""
    found = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default="")
    return Path(found).resolve().parent if found else None


class Server:
    """A server's process, which can be stopped and started again on the same port."""

    def __init__(self, port):
        self.port = port

    @contextmanager
    def running(self, command, ready, **how):
        self._command, self._ready, self._how = command, ready, how
        try:
            self.start()
            yield self
        finally:
            self.stop()

    def start(self):
        log = Path(self._how["cwd"], "log")

        def answers():
            if self._process.poll() is not None:
                raise RuntimeError(f"{self._command[0]} stopped:\n{log.read_text()}")
            return subprocess.run(self._ready, capture_output=True).returncode == 0

        with log.open("w") as output:
            how = {"stdout": output, "stderr": output, **self._how}
            self._process = subprocess.Popen(self._command, **how)
        wait_for(answers, self._command[0])

    def stop(self, by=signal.SIGINT):
        """On SIGINT neither server waits for its clients to leave."""
        self._process.send_signal(by)
        self._process.wait()


class Postgres(Server):
    def __init__(self, port, password):
        super().__init__(port)
        self.password = password

    def url(self, database):
        return f"postgres://sunset:{self.password}@{LOOPBACK}:{self.port}/{database}"

    def new_database(self, name):
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)


@contextmanager
def postgres(durable=False):
    """A server whose user is `sunset`. Unless `durable`, it does not wait for the disk."""
    programs, server = postgres_programs(), Postgres(free_port(), secrets.token_hex(16))
    with tempfile.TemporaryDirectory(prefix="sunset-postgres-") as folder:
        Path(folder, "password").write_text(server.password)
        how = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            how["user"] = "nobody"
            shutil.chown(folder, "nobody")
            shutil.chown(Path(folder, "password"), "nobody")
        create = "-D data -U sunset --pwfile password -A scram-sha-256 -E UTF8 --no-locale -N"
        initdb = [programs / "initdb", *create.split()]
        subprocess.run(initdb, check=True, stdout=subprocess.DEVNULL, **how)
        command = [programs / "postgres", "-D", "data", "-h", LOOPBACK, "-p", str(server.port)]
        command += ["-k", "", "-c", f"fsync={'on' if durable else 'off'}"]
        ready = [programs / "pg_isready", "-h", LOOPBACK, "-p", str(server.port), "-U", "sunset"]
        with server.running(command, ready, **how):
            yield server


@contextmanager
def redis():
    """A server's port."""
    with redis_server() as server:
        yield server.port


@contextmanager
def redis_server():
    port = free_port()
    command = ["redis-server", "--bind", LOOPBACK, "--port", str(port), "--save", ""]
    ready = ["redis-cli", "-h", LOOPBACK, "-p", str(port), "ping"]
    with (
        tempfile.TemporaryDirectory(prefix="sunset-redis-") as folder,
        Server(port).running(command, ready, cwd=folder) as server,
    ):
        yield server


if __name__ == "__main__":
    if not postgres_programs():
        sys.exit("PostgreSQL is not installed.")
    with postgres() as started:
        os.environ["SUNSET_TEST_DATABASE_URL"] = started.new_database("sunset")
        sys.exit(subprocess.run(sys.argv[1:]).returncode)
