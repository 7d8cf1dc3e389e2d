"""Players who give orders over HTTP, each on a connection and in a thread of his own."""

import gzip
import re
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import cycle, islice
from random import Random
from urllib.parse import urlencode

from benchmarks.wars import War
from rulebook.hexes import Hex
from tests.services import LOOPBACK

PAGES = ("Map", "Open an order", "Preview", "Save")
# The furthest that an army is sent, in columns and in rows.
REACH = 8

_COUNTER = re.compile(r'data-at="(\d\d)(\d\d)" data-army[^>]*href="([^"]+)order/"')


class Player:
    def __init__(self, port: int, war: War, number: int, home: str, session: str) -> None:
        self.war, self.home, self.chance = war, home, Random(number)
        self.connection = HTTPConnection(LOOPBACK, port, timeout=60)
        self.cookies = SimpleCookie({"sessionid": session})
        self.first_wait, page = self._ask(home, 'id="chart"')
        self.armies = [(Hex(int(c), int(r)), url) for c, r, url in _COUNTER.findall(page)]
        self.turn = re.findall(r'name="turn" value="(\d+)"', page)[0]
        self._choose()

    def play(self, seconds: float, mean_pause: float) -> list[tuple[str, float]]:
        """Each page that he asked for, and how long he waited for it."""
        end, waits = time.monotonic() + seconds, []
        for page in islice(cycle(PAGES), self.chance.randrange(len(PAGES)), None):
            pause = self.chance.expovariate(1 / mean_pause) if mean_pause else 0
            if time.monotonic() + pause > end:
                break
            time.sleep(pause)
            waits.append((page, self._visit(page)))
        return waits

    def _choose(self) -> None:
        start, self.army = self.chance.choice(self.armies)
        goal = start
        while goal == start:
            column, row = (at + self.chance.randint(-REACH, REACH) for at in start)
            goal = Hex(min(max(column, 1), self.war.columns), min(max(row, 1), self.war.rows))
        self.order = {"waypoints": self.war.name(goal), "pace": "normal", "stance": "defensive"}

    def _visit(self, page: str) -> float:
        if page == "Map":
            self._choose()
            return self._ask(self.home, 'id="chart"')[0]
        if page == "Open an order":
            return self._ask(f"{self.army}order/", 'id="order"', panel=True)[0]
        if page == "Preview":
            url = f"{self.army}preview/?{urlencode(self.order)}"
            return self._ask(url, "data-goal", panel=True)[0]
        fields = {"turn": self.turn, "csrfmiddlewaretoken": self.cookies["csrftoken"].value}
        return self._ask(f"{self.army}order/", self.home, form=urlencode(self.order | fields))[0]

    def _ask(
        self, url: str, expected: str, panel: bool = False, form: str | None = None
    ) -> tuple[float, str]:
        """The wait and the page or, for a form, where it leads. A refusal ends the benchmark."""
        cookies = "; ".join(
            f"{name}={c.coded_value}" for name, c in self.cookies.items() if c.value
        )
        headers = {"Cookie": cookies, "Accept-Encoding": "gzip"}
        if panel:
            headers["HX-Request"] = "true"
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
        start = time.perf_counter()
        self.connection.request("POST" if form else "GET", url, form and form.encode(), headers)
        answer = self.connection.getresponse()
        body = answer.read()
        wait = time.perf_counter() - start
        for cookie in answer.headers.get_all("Set-Cookie", ()):
            self.cookies.load(cookie)
        body = gzip.decompress(body) if answer.getheader("Content-Encoding") else body
        text = answer.getheader("Location", "") if form else body.decode()
        if answer.status != (302 if form else 200) or expected not in text:
            raise RuntimeError(f"{url} answered {answer.status}, without {expected}.")
        return wait, text


def together(players: list[Player], seconds: float, mean_pause: float) -> dict[str, list[float]]:
    """All their waits, by page."""
    with ThreadPoolExecutor(len(players)) as pool:
        played = list(pool.map(lambda player: player.play(seconds, mean_pause), players))
    return {page: [w for waits in played for p, w in waits if p == page] for page in PAGES}
