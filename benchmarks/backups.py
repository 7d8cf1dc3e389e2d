"""Backs up and restores a year of the 60-army war. Prints the table of docs/backups.md."""

import os
import subprocess
import sys
import time

from benchmarks.__main__ import heading, row
from benchmarks.sites import Site, databases, site

_YEAR = """
from benchmarks.steps import give_orders, play
for _ in range(52):
    give_orders("60")
    play("60")
"""


def measure(on: Site, *arguments: str) -> tuple[str, str, str]:
    """The whole command, with Python's start, but not the database server's share of the CPU."""
    start, command = time.perf_counter(), [sys.executable, "-m", "sunset", *arguments]
    process = subprocess.Popen(command, env=on.environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise RuntimeError(f"sunset {arguments[0]} failed.")
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return f"{wall:.1f} s", f"{cpu:.1f} s", f"{usage.ru_maxrss * 1024 / 1e6:.0f} MB"


def main() -> None:
    with site() as played, databases() as servers:
        played.step("found", "60")
        measure(played, "shell", "--command", _YEAR)
        file = played.folder / "year.backup"
        measure(played, "backup", str(file))
        sizes = [path.stat().st_size / 1e6 for path in (played.folder / "sunset.sqlite3", file)]
        print("The SQLite file is {:.0f} MB, and its backup {:.1f} MB.".format(*sizes))
        heading("Database", "Command", "Time", "CPU time", "Peak memory")
        for name, server in servers.items():
            with site(server.new_database("year") if server else "") as other:
                row(name, "`restore`, into nothing", *measure(other, "restore", str(file)))
                row(name, "`backup`", *measure(other, "backup", str(other.folder / "again")))
                row(name, "`restore`, over itself", *measure(other, "restore", str(file)))


if __name__ == "__main__":
    main()
